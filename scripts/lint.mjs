/** `npm run lint`: Biome, clang-format and clang-tidy on all code, and the type checker on the source. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildNative, buildWasm, emscriptenFolder, UNITY } from "./cmake.mjs";
import { checkFolderCycles } from "./layers.mjs";
import { ensureEnvironment } from "./setup.mjs";
import { npmTool, root, run, say } from "./shell.mjs";

const wasm = buildWasm();
// Only the list of compile commands is wanted, so the target is one that compiles nothing.
const native = buildNative({ flavour: "lint", variables: UNITY, targets: ["build.ninja"] });
const linter = ensureEnvironment("linter", "clang-format and clang-tidy");
/** @param {string} name */
const tool = (name) => join(linter, "bin", name);

say("Biome");
run(npmTool("biome"), ["check", "--error-on-warnings"]);
say("layers");
checkFolderCycles();
say("tsc");
run(npmTool("tsc"), []);

say("clang-format");
const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
const files = execFileSync("git", listing, { cwd: root, encoding: "utf8" }).split("\0").filter(Boolean);
run(tool("clang-format"), ["--dry-run", "--Werror", ...files]);

say("clang-tidy");
/** @param {string} folder @param {string[]} args */
const tidy = (folder, ...args) =>
  run(tool("python"), [
    tool("run-clang-tidy"),
    "-quiet",
    "-clang-tidy-binary",
    tool("clang-tidy"),
    "-p",
    folder,
    ...args,
  ]);
tidy(native);
// The Embind layer compiles only for WebAssembly, with flags that Emscripten's driver adds unseen.
const sysroot = join(emscriptenFolder(), "cache", "sysroot");
const driverFlags = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
tidy(wasm, ...driverFlags.map((flag) => `-extra-arg=${flag}`), "_bindings\\.dir/");
