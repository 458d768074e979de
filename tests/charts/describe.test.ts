import { describe, expect, test } from "vitest";
import { castOf } from "../../bindings/analysis/charts/cast.ts";
import { ChartError } from "../../bindings/analysis/charts/chart.ts";
import { describeChart, kindsFor } from "../../bindings/analysis/charts/describe.ts";
import { styleOf } from "../../bindings/analysis/charts/palette.ts";
import { tabulatedPoints } from "../../bindings/analysis/charts/table.ts";
import { simulatorForSuite } from "../engine/support.ts";

const simulator = await simulatorForSuite(1);
const chartOf = (outcome, options) => describeChart(outcome, options, simulator.engine);
const names = (chart) => chart.series.map(({ name }) => name);

const base = {
  runs: 10,
  trials: 300,
  arms: [0.25, 0.75],
  society: [{ type: "opponent" }, { type: "thompson" }],
  learners: [{ type: "sbl-fe" }, { type: "thompson" }],
};
const result = await simulator.simulate(base);

describe("bands", () => {
  const { mean, sd } = result.learners[1].regret;

  test("the uncertainty of the mean is Student's interval", () => {
    const { series, band } = chartOf(result, { kind: "regret" });
    expect(band).toMatch(/95% interval of the mean/);
    expect(series[1].band.high.at(-1) - mean.at(-1)).toBeCloseTo((2.2622 * sd.at(-1)) / Math.sqrt(10), 2);
  });

  test("the spread is one standard deviation, and never leaves the possible range", () => {
    const { series, band } = chartOf(result, { kind: "regret", band: "spread" });
    expect(band).toMatch(/spread of runs/);
    expect(series[1].band.high.at(-1)).toBe(mean.at(-1) + sd.at(-1));
    const shares = chartOf(result, { kind: "best-arm", band: "spread" }).series[1].band;
    expect([Math.min(...shares.low), Math.max(...shares.high)].map((edge) => edge >= 0 && edge <= 1)).toEqual([
      true,
      true,
    ]);
  });

  test("a single run has none", async () => {
    const chart = chartOf(await simulator.simulate({ ...base, runs: 1 }), { kind: "regret" });
    expect([chart.band, chart.series[0].band]).toEqual([undefined, undefined]);
  });
});

test("an opponent loses the gap at every trial, up to the trial asked for", () => {
  const chart = chartOf(result, { kind: "regret", society: true, upTo: 200, logTrials: true });
  expect(names(chart)).toEqual(["SBL-FE", "Thompson", "Opponent", "Thompson (society)"]);
  expect(chart.x).toMatchObject({ log: true, min: 1, max: 200 });
  expect(chart.series[2].ys).toEqual(chart.xs.map((trial) => trial / 2));
  expect(chart.xs[tabulatedPoints(chart).at(-1)]).toBe(200);
});

test("selection shows each agent in its own style, and the learner last", () => {
  const chart = chartOf(result, { kind: "selection" });
  expect(names(chart)).toEqual(["Opponent", "Thompson (society)", "SBL-FE (itself)"]);
  expect(chart.series.map(({ style }) => style)).toEqual([
    styleOf("opponent"),
    styleOf("thompson", 1),
    styleOf("sbl-fe"),
  ]);
  expect(chart.series.reduce((sum, { ys }) => sum + ys.at(-1), 0)).toBeCloseTo(1, 9);
});

test("a histogram puts every run in the one bin that covers it", () => {
  const { histogram } = chartOf(result, { kind: "histogram", agent: "Thompson" });
  expect(histogram.agent).toBe("Thompson");
  const left = [...result.learners[1].finalRegret.toSorted()];
  for (const { from, to, runs, middle } of histogram.bins.filter((bin) => bin.runs > 0)) {
    const inside = left.splice(0, runs);
    for (const value of inside) expect(from <= value && value <= to).toBe(true);
    const picked = simulator.engine.runOfRank(histogram.finalRegret, middle);
    expect(histogram.finalRegret[picked]).toBe(inside[Math.floor((runs - 1) / 2)]);
  }
  expect(left).toEqual([]);
});

test("a sweep is drawn in the order of its values, at the trial asked for", async () => {
  const sweep = { path: "arms[1]", values: [1, 0.5, 0.75] };
  const outcome = await simulator.simulate({ ...base, learners: [{ type: "opponent" }], sweep });
  const chart = chartOf(outcome, { kind: "sweep", upTo: 100 });
  expect([chart.xs, chart.series[0].ys]).toEqual([
    [0.25, 0.5, 0.75],
    [25, 50, 75],
  ]);
  expect([chart.x.title, chart.y.title]).toEqual(["Gap between the two arms’ means", "Regret at trial 100"]);
  expect(chartOf(outcome, { kind: "regret", point: 1 }).series[0].ys.at(-1)).toBe(75);
});

test("a sweep that passes the other arm is drawn against the mean, since two of its values can share a gap", async () => {
  const outcome = await simulator.simulate({ ...base, sweep: { path: "arms[1]", values: [0, 0.5] } });
  const { x, xs } = chartOf(outcome, { kind: "sweep" });
  expect([x.title, xs]).toEqual(["Mean of arm 2", [0, 0.5]]);
});

test.each([
  ["learners[0].c", "c of SBL-FE", "c of SBL-FE"],
  ["learners[0].observationNoise", "Observation noise of SBL-FE", "observation noise of SBL-FE"],
  ["society[0].count", "Copies of Opponent", "copies of Opponent"],
  ["society[1].means[0]", "Mean of arm 1 for Mean Joe", "mean of arm 1 for Mean Joe"],
  ["trials", "Trials", "trials"],
])("a sweep over %s is titled in words", async (path, axis, words) => {
  const society = [
    { type: "opponent", count: 2 },
    { type: "optimal", name: "Mean Joe", means: [0, 1] },
  ];
  const value = path.endsWith(".c") ? 0.5 : 1;
  const outcome = await simulator.simulate({ ...base, society, sweep: { path, values: [value] } });
  expect(chartOf(outcome, { kind: "sweep" }).x.title).toBe(axis);
  expect(chartOf(outcome, { kind: "regret" }).heading).toContain(`at ${words} = ${value}`);
});

test("a sweep over the number of copies still draws that agent", async () => {
  const sweep = { path: "society[0].count", values: [1, 3] };
  const outcome = await simulator.simulate({ ...base, society: [{ type: "opponent" }], learners: [], sweep });
  const chart = chartOf(outcome, { kind: "sweep" });
  expect(chart.series.map(({ name, ys }) => [name, ys])).toEqual([["Opponent", [150, 150]]]);
  expect(chart.note).toMatch(/left out/);
});

test("a chart without data is refused", async () => {
  const alone = await simulator.simulate({ ...base, learners: [{ type: "ucb" }] });
  expect(kindsFor(alone)).toEqual(["regret", "best-arm", "histogram"]);
  for (const kind of ["selection", "sweep"]) expect(() => chartOf(alone, { kind })).toThrow(ChartError);
});

test("among hundreds of agents, the one that is followed is drawn, and the rest are accounted for", async () => {
  const society = [{ type: "opponent", count: 300 }, { type: "optimal" }];
  const chart = chartOf(await simulator.simulate({ ...base, society }), { kind: "selection" });
  expect(chart.series).toHaveLength(12);
  expect(names(chart)).toEqual(expect.arrayContaining(["Optimal", "SBL-FE (itself)"]));
  expect(chart.note).toMatch(/12 of 302/);
});

describe("styles", () => {
  test("without colour, no two of the paper's learners or of one type's copies look alike", () => {
    const types = ["sbl-fe", "tucb", "oucb", "thompson", "ucb", "epsilon-greedy", "sbl-fe", "sbl-fe", "sbl-fe"];
    const cast = castOf({ learners: types.map((type) => ({ name: type, type })), society: [] });
    expect(new Set(cast.map(({ style }) => `${style.dash} ${style.marker}`)).size).toBe(types.length);
    expect(new Set(cast.map(({ label }) => label)).size).toBe(types.length);
  });

  test("a type that the palette has never met gets a colour and a dash", () => {
    for (const type of ["constructor", "a-new-agent"]) {
      expect(styleOf(type, 7).color.dark).toMatch(/^#[0-9a-f]{6}$/);
      expect(styleOf(type).dash.length).toBeGreaterThan(0);
    }
  });
});
