import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { describeChart } from "../../bindings/analysis/charts/describe.ts";
import { fieldWords } from "../../bindings/analysis/charts/field-names.ts";
import { cellAt, shareOnScale } from "../../bindings/analysis/charts/heat.ts";
import { roundValues } from "../../bindings/analysis/charts/heat-series.ts";
import { heatColor } from "../../bindings/analysis/charts/palette.ts";
import { chartTable, placeTexts } from "../../bindings/analysis/charts/table.ts";
import { chartCaption } from "../../bindings/analysis/exports/caption.ts";
import { checkpointCsv, runCsv } from "../../bindings/analysis/exports/csv.ts";
import { chartSvg } from "../../bindings/analysis/exports/svg.ts";
import { simulatorForSuite } from "../engine/support.ts";

const simulator = await simulatorForSuite(1);
const chartOf = (outcome, options) => describeChart(outcome, options, simulator.engine);
const read = (pieces) => Papa.parse([...pieces].join(""), { header: true, dynamicTyping: true, skipEmptyLines: true });
const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

// The opponent always plays the worse arm, so its regret is the trials times the gap.
const base = { runs: 2, trials: 8, arms: [0.25, 0.75], learners: [{ type: "opponent" }, { type: "optimal" }] };
const sweep = [
  { path: "arms[1]", values: [1, 0.5, 0.75] },
  { path: "trials", values: [80, 4] },
];
const grid = await simulator.simulate({ ...base, sweep });

describe("a heat map", () => {
  const chart = chartOf(grid, { kind: "sweep" });

  test("has each point's regret in the cell of its values, in rising order", () => {
    expect([chart.x.labels, chart.y.labels]).toEqual([
      ["0.5", "0.75", "1"],
      ["4", "80"],
    ]);
    expect(chart.series[0].ys).toEqual([1, 20, 2, 40, 3, 60]);
    const cell = cellAt(chart, 1.4, 7);
    expect(placeTexts(chart, cell).map(({ text }) => text)).toEqual(["0.75", "80"]);
    expect(grid.points[chart.points[cell]].scenario).toMatchObject({ arms: [0.25, 0.75], trials: 80 });
    expect(chartTable(chart).columns[2]).toEqual({ title: "1", values: ["3 (3 to 3)", "60 (60 to 60)"] });
  });

  test("a cell's curves name both of its values", () => {
    const swept = "mean of arm 2 = 0.5 and trials = 4";
    expect(chartOf(grid, { kind: "regret", point: 3 })).toMatchObject({ title: "Regret", swept });
    expect(chartOf(grid, { kind: "regret", point: 3, title: "Mine" }).heading).toBe(`Mine, at ${swept}`);
  });

  test("shares its scale among the agents that the sweep moves", async () => {
    const learners = [...base.learners, { type: "suboptimal" }];
    const outcome = await simulator.simulate({ ...base, arms: [0.25, 0.75, 0.375], learners, sweep });
    const [worst, second, best] = ["Opponent", "Suboptimal", "Optimal"].map(
      (agent) => chartOf(outcome, { kind: "sweep", agent }).heat.scale,
    );
    for (const scale of [worst, second]) expect(scale).toMatchObject({ min: 0.5, max: 60, log: true });
    expect(best).toMatchObject({ min: 0, max: 60, log: false });
  });

  test("is coloured by the agent asked for, or else by the learner that is swept", async () => {
    expect(chart.heat).toMatchObject({ agent: "Opponent", scale: { min: 1, max: 60, log: true } });
    expect(chartOf(grid, { kind: "sweep", agent: "Optimal" }).heat.agent).toBe("Optimal");
    const flat = chartOf(await simulator.simulate({ ...base, learners: [{ type: "optimal" }], sweep }), {
      kind: "sweep",
    });
    expect(flat.heat).toMatchObject({ agent: "Optimal", scale: { min: 0, max: 0, log: false } });
    expect(chartSvg(flat)).not.toMatch(/NaN|Infinity/);
    const learners = [{ type: "opponent", count: 2 }, { type: "ucb" }];
    const tuned = await simulator.simulate({
      ...base,
      learners,
      sweep: [sweep[1], { path: "learners[1].c", values: [1] }],
    });
    expect(chartOf(tuned, { kind: "sweep" }).heat.agent).toBe("UCB");
  });

  test("its SVG has a box for each cell in that cell's colour, and a key", () => {
    const svg = chartSvg(chart);
    const boxes = [...svg.matchAll(/<path d="([^"]*Z)" fill="(#\w+)"/g)].map(([, d, fill]) => [
      fill,
      d.split("M").length - 2,
    ]);
    const cells = boxes.filter(([, count]) => count > 0);
    expect(cells.map(([, count]) => count)).toEqual([1, 1, 1, 1, 1, 1]);
    expect([cells[0][0], cells[5][0]]).toEqual([heatColor(0), heatColor(1)]);
    expect(texts(svg)).toEqual(expect.arrayContaining(["Mean of arm 2", "Trials", "0.75", "80", "1", "10", "60"]));
  });

  test("its scale is even in ratios or in differences, and is marked at round values", () => {
    expect(shareOnScale({ min: 1, max: 100, log: true }, 10)).toBeCloseTo(0.5);
    expect(shareOnScale({ min: 10, max: 50, log: false }, 20)).toBe(0.25);
    expect(roundValues({ min: 3, max: 120, log: true })).toEqual([5, 10, 20, 50, 100]);
    expect(roundValues({ min: 13, max: 47, log: false })).toEqual([20, 30, 40]);
  });
});

test("the CSV has a column for each of two swept fields, and no two columns share a name", async () => {
  const { data } = read(runCsv(grid));
  expect(data).toHaveLength(6 * 2 * 2);
  for (const row of data.filter(({ type }) => type === "opponent")) {
    expect(row.final_regret).toBe(row.trials * (row["arms[1]"] - 0.25));
  }
  const byRuns = await simulator.simulate({ ...base, sweep: [sweep[0], { path: "runs", values: [2] }] });
  expect(read(checkpointCsv(byRuns)).meta.fields.slice(0, 3)).toEqual(["arms[1]", "sweep_runs", "role"]);
});

test("a sweep over words has a slot for each, in their order", async () => {
  const values = ["ucb", "thompson"];
  const outcome = await simulator.simulate({
    ...base,
    learners: [{ type: "sbl-fe" }],
    sweep: { path: "learners[0].individual", values },
  });
  const chart = chartOf(outcome, { kind: "sweep" });
  expect(chartTable(chart).rows).toEqual(values);
  expect(chart.series[0].ys).toEqual(outcome.points.map(({ learners }) => learners[0].regret.mean.at(-1)));
  expect(texts(chartSvg(chart))).toEqual(expect.arrayContaining(values));
});

test("the ticks of the trials end evenly at the last", async () => {
  const svg = chartSvg(chartOf(await simulator.simulate({ ...base, trials: 1000 }), { kind: "best-arm" }));
  expect(texts(svg)).toEqual(expect.arrayContaining(["250", "500", "750", "1,000"]));
});

describe("a world that changes", () => {
  const steps = [3, 6, 99].map((trial) => ({ trial, arms: [0.5, 0.25] }));

  test("is marked where a step falls within the chart", async () => {
    const result = await simulator.simulate({ ...base, change: { type: "schedule", steps } });
    expect(chartOf(result, { kind: "best-arm" }).changes).toEqual([3, 6]);
    expect(chartOf(result, { kind: "regret", upTo: 5 }).changes).toEqual([3]);
    expect(chartOf(result, { kind: "histogram" }).changes).toBeUndefined();
    const chart = chartOf(result, { kind: "regret", logTrials: true });
    const [, marks] = /<path d="([^"]*)" fill="none"[^>]*stroke-dasharray="3,3"/.exec(chartSvg(chart));
    expect(marks.match(/M[\d.]+ /g)).toHaveLength(2);
    expect(chartCaption(chart, result)).toContain(
      "first means 0.25, 0.75. Change: on a schedule (from trial 3 means 0.5 0.25,",
    );
  });

  test("is stated in captions, with what a sweep varies", async () => {
    const outcome = await simulator.simulate({
      ...base,
      arms: { type: "uniform", count: 3 },
      change: { type: "redraw" },
      learners: [{ type: "ucb" }],
      sweep: ["change.rate", "learners[*].window"].map((path) => ({ path, values: [0, 1] })),
    });
    expect(chartOf(outcome, { kind: "sweep" })).toMatchObject({ y: { labels: ["1", "all"] }, points: [1, 0, 3, 2] });
    expect(chartOf(outcome, { kind: "sweep" }).setting).toMatch(
      /^Bernoulli arms with means drawn for each run \(count 3, low 0, high 1\)\. Change: redrawn at random \(rate varied, .*window varied/,
    );
  });

  test.each([
    ["learners[*].observationNoise", "observation noise of every learner"],
    ["arms.count", "number of arms"],
    ["change.steps[1].trial", "trial of step 2"],
    ["change.steps[0].arms[2]", "mean of arm 3 of step 1"],
  ])("%s is called the %s", (path, words) => expect(fieldWords(path, grid.points[0])).toBe(words));
});
