import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { simulatorForSuite, wideScenarios } from "./support.ts";

const simulators = [await simulatorForSuite(1), await simulatorForSuite(2), await simulatorForSuite(5)];
const [simulator] = simulators;
const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex");

describe.each(wideScenarios(simulator.engine.catalogue))("with $runs runs", (scenario) => {
  test("1, 2 and 5 workers give the same bytes", async () => {
    const digests = [];
    for (const each of simulators) digests.push(digest(await each.simulate(scenario)));
    expect(new Set(digests).size).toBe(1);
    expect(digest(await simulator.simulate({ ...scenario, seed: 12 }))).not.toBe(digests[0]);
  });

  test("the native build makes the same choices as WebAssembly", async () => {
    const output = execFileSync("build/native/tests/native-engine", ["choices"], { input: JSON.stringify(scenario) });
    const native = JSON.parse(output.toString());
    const trace = await simulator.trace(scenario, { run: 0 });
    expect([...trace.society, ...trace.learners].map(({ choices }) => [...choices])).toEqual(native.choices);

    const { society, learners } = await simulator.simulate(scenario);
    const agents = [...society, ...learners];
    const byRun = [...agents[0].finalRegret].flatMap((_, run) => agents.map(({ finalRegret }) => finalRegret[run]));
    expect(byRun).toEqual(native.finalRegret);
  });
});

// A link in a paper should keep showing the same curves, however the engine is tuned.
test.each(JSON.parse(readFileSync("tests/fixtures/runs-0.1.0.json", "utf8")))(
  "$scenario.title gives the runs that it gave in the first release",
  async ({ scenario, finalRegret }) => {
    const { society, learners } = await simulator.simulate(scenario);
    expect(Object.fromEntries([...society, ...learners].map((agent) => [agent.name, [...agent.finalRegret]]))).toEqual(
      finalRegret,
    );
  },
);
