import fc from "fast-check";
import { expect, test } from "vitest";
import { meansChart, meansReplay } from "../../bindings/analysis/charts/means.ts";
import { pathsAt } from "../../bindings/engine/paths.ts";
import { sweepsOf, withSweeps } from "../../bindings/engine/sweeps.ts";
import { armCount, meansAt } from "../../bindings/engine/world.ts";
import { bestArmChanges } from "../../www/ui/inspector/best-arm-changes.ts";
import { momentOf } from "../../www/ui/inspector/moment.ts";
import { overlap, startingSweep, sweepables } from "../../www/views/lab/editor/sweepable.ts";
import { withoutEntry, withValue } from "../../www/views/lab/edits.ts";
import { afterEdit, refusalText } from "../../www/views/lab/work.ts";
import {
  withArmCount,
  withArms,
  withChange,
  withDrawing,
  withoutStep,
  withStep,
} from "../../www/views/lab/world-edits.ts";
import { simulatorForSuite } from "../engine/support.ts";

const simulator = await simulatorForSuite(1);
const { engine } = simulator;
const { catalogue } = engine;
const filled = (changes) =>
  engine.plan({
    runs: 3,
    trials: 40,
    arms: [0.2, 0.5, 0.8],
    society: [{ type: "optimal", means: [0.1, 0.2, 0.3] }],
    learners: [{ type: "ucb" }, { type: "sbl-fe" }],
    ...changes,
  }).scenario;
const schedule = withStep(
  withChange(
    filled(),
    catalogue.changes.find(({ type }) => type === "schedule"),
  ),
);

test("a schedule's steps halve what is left, and follow the arms", () => {
  expect(withArms(schedule, [0.2, 0.5, 0.8, 0.9]).change.steps).toEqual([
    { trial: 21, arms: [0.8, 0.5, 0.2, 0.9] },
    { trial: 31, arms: [0.2, 0.5, 0.8, 0.9] },
  ]);
  const fewer = withArmCount(withDrawing(schedule, "uniform"), 2, 1000);
  expect([fewer.change.steps[0].arms, fewer.society[0].means]).toEqual([
    [0.8, 0.5],
    [0.1, 0.2],
  ]);
});

test("each of two sweeps follows its step or agent, or goes with it", () => {
  const paths = (scenario) => sweepsOf(scenario).map(({ path }) => path);
  const swept = withSweeps(
    schedule,
    ["change.steps[1].trial", "learners[1].c"].map((path) => ({ path, values: [30] })),
  );
  expect(paths(withoutStep(swept, 0))).toEqual(["change.steps[0].trial", "learners[1].c"]);
  expect(paths(withoutStep(swept, 1))).toEqual(["learners[1].c"]);
  expect(paths(withoutEntry(swept, "learners", 0))).toEqual(["change.steps[1].trial", "learners[0].c"]);
});

test("a step out of order, or a count past the limit, is refused in words", () => {
  const refused = (scenario, path, change) => {
    const { plan, refusals } = afterEdit(engine, { plan: engine.plan(scenario), refusals: [] }, { path, change });
    return refusalText(refusals[0], plan.points[0]);
  };
  const path = "change.steps[1].trial";
  expect(refused(schedule, path, (before) => withValue(before, path, 5))).toMatch(
    /^Trial of step 2: steps must be in order/,
  );
  expect(refused(withDrawing(schedule, "uniform"), "arms.count", (before) => withArmCount(before, 1e12, 1000))).toMatch(
    /^Number of arms: expected/,
  );
});

test("a parameter is offered for every learner only if it means the same to each", () => {
  const paths = sweepables(filled(), catalogue).map(({ path }) => path);
  expect(paths.filter((path) => path.includes("*"))).toEqual(["learners[*].window"]);
  expect(pathsAt(filled(), "learners[*].lambda")).toEqual(["learners[1].lambda"]);
});

test("along random edits of the world, the scenario changes as meant, or is refused and stays", () => {
  const kinds = fc.constantFrom("draw", "resize", "change", "step", "unstep", "sweep", "sweep");
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(kinds, fc.nat(999)), { minLength: 6, maxLength: 10 }), (edits) => {
      let work = { plan: engine.plan(filled()), refusals: [] };
      for (const [kind, n] of edits) {
        const before = work.plan.scenario;
        const steps = before.change?.steps;
        if ((kind === "step" && !steps) || (kind === "unstep" && !steps?.length)) continue;
        const kept = sweepsOf(before).slice(-1);
        const fields = sweepables(before, catalogue).filter(
          ({ path }) => !kept.some((other) => overlap(before, path, other.path)),
        );
        const count = 2 + (n % 4);
        const change = {
          draw: () => withDrawing(before, n % 2 ? "uniform" : undefined),
          resize: () =>
            Array.isArray(before.arms) ? withArms(before, Array(count).fill(0.5)) : withArmCount(before, count, 1000),
          change: () => withChange(before, catalogue.changes[n % 4]),
          step: () => withStep(before),
          unstep: () => withoutStep(before, n % steps.length),
          sweep: () => withSweeps(before, [...kept, startingSweep(engine, before, fields[n % fields.length])]),
        }[kind];
        work = afterEdit(engine, { ...work, refusals: [] }, { path: kind, change });
        const after = work.plan.scenario;
        if (work.refusals.length > 0) {
          // Only a sweep can stand in the way of an edit.
          expect([after, work.refusals[0].error.path]).toEqual([before, expect.stringMatching(/^sweep/)]);
          continue;
        }
        accepted++;
        expect(armCount(after)).toBe(kind === "resize" ? count : armCount(before));
        expect(after.change?.type).toBe((kind === "change" ? catalogue.changes[n % 4] : before.change)?.type);
        if (kind === "sweep") expect(sweepsOf(after).at(-1).path).toBe(fields[n % fields.length].path);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(accepted).toBeGreaterThan(100);
});

test("the chart of the means and the inspector show those that the run's regret came from", async () => {
  const scenario = filled({ arms: { type: "uniform", count: 3 }, change: { type: "walk", sd: 0.1 } });
  const trace = await simulator.trace(scenario, { run: 2, focus: 1 });
  const { series } = meansChart(scenario, await simulator.trace(...meansReplay(scenario, 2)), catalogue);
  const { choices, regret } = trace.learners[0];
  for (const at of [1, 20, 39]) {
    const means = series.map(({ ys }) => ys[at]);
    expect(means).not.toEqual(meansAt(scenario, trace, 0));
    expect(momentOf({ point: engine.plan(scenario).points[0], focus: 1 }, { trace, at }).means).toEqual(means);
    expect(regret[at] - regret[at - 1]).toBeCloseTo(Math.max(...means) - means[choices[at] - 1], 9);
  }
});

test("the inspector marks the trials at which an expert has to move", async () => {
  const world = { trials: 200, learners: [{ type: "optimal" }], society: [] };
  const redrawn = await simulator.trace(filled({ ...world, change: { type: "redraw", rate: 0.05 } }), { run: 1 });
  const { choices } = redrawn.learners[0];
  const moves = [...choices.keys()].filter((at) => at > 0 && choices[at] !== choices[at - 1]);
  expect(moves.length).toBeGreaterThan(2);
  expect(bestArmChanges(redrawn)).toEqual(moves);

  const steps = [
    { trial: 3, arms: [0.1, 0.5] },
    { trial: 5, arms: [0.5, 0.5] },
    { trial: 7, arms: [0.6, 0.5] },
  ];
  const tied = filled({ ...world, arms: [0.5, 0.5], change: { type: "schedule", steps } });
  expect(bestArmChanges(await simulator.trace(tied, { run: 0 }))).toEqual([6]);
});
