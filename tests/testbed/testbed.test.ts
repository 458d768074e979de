import { describe, expect, test } from "vitest";
import { cellsOf, compare } from "../../bindings/analysis/testbed/compare.ts";
import { drawProblems } from "../../bindings/analysis/testbed/drawn.ts";
import { hunt } from "../../bindings/analysis/testbed/hunt.ts";
import { ablation, guard, mainPart, parts, sblFe, thompson } from "../../bindings/analysis/testbed/parts.ts";
import { placeOf, problemAt } from "../../bindings/analysis/testbed/terrain.ts";
import { workspace } from "../cli/harness.ts";
import { simulatorForSuite } from "../engine/support.ts";

const simulator = await simulatorForSuite();
const { uniforms } = simulator.engine;
const partOf = (id) => parts.find((part) => part.id === id);
const scoresOf = async (part, learners, trials, runs) =>
  (await compare(simulator, { ...part, learners }, trials, { runs, seed: 5000 })).scores;

describe("SBL-Guard", () => {
  test.each([
    [200, 0.75],
    [2000, 0.75],
  ])("at %d trials has at most %d of SBL-FE's regret, and owes some of that to company", async (trials, most) => {
    const [social, alone] = await scoresOf(mainPart, [guard, ablation, sblFe, thompson], trials, 200);
    expect(social.overSblFe.high).toBeLessThan(most);
    expect(social.overSblFe.high).toBeLessThan(alone.overSblFe.low);
    expect(social.worst.ratio).toBeLessThan(1.25);
  });

  test("beats SBL-FE and Thompson sampling on drawn problems", async () => {
    const [{ overSblFe, overThompson }] = await scoresOf(partOf("drawn"), [guard, sblFe, thompson], 2000, 60);
    expect(Math.max(overSblFe.high, overThompson.high)).toBeLessThan(1);
  });

  test("keeps near Thompson sampling in the short traps, and beats it where one arm among many good ones is perfect", async () => {
    const traps = partOf("traps").problems();
    const short = traps.filter(({ settings }) => settings.trials <= 2000);
    const part = { ...partOf("traps"), problems: () => [...short, traps[1]] };
    const { cells } = await compare(simulator, part, 1, { runs: 60, seed: 5000 });
    for (const { scenario, overThompson } of cells) {
      expect(overThompson[0].mean, scenario.title).toBeLessThan(scenario.society.length > 0 ? 1.5 : 1);
    }
  });

  test("has left the suboptimal arm in every long run", async () => {
    const [{ scenario }] = cellsOf(simulator.engine, partOf("long"), 100_000, { runs: 200, seed: 5000 });
    const { learners } = await simulator.simulate({ ...scenario, learners: [guard] });
    // Staying would cost 20,000.
    expect(Math.max(...learners[0].finalRegret)).toBeLessThan(2000);
  });
});

describe("a comparison", () => {
  test("scores by the geometric mean, with an interval that covers the truth about 95 times in 100", async () => {
    // Thompson sampling's first choice is uniform, so an opponent has 2 times its regret on these arms, and 3 on those.
    const problems = [
      [0, 1],
      [0, 1, 1],
    ].map((arms) => ({ company: "", task: "", arms, society: [] }));
    const part = { problems: () => problems, learners: [{ type: "opponent" }, thompson] };
    let covered = 0;
    for (let seed = 0; seed < 400; seed += 2) {
      const { scores, cells } = await compare(simulator, part, 1, { runs: 100, seed });
      const { mean, low, high } = scores[0].overThompson;
      const ratios = cells.map(({ regret }) => regret[0].mean / regret[1].mean);
      expect(mean).toBeCloseTo(Math.sqrt(ratios[0] * ratios[1]), 10);
      expect(scores[0].worst.ratio).toBeCloseTo(Math.max(...ratios), 10);
      covered += Number(low < Math.sqrt(6) && Math.sqrt(6) < high);
    }
    expect(covered).toBeGreaterThan(178);
    expect(covered).toBeLessThan(199);
  });

  test("gives a learner with no regret a ratio of 0, and says that it is unbounded", async () => {
    const part = { problems: () => [{ arms: [0, 1], society: [] }], learners: [{ type: "optimal" }, thompson] };
    const { cells } = await compare(simulator, part, 10, { runs: 20, seed: 1 });
    expect(cells[0].overThompson[0]).toEqual({ mean: 0, low: 0, high: Number.POSITIVE_INFINITY });
  });

  test("has only legal scenarios, with noise for the social learners alone", () => {
    const cells = parts.flatMap((part) => cellsOf(simulator.engine, part, 10, { runs: 20, seed: 1 }));
    for (const { scenario } of cells) simulator.engine.plan(scenario);
    expect(cells.filter(({ part }) => part === "cells")).toHaveLength(30);
    const { learners } = cells.find(({ part, company }) => part === "drawn" && company.endsWith("noise 0.3")).scenario;
    expect(learners.map(({ observationNoise }) => observationNoise)).toEqual([0.3, 0.3, 0.3, undefined, undefined]);
  });

  test("draws problems that depend on the seed, with 2 to 50 arms, low means and noise", () => {
    const problems = drawProblems(uniforms(1));
    expect(drawProblems(uniforms(1))).toEqual(problems);
    expect(drawProblems(uniforms(2))).not.toEqual(problems);
    expect(new Set(problems.map(({ arms }) => arms.length))).toEqual(new Set([2, 3, 5, 10, 20, 50]));
    expect(problems.some(({ arms, noise }) => arms.length > 5 && Math.max(...arms) <= 0.2 && noise > 0)).toBe(true);
  });
});

describe("a hunt", () => {
  test("searches legal problems with a worse arm, out to the edges of its space", () => {
    const uniform = uniforms(3);
    const places = Array.from({ length: 600 }, (_, at) => placeOf(at % 2 ? uniform : () => Math.round(uniform())));
    const part = { problems: () => places.map((place) => problemAt(place, true)), learners: [guard] };
    const scenarios = cellsOf(simulator.engine, part, 1, { runs: 20, seed: 1 }).map(({ scenario }) => scenario);
    for (const scenario of scenarios) {
      simulator.engine.plan(scenario);
      expect(new Set(scenario.arms).size).toBeGreaterThan(1);
    }
    const rangeOf = (values) => [Math.min(...values), Math.max(...values)];
    expect(rangeOf(scenarios.map(({ arms }) => arms.length))).toEqual([2, 100]);
    expect(rangeOf(scenarios.map(({ trials }) => trials))).toEqual([200, 100_000]);
    expect(rangeOf(scenarios.flatMap(({ arms, rewards }) => (rewards ? [] : arms)))).toEqual([0, 1]);
    expect(scenarios.some(({ rewards }) => rewards === "gaussian")).toBe(true);
  });

  test("finds where SBL-FE breaks SBL-Guard's limit, and measures it on a seed that played no part in finding it", async () => {
    const rounds = [
      { kept: 0, added: 30, effort: 0.5 },
      { kept: 2, added: 0, effort: 10 },
    ];
    const seeds = [];
    const onCell = ({ scenario }) => seeds.push(scenario.seed);
    const quarry = { title: "", learner: sblFe, inCompany: true, rounds };
    const { scores, cells } = await hunt(simulator, quarry, { runs: 20, seed: 1 }, { onCell });
    expect(cells).toHaveLength(2);
    expect(new Set(seeds).size).toBe(32);
    expect(scores[0].worst.ratio).toBeGreaterThan(1.5);
  });
});

describe("the panel command", () => {
  test("prints one result as a table, JSON and CSV, and a cell's scenario repeats it", () => {
    const { ok, write } = workspace();
    const [{ scores, cells }] = JSON.parse(ok("panel changing --runs 20 --format json"));
    const [{ scenario, regret }] = cells;
    const text = ok("panel changing --runs 20 --cells --workers 1");
    expect(text).toMatch(new RegExp(`SBL-Guard +${scores[0].overSblFe.mean.toFixed(3)} `));
    expect(text).toMatch(new RegExp(`window 200 +${regret[0].mean.toFixed(1)} `));
    expect(ok("panel changing --runs 20 --format csv")).toContain(`window 200",1500,20,SBL-Guard,${regret[0].mean},`);
    write("cell.json", scenario);
    expect(JSON.parse(ok("run cell.json --format json")).learners[0].regret.mean.at(-1)).toBeCloseTo(regret[0].mean, 8);
  });

  test.each([
    ["panel trap", "cells, long, drawn, traps"],
    ["panel --runs 3", "from 20"],
    ["panel --runs 1e9", "runs"],
    ["panel --seed -1", "from 0"],
  ])("refuses %s", (command, cause) => {
    expect(workspace().refusal(command)).toContain(cause);
  });
});
