import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../cli/harness.ts";

const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const proseOf = (file: string) => readFileSync(file, "utf8").replace(/^```.*?^```$/gms, "");

/** As GitHub makes them from headings. */
const anchorsOf = (file: string) =>
  Array.from(proseOf(file).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(["README.md", "CHANGELOG.md", ...manual.map((name) => `docs/${name}`)])(
  "the links and source files that %s names exist",
  (page) => {
    const file = join(root, page);
    const prose = proseOf(file);
    const links = Array.from(prose.matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => link);
    const broken = links.filter((link) => {
      const [path, anchor] = link.split("#");
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    const sources = Array.from(
      prose.matchAll(/`((?:core|bindings|www|tests|scripts)\/[\w./-]+)`/g),
      ([, path]) => path,
    );
    expect([...broken, ...sources.filter((path) => !existsSync(join(root, path)))]).toEqual([]);
  },
);
