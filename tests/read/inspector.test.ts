import { describe, expect, test, vi } from "vitest";
import { explain } from "../../www/ui/inspector/explain.ts";
import { momentOf } from "../../www/ui/inspector/moment.ts";
import { Replay } from "../../www/ui/inspector/replay.ts";
import { readInspection, runOf } from "../../www/ui/links/inspection.ts";
import { paperArms, selfContained, simulatorForSuite } from "../engine/support.ts";

const simulator = await simulatorForSuite();
const { engine } = simulator;

/** Replays a run for its first learner, and records what it asks of the simulator. */
function replayOf(scenario, run = 0, attachments = undefined) {
  const [point] = engine.plan(scenario).points;
  const trace = vi.fn((...request) => simulator.trace(...request));
  const replay = new Replay({ trace }, { point, run, focus: point.society.length, attachments });
  const at = async (trial) => {
    replay.seek(trial);
    await vi.waitUntil(() => replay.failure.value ?? replay.find(trial)?.trace.every === 1, {
      timeout: 60_000,
      interval: 2,
    });
    expect(replay.failure.value).toBeUndefined();
    return momentOf(replay.subject, replay.find(trial));
  };
  return { replay, trace, at };
}

const trapped = { arms: paperArms, society: [{ type: "suboptimal" }], learners: [{ type: "sbl-fe" }] };

describe("a replay", () => {
  test("of a million trials is the run that was counted, and never asks for it whole", async () => {
    const scenario = { ...trapped, runs: 2, trials: 1_000_000 };
    const { checkpoints, learners } = await simulator.simulate(scenario);
    const { replay, trace, at } = replayOf(scenario, 1);
    const end = await at(1_000_000);
    expect(end.actor.agent.regret[end.at]).toBe(learners[0].finalRegret[1]);
    expect(replay.overview.value.learners[0].regret.at(-1)).toBe(learners[0].finalRegret[1]);

    // Before its window is fetched, a trial is stood in for by a near one, with the same reasoning as the window gives.
    const nearby = momentOf(replay.subject, replay.find(500_123));
    expect(checkpoints).toContain(nearby.trial);
    // A reading's last digits depend on which trials were read before it.
    const alike = Object.entries(nearby.notes).map(([name, all]) => [name, all.map((one) => expect.closeTo(one, 5))]);
    expect((await at(nearby.trial)).notes).toEqual(Object.fromEntries(alike));
    for (const [, { from = 1, to = 1_000_000, every = 1 }] of trace.mock.calls)
      expect((to - from) / every).toBeLessThan(20_000);
  });

  test("skips the stretches that a quick scrub passes over", async () => {
    const { replay, trace, at } = replayOf({ ...trapped, trials: 200_000 });
    for (let trial = 1; trial < 200_000; trial += 1000) replay.seek(trial);
    expect((await at(123_456)).trial).toBe(123_456);
    expect(trace).toHaveBeenCalledTimes(2);
  });

  test("copes with the most arms and agents", async () => {
    const arms = Array.from({ length: 1000 }, (_, arm) => arm / 1000);
    const { at } = replayOf({ ...trapped, arms, trials: 30, runs: 1, society: [{ type: "random", count: 999 }] });
    const { trial, accounts } = await at(17);
    expect([trial, accounts.length, accounts[999].estimate.length]).toEqual([17, 1000, 1000]);
  });

  test("reports a failure", async () => {
    const { replay } = replayOf({ ...trapped, society: [{ type: "recorded", recording: "absent" }] });
    replay.seek(1);
    await vi.waitUntil(() => replay.failure.value, { timeout: 60_000 });
    expect(replay.failure.value.message).toContain("absent");
  });
});

describe("the sentence", () => {
  test("names the agent with the lowest free energy, whose terms sum to it", async () => {
    const { at } = replayOf({ ...trapped, trials: 200, society: [{ type: "optimal" }, { type: "opponent" }] });
    expect(explain(await at(1))).toMatch(/^3 agents tie for the lowest free energy, 2\.30, so SBL-FE draws lots/);
    const seen = new Set();
    for (let trial = 3; trial <= 200; trial++) {
      const moment = await at(trial);
      const [lowest] = moment.accounts.toSorted((a, b) => a.freeEnergy - b.freeEnergy);
      expect(lowest.terms[0] + lowest.terms[1] + lowest.terms[2]).toBeCloseTo(lowest.freeEnergy, 6);
      const phrase = lowest.isSelf ? "goes its own way" : `follows ${lowest.who.label}`;
      expect(explain(moment)).toContain(phrase);
      seen.add(phrase);
    }
    expect([...seen]).toEqual(expect.arrayContaining(["goes its own way", "follows Optimal"]));
  });

  test("gives a lagging estimate as SBL-FE's, and not as a fact about the agent", async () => {
    const { at } = replayOf({ ...trapped, trials: 40 });
    expect(explain(await at(10))).toMatch(/Its slow-moving estimate of that agent gives no arm more than 2\d%\.$/);
    expect(explain(await at(40))).toMatch(/Its estimate of that agent puts 7\d% on arm 9, and its own Thompson/);
  });

  test("of SBL-Guard credits the votes exactly when they changed the choice", async () => {
    const phrases = [
      /picks arm 9 because of others’ votes\. They take/,
      /Alone it would have played arm/,
      /Arm 9 has \d+% of the votes, but/,
      /has never failed/,
    ];
    const sentences = [];
    for (let run = 0; run < 5; run++) {
      const { at } = replayOf({ ...trapped, trials: 150, learners: [{ type: "sbl-guard" }] }, run);
      for (let trial = 1; trial <= 150; trial++) {
        const moment = await at(trial);
        const alone = moment.notes.cost.map((cost, arm) => cost - moment.notes.advice[arm]);
        sentences.push(explain(moment));
        expect(sentences.at(-1).includes("because")).toBe(alone[moment.arm - 1] > Math.min(...alone) + 1e-4);
      }
    }
    expect(phrases.filter((phrase) => !sentences.some((sentence) => phrase.test(sentence)))).toEqual([]);
  });

  test.each(selfContained(engine.catalogue))("makes sense for $type", async ({ type, label, summary }) => {
    for (const rewards of ["bernoulli", "gaussian"]) {
      const learners = [{ type, name: `My ${label}`, arms: [2, 9, 10] }];
      const scenario = { ...trapped, rewards, trials: 60, learners };
      // Some rules are defined for wins and losses only.
      if (rewards === "gaussian" && !accepts(scenario)) continue;
      const { at } = replayOf(scenario);
      for (const trial of [1, 2, 10, 60]) {
        const sentence = explain(await at(trial), summary);
        expect(sentence).toContain(`My ${label}`);
        expect(sentence).not.toMatch(/undefined|NaN|Infinity|∞|arm [13-8]\b/);
      }
    }
  });

  test("knows a recording and its missed trials", async () => {
    const scenario = { arms: [0.2, 0.8], trials: 3, learners: [{ type: "recorded", name: "Player", recording: "r" }] };
    const { at } = replayOf(scenario, 0, { recordings: { r: Int16Array.of(2, 0, 1) } });
    expect(explain(await at(1))).toBe("Player plays arm 2, as it was recorded.");
    expect(explain(await at(2))).toBe("Player missed this trial.");
  });
});

function accepts(scenario) {
  try {
    return Boolean(engine.plan(scenario));
  } catch {
    return false;
  }
}

test("runs are named by rank, and a link's nonsense is dropped", () => {
  const runs = ["best", "median", "worst", 1, 99].map((run) => runOf(run, [2, 8, 9, 0.5, 7], engine));
  expect(runs).toEqual([3, 4, 2, 1, 4]);
  expect(readInspection({ run: "constructor", agent: 3, trial: -1 })).toEqual({ run: "median" });
  expect(readInspection({ run: 0, agent: "UCB", trial: 7 })).toEqual({ run: 0, agent: "UCB", trial: 7 });
  expect(readInspection("worst")).toBeUndefined();
});
