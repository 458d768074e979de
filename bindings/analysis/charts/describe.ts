/** Turns an outcome into the description of one chart. */

import {
  type AgentResult,
  type Curve,
  isSweep,
  type Listed,
  type Outcome,
  type Result,
  type SweepResult,
  sweptAt,
} from "#engine";
import { placeOf } from "../runs.ts";
import { averageOf, type CastMember, castOf, runsOf } from "./cast.ts";
import { withChanges } from "./changes.ts";
import {
  type Axis,
  BAND_LABELS,
  CHART_KINDS,
  type Chart,
  ChartError,
  type ChartKind,
  type ChartOptions,
  type Series,
  type Statistics,
  trialAxis,
} from "./chart.ts";
import { fieldWords } from "./field-names.ts";
import { formatExact } from "./format.ts";
import { asHeatMap } from "./heat.ts";
import { withLaiRobbins } from "./lai-robbins.ts";
import { drawsMedian, lackingMeasures } from "./needs.ts";
import type { Style } from "./palette.ts";
import { settingOf } from "./setting.ts";
import { sweepLayout } from "./sweep-layout.ts";

/** More curves than this can be neither told apart nor drawn quickly. */
const MOST_CURVES = 12;
const HISTOGRAM_BINS = 30;
const SHARE = { min: 0, max: 1, percent: true };

interface Line {
  name: string;
  type: string;
  style: Style;
  curve: Listed.Curve<ArrayLike<number>>;
  quantiles?: Listed.Quantiles<ArrayLike<number>> | undefined;
}

/** A chart before it is told where it comes from. */
type Plotted = Omit<Chart, "heading" | "setting">;
type Frame = Pick<Chart, "title" | "x" | "y" | "xs" | "runs" | "dots">;

const lineOf = ({ label, agent, style }: CastMember, curve: Line["curve"]): Line => ({
  name: label,
  type: agent.type,
  style,
  curve,
  quantiles: agent.regretQuantiles,
});

/** The kinds of chart that an outcome has data for. */
export function kindsFor(outcome: Outcome): ChartKind[] {
  const { learners, society } = pointOf(outcome);
  const selects = [...learners, ...society].some((agent) => agent.selection);
  return CHART_KINDS.filter((kind) => {
    if (kind === "sweep") return isSweep(outcome);
    if (kind === "regret-per-trial") return lackingMeasures(outcome, { kind }).length === 0;
    return selects || (kind !== "selection" && kind !== "free-energy");
  });
}

/** The result itself, or that of one of a sweep's values. */
export const pointOf = (outcome: Outcome, point = 0): Result =>
  isSweep(outcome) ? (outcome.points[Math.min(point, outcome.points.length - 1)] as Result) : outcome;

/** Throws a `ChartError` for a kind that is not among `kindsFor(outcome)`, and if there are `lackingMeasures`. */
export function describeChart(outcome: Outcome, options: ChartOptions, statistics: Statistics): Chart {
  const lacking = lackingMeasures(outcome, options);
  if (lacking.length > 0) throw new ChartError(`The simulation was not asked for ${lacking.join(" and ")}.`);
  if (options.kind === "sweep") {
    if (!isSweep(outcome)) throw new ChartError("The scenario has no sweep.");
    return labelled(sweepChart(outcome, options, statistics), outcome, options, statistics);
  }
  const result = pointOf(outcome, options.point);
  const chart =
    options.kind === "histogram"
      ? histogram(result, options, statistics)
      : withChanges(trialChart(result, options, statistics), result.scenario);
  if (isSweep(outcome)) {
    const swept = sweptAt(outcome.scenario, outcome.points.indexOf(result));
    chart.swept = swept.map(({ path, value }) => `${fieldWords(path, result)} = ${value}`).join(" and ");
  }
  return labelled(chart, result, options, statistics);
}

function labelled(chart: Plotted, { scenario }: Outcome, options: ChartOptions, { catalogue }: Statistics): Chart {
  const title = options.title || chart.title;
  // A panel may go by its scenario's title, which says nothing of what is measured.
  const measure = (title === scenario.title ? chart.title : title) + (chart.swept ? `, at ${chart.swept}` : "");
  const heading = [...new Set([measure, scenario.title?.replace(/\.$/, "")])].filter(Boolean).join(": ");
  return { ...chart, title, heading, setting: settingOf(scenario, catalogue) };
}

/** The agents that a chart of regret compares. */
export function compared(
  result: Result,
  { society, average }: Pick<ChartOptions, "society" | "average">,
): CastMember[] {
  const averages = average ? averageOf(result) : [];
  const showsMembers = society || result.learners.length + averages.length === 0;
  const cast = castOf(result).filter(({ role }) => role === "learner" || showsMembers);
  return cast.toSpliced(result.learners.length, 0, ...averages);
}

const named = (cast: CastMember[], { agent }: ChartOptions) => cast.find(({ label }) => label === agent) ?? cast[0];

/** The index of the last checkpoint shown. */
function lastShown({ checkpoints }: Result, { upTo = Number.POSITIVE_INFINITY }: ChartOptions): number {
  const last = checkpoints.findLastIndex((trial) => trial <= upTo);
  return Math.max(last, 0);
}

function trialChart(result: Result, options: ChartOptions, statistics: Statistics): Plotted {
  const xs = result.checkpoints.slice(0, lastShown(result, options) + 1);
  const x = trialAxis(Math.max(...xs), options.logTrials);
  const draw = (title: string, y: Axis, lines: Line[], interest?: (line: Line) => number) =>
    lineChart({ title, x, y, xs, runs: runsOf(result) }, fewest(lines, interest), options, statistics);

  if (options.kind === "regret") {
    const lines = compared(result, options).map((member) => lineOf(member, member.agent.regret));
    const chart = draw(options.median ? "Median regret" : "Regret", { title: "Cumulative regret", min: 0 }, lines);
    return options.laiRobbins ? withLaiRobbins(chart, result) : chart;
  }
  if (options.kind === "regret-per-trial") {
    const lines = compared(result, options).map((member) => lineOf(member, member.agent.regretPerTrial as Curve));
    return { ...draw("Regret per trial", { title: "Regret per trial", min: 0 }, lines), jagged: true };
  }
  if (options.kind === "best-arm") {
    const lines = compared(result, options).map((member) => lineOf(member, member.agent.bestArm));
    return { ...draw("Playing the best arm", { title: "Share of runs", ...SHARE }, lines), jagged: true };
  }

  const cast = castOf(result);
  const selectors = cast.filter(({ agent }) => agent.selection);
  const selector = named(selectors, options);
  if (!selector) throw new ChartError("No agent in the scenario selects whom to follow.");
  const society = cast.slice(result.learners.length);
  const isSelection = options.kind === "selection";
  const lines = ((isSelection ? selector.agent.selection : selector.agent.freeEnergy) ?? []).map((weighed) =>
    weighed.member === null
      ? { ...lineOf(selector, weighed), name: `${selector.label} (itself)`, type: "" }
      : lineOf(society[weighed.member] as CastMember, weighed),
  );
  const last = (line: Line) => line.curve.mean[xs.length - 1] as number;
  return isSelection
    ? draw(`Whom ${selector.label} follows`, { title: "Selection probability", ...SHARE }, lines, last)
    : draw(`Free energy as ${selector.label} sees it`, { title: "Free energy" }, lines, (line) => -last(line));
}

function sweepChart({ scenario, points }: SweepResult, options: ChartOptions, statistics: Statistics): Plotted {
  const { words, y: rows, ...layout } = sweepLayout(scenario, points[0] as Result);
  const sorted = layout.points
    .map((index) => points[index] as Result)
    .map((point) => ({ cast: compared(point, options), at: lastShown(point, options), point }));
  // A sweep over a count changes who is there, and numbers the copies. An agent is drawn if it is always there.
  const casts = sorted.map(({ cast }) => new Map(cast.map(({ label, agent }) => [label, agent])));
  const lines = (sorted[0]?.cast ?? []).flatMap((member): Line[] => {
    const agents = casts.map((cast) => cast.get(member.label) ?? cast.get(`${member.label} 1`));
    if (agents.includes(undefined)) return [];
    const read = (valuesOf: (agent: AgentResult) => Float64Array | undefined) =>
      sorted.map(({ at }, index) => valuesOf(agents[index] as AgentResult)?.[at] as number);
    const quantile = (name: keyof Listed.Quantiles) => read(({ regretQuantiles }) => regretQuantiles?.[name]);
    const curve = { mean: read(({ regret }) => regret.mean), sd: read(({ regret }) => regret.sd) };
    const quantiles = { p10: quantile("p10"), median: quantile("median"), p90: quantile("p90") };
    return [{ ...lineOf(member, curve), quantiles }];
  });
  const trials = new Set(sorted.map(({ point, at }) => point.checkpoints[at] as number));
  const [regret, final] = options.median ? ["Median regret", "Median final regret"] : ["Regret", "Final regret"];
  const measure = trials.size === 1 ? `${regret} at trial ${formatExact([...trials][0] as number)}` : final;
  const runs = sorted.map(({ point }) => runsOf(point));
  const frame = {
    title: `${measure} against ${words}`,
    ...layout,
    y: { title: measure, min: 0 },
    dots: true,
  };
  const chart = lineChart(
    { ...frame, runs: Math.min(...runs) },
    fewest(lines, (line) => Number(rows !== undefined && line.name === options.agent)),
    options,
    statistics,
    runs,
  );
  if (rows) return asHeatMap(chart, rows, scenario, points[0] as Result, options);
  const absent = sorted.some(({ cast }) => cast.length > lines.length);
  return absent ? { ...chart, note: chart.note ?? "Agents that are absent at some values are left out." } : chart;
}

function histogram(result: Result, options: ChartOptions, statistics: Statistics): Plotted {
  const { agent, label, style } = named(castOf(result), options) as CastMember;
  const { finalRegret } = agent;
  const { edges, counts } = statistics.distribution(finalRegret, HISTOGRAM_BINS);
  let taken = 0;
  const bins = Array.from(counts, (runs, at) => {
    const middle = taken + placeOf("median", runs);
    taken += runs;
    return { from: edges[at] as number, to: edges[at + 1] as number, runs, middle };
  });
  return {
    title: `Final regret of ${label}, run by run`,
    x: {
      title: `Regret at trial ${formatExact(result.scenario.trials)}`,
    },
    y: { title: "Runs", min: 0 },
    xs: bins.map(({ from, to }) => (from + to) / 2),
    series: [{ name: label, style, ys: Array.from(counts) }],
    runs: runsOf(result),
    histogram: { bins, agent: label, finalRegret },
  };
}

/** Keeps the most interesting line of each type, then the most interesting of the rest, in their first order. */
function fewest(lines: Line[], interest: (line: Line) => number = () => 0): { lines: Line[]; note?: string } {
  if (lines.length <= MOST_CURVES) return { lines };
  const ranked = lines.toSorted((a, b) => interest(b) - interest(a));
  const leaders = new Map(ranked.toReversed().map((line) => [line.type, line]));
  const kept = new Set(
    [...new Set([...ranked.filter((line) => leaders.get(line.type) === line), ...ranked])].slice(0, MOST_CURVES),
  );
  return {
    lines: lines.filter((line) => kept.has(line)),
    note: `${MOST_CURVES} of ${formatExact(lines.length)} agents are drawn. The CSV has them all.`,
  };
}

function lineChart(
  frame: Frame,
  { lines, note }: ReturnType<typeof fewest>,
  options: ChartOptions,
  statistics: Statistics,
  runsByPoint = [frame.runs],
): Plotted {
  const { band = "mean" } = options;
  const median = drawsMedian(options);
  const isBanded = frame.runs > 1 && band !== "none";
  const label = isBanded ? (median ? "range from 10% to 90% of runs" : BAND_LABELS[band]) : undefined;
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = frame.y;
  const shown = (values: ArrayLike<number>) => frame.xs.map((_, at) => values[at] as number);
  const clipped = (values: ArrayLike<number>) => shown(values).map((value) => Math.min(max, Math.max(min, value)));
  const series = lines.map(({ name, style, curve, quantiles }): Series => {
    const ranked = median ? quantiles : undefined;
    const line = { name, style, ys: shown(ranked?.median ?? curve.mean) };
    if (!isBanded) return line;
    const { low, high } = ranked
      ? { low: ranked.p10, high: ranked.p90 }
      : statistics.band(curve, band === "mean" ? runsByPoint : undefined);
    return { ...line, band: { low: clipped(low), high: clipped(high) } };
  });
  return { ...frame, series, band: label, note, ...(median && { median }) };
}
