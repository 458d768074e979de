import { defineConfig } from "vitest/config";

const browser = "tests/browser/*.test.ts";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["tests/**/*.test.ts"], exclude: [browser], maxWorkers: "100%" },
      },
      // A browser and its workers fill two cores, so these wait for the rest and have half as many at once.
      { extends: true, test: { name: "browser", include: [browser], maxWorkers: "50%", sequence: { groupOrder: 1 } } },
    ],
  },
});
