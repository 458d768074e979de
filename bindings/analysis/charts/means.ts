/** The arms' true means through one run. */
import {
  armCount,
  type Catalogue,
  type FullScenario,
  meansAt,
  meansDifferByRun,
  type Scenario,
  type Trace,
  type TraceRequest,
} from "#engine";
import { trialsOf } from "../runs.ts";
import { withChanges } from "./changes.ts";
import { type Chart, trialAxis } from "./chart.ts";
import { formatExact } from "./format.ts";
import { armStyle } from "./palette.ts";
import { settingOf } from "./setting.ts";

const MOST_ARMS = 12;
const MOST_POINTS = 1000;

/** What to trace for `meansChart`. The means do not depend on the agents, so the cheapest one stands in for them. */
export function meansReplay(scenario: FullScenario, run: number): [Scenario, TraceRequest] {
  const every = Math.ceil(scenario.trials / MOST_POINTS);
  return [
    { ...scenario, society: [], learners: [{ type: "random" }] },
    { run, every },
  ];
}

export function meansChart(scenario: FullScenario, trace: Trace, catalogue: Catalogue, logTrials = false): Chart {
  const xs = trialsOf(trace);
  const rows = xs.map((_, at) => meansAt(scenario, trace, at));
  const arms = armCount(scenario);
  const title = `The arms’ means${meansDifferByRun(scenario) ? ` in run ${formatExact(trace.run + 1)}` : ""}`;
  const chart: Chart = {
    title,
    heading: scenario.title ? `${title}: ${scenario.title}` : title,
    setting: settingOf({ ...scenario, society: [], learners: [] }, catalogue),
    x: trialAxis(scenario.trials, logTrials),
    y: { title: "Mean reward", ...(scenario.rewards === "bernoulli" && { min: 0, max: 1 }) },
    xs,
    series: Array.from({ length: Math.min(arms, MOST_ARMS) }, (_, arm) => ({
      name: `Arm ${arm + 1}`,
      style: armStyle(arm),
      ys: rows.map((means) => means[arm] as number),
    })),
    runs: 1,
    jagged: true,
    note: arms > MOST_ARMS ? `The first ${MOST_ARMS} of ${formatExact(arms)} arms are drawn.` : undefined,
  };
  return withChanges(chart, scenario);
}
