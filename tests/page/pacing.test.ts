import { expect, test, vi } from "vitest";
import { Simulation } from "../../www/simulation/simulation.ts";
import { simulatorForSuite } from "../engine/support.ts";

const { engine } = await simulatorForSuite(1);

test("blocks that arrive together make one partial outcome, and the next waits its turn", async () => {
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
  const built = [];
  for (const wait of [0, 299, 1, 599, 1]) {
    vi.advanceTimersByTime(wait);
    for (let block = 0; block < 16; block++) report({ runs: 1, totalRuns: 2, outcome });
    await Promise.resolve();
    built.push(outcome.mock.calls.length);
  }
  vi.useRealTimers();
  expect(built).toEqual([1, 1, 2, 2, 3]);
});
