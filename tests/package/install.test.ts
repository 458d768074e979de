import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { npmTool } from "../../scripts/shell.mjs";
import { serveSite } from "../browser/support/serve.ts";
import { launchChromium } from "../browser/support/site.ts";
import { root, small, workspace } from "../cli/harness.ts";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const program = `import { simulate } from "social-bandits";\nconst result = await simulate(${JSON.stringify(small)});\n`;
/** Without what `npm test` tells its scripts, which a user's own npm would not hear. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))|^NODE_ENV$/.test(name)),
);

function project(files = {}) {
  const space = workspace({
    "package.json": { name: "user", version: "1.0.0", type: "module" },
    "s.json": small,
    ...files,
  });
  const must = (name, ...args) => space.succeeded(space.exec(name, args, { env }));
  const npm = (...args) => must("npm", ...args, "--no-audit", "--no-fund", "--prefer-offline");
  return { ...space, must, npm };
}

function expectInstalled({ must, ok, write, exec, succeeded, path }) {
  const expected = ok("run s.json --format json");
  mkdirSync(path("bin"));
  symlinkSync(process.execPath, path("bin/node"));
  const withNodeAlone = (name, ...args) => succeeded(exec(name, args, { env: { PATH: path("bin") } }));
  const bin = path("node_modules/.bin/social-bandits");
  expect(withNodeAlone(bin, "run", "s.json", "--format", "json", "--plot", "a.svg")).toBe(expected);
  write("main.js", `${program}console.log(JSON.stringify(result));`);
  expect(JSON.parse(withNodeAlone("node", "main.js"))).toEqual(JSON.parse(expected));
  expect(must("node", "--print", 'require("social-bandits/scenario.schema.json").title')).toContain("scenario");
  expect(existsSync(path("node_modules/social-bandits/dist/site/index.html"))).toBe(true);
}

/** Packs a copy of what is built, since building again here would pull files from under the other tests. */
function fromTarball(files = {}) {
  const source = project({ "package.json": { ...manifest, scripts: {} } });
  for (const folder of ["dist", "docs"]) cpSync(join(root, folder), source.path(folder), { recursive: true });
  const user = project(files);
  user.npm("install", source.path(source.npm("pack").trim()));
  return user;
}

test("the tarball needs only Node, and brings no other package", () => {
  const user = fromTarball();
  expectInstalled(user);
  expect(user.list("node_modules").filter((name) => !name.startsWith("."))).toEqual(["social-bandits"]);
});

test("the declarations stand alone, and catch mistakes", () => {
  const { must } = fromTarball({
    "main.ts": `${program}
      import { findPreset, isSweep, type Scenario } from "social-bandits";
      const regret: number[] | undefined = result.learners[0]?.regret.mean;
      const { points } = await simulate({ arms: [0, 1], sweep: { path: "runs", values: [1] } }, { workers: 1 });
      const preset = findPreset("fig8-optimal")!.scenario;
      const swept = await simulate(preset);
      const values: number[] = [preset.arms[1], ...(isSweep(swept) ? swept.scenario.sweep!.values : [])];
      const drawn: Scenario = { arms: { type: "uniform", count: 3 }, change: { type: "walk", sd: 0.1 } };
      const both = [{ path: "runs", values: [1] }, { path: "rewards", values: ["gaussian"] }];
      (await simulate({ ...drawn, sweep: both })).points;
      // @ts-expect-error: a scenario needs arms.
      await simulate({ runs: 3 });
      // @ts-expect-error: only a sweep has points.
      result.points;
      export const curves = result.learners.map((learner) => learner.regret);
      const saved = JSON.parse("{}");
      if (isSweep(saved)) saved.points[0]?.learners[0]?.finalRegret.push(1);`,
  });
  expect(
    must(npmTool("tsc"), "--declaration", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts"),
  ).toBe("");
});

test("a Vite app bundles the API, and gets Node's result and Node's agent in a browser", async () => {
  const { path, ok, must } = fromTarball({
    "index.html": '<script type="module" src="./main.js"></script>',
    "agent.js": `import { createAgent } from "social-bandits";
      const agent = await createAgent({ type: "sbl-fe" }, { arms: 4, observed: 1, seed: 3 });
      const choices = Array.from({ length: 60 }, () => {
        const arm = agent.choose();
        agent.learn(arm, arm === 2 ? 1 : 0);
        agent.observe(0, 2);
        return arm;
      });
      export const played = { choices, policy: [...agent.policy()] };`,
    "main.js": `${program}import { played } from "./agent.js";
      document.body.innerHTML = "<pre>" + JSON.stringify({ result, played }) + "</pre>";`,
  });
  await build({ root: path("."), base: "./", configFile: false, logLevel: "error" });
  const [server, browser] = await Promise.all([serveSite(path("dist")), launchChromium()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
  const page = await browser.newPage();
  await page.goto(server.url);
  const { result, played } = JSON.parse(await page.locator("pre").textContent());
  expect(result).toEqual(JSON.parse(ok("run s.json --format json")));
  const inNode = 'import { played } from "./agent.js"; console.log(JSON.stringify(played));';
  expect(played).toEqual(JSON.parse(must("node", "--input-type=module", "--eval", inNode)));
  expect(played.policy[2]).toBeGreaterThan(0.9);
});

test("`npm pack` builds, and installing the project's own dependencies does not", () => {
  const { npm, write, path } = project({
    "package.json": { name: "copy", version: "1.0.0", scripts: { prepare: manifest.scripts.prepare } },
  });
  for (const name of ["prepare.mjs", "shell.mjs"]) cpSync(join(root, "scripts", name), path(`scripts/${name}`));
  write("scripts/build.mjs", 'import { writeFileSync } from "node:fs";\nwriteFileSync("built", "");');
  const builds = (command) => {
    rmSync(path("built"), { force: true });
    npm(command);
    return existsSync(path("built"));
  };
  expect(["install", "ci", "pack"].map(builds)).toEqual([false, false, true]);
});

test("an install from a git URL builds the package from its source", { timeout: 600_000 }, () => {
  const source = project();
  // The working tree, so that uncommitted work is tested too.
  const files = source
    .must("git", "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    .split("\0");
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    mkdirSync(dirname(source.path(file)), { recursive: true });
    cpSync(join(root, file), source.path(file));
  }
  source.must("git", "init", "--quiet");
  source.must("git", "add", "--all");
  const identity = ["user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  source.must("git", ...identity.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "--message", "Copy");
  const user = project();
  user.npm("install", `git+${pathToFileURL(source.path("."))}`);
  expectInstalled(user);
});
