import { expect, test, vi } from "vitest";
import { Simulation } from "../../www/ui/simulation/simulation.ts";
import { simulatorForSuite } from "../engine/support.ts";

const { engine } = await simulatorForSuite(1);

test("blocks that arrive together make one partial outcome, the next waits its turn, and none comes just before the end", async () => {
  vi.stubGlobal("IntersectionObserver", class {});
  vi.useFakeTimers({ toFake: ["performance"] });
  const outcome = vi.fn(() => ({}));
  let report: (progress: object) => void;
  const simulate = (_, { onProgress }) => {
    report = onProgress;
    return new Promise(() => {});
  };
  const scenario = { arms: [0, 1], learners: [{ type: "ucb" }] };
  new Simulation(true).request({ simulator: { engine, simulate }, scenario });
  await vi.waitUntil(() => report, { interval: 1 });
  const built = [];
  for (const [wait, runs] of [
    [0, 1],
    [299, 1],
    [1, 1],
    [599, 1],
    [1, 1],
    [1000, 90],
    [0, 50],
  ]) {
    vi.advanceTimersByTime(wait);
    for (let block = 0; block < 16; block++) report({ runs, totalRuns: 100, outcome });
    await Promise.resolve();
    built.push(outcome.mock.calls.length);
  }
  vi.useRealTimers();
  expect(built).toEqual([1, 1, 2, 2, 3, 3, 4]);
});
