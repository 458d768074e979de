/** A sweep of two fields as a heat map: which agent colours it, on what scale, and where its cells are. */
import { agentFieldOf, type FullScenario, sweepsOf } from "#engine";
import { castOf } from "./cast.ts";
import type { Axis, Chart, ChartOptions, HeatMap, Series } from "./chart.ts";

/** Values that span this ratio are coloured by ratios, or a few bad cells would wash out the rest. */
const LOG_RATIO = 10;

/** A result, or a point of a plan. */
type Peopled = Parameters<typeof castOf>[0] & { scenario: FullScenario };

/** The label of the first learner whose own field is swept. */
function sweptAgent(scenario: FullScenario, point: Peopled): string | undefined {
  const { group, entry } = sweepsOf(scenario).flatMap(({ path }) => agentFieldOf(path) ?? [])[0] ?? {};
  if (group !== "learners" || typeof entry !== "number") return undefined;
  const before = point.scenario.learners.slice(0, entry).reduce((sum, { count = 1 }) => sum + count, 0);
  return castOf(point)[before]?.label;
}

/** The agent that was asked for, or else the learner whose field is swept, or else the first. */
export const colouringAgent = (labels: string[], scenario: FullScenario, point: Peopled, asked?: string) =>
  [asked, sweptAgent(scenario, point)].find((label) => label !== undefined && labels.includes(label)) ?? labels[0];

/**
 * One colour means one regret on the maps of all the agents that the sweep moves. One that it leaves alone would only
 * squeeze their colours together, so it counts on its own map alone.
 */
function sharedRange(series: Series[], agent: string): [min: number, max: number] {
  const ranges = series
    .map(({ name, ys }) => ({ name, min: Math.min(...ys), max: Math.max(...ys) }))
    .filter(({ name, min, max }) => name === agent || min < max);
  if (ranges.length === 0) return [0, 0];
  return [Math.min(...ranges.map(({ min }) => min)), Math.max(...ranges.map(({ max }) => max))];
}

/** Takes a chart that has a value for each cell, and `y` for its rows. */
export function asHeatMap<Drawn extends Pick<Chart, "title" | "y" | "series" | "points" | "band" | "note">>(
  chart: Drawn,
  y: Axis,
  scenario: FullScenario,
  point: Peopled,
  options: ChartOptions,
): Drawn {
  const names = chart.series.map(({ name }) => name);
  const agent = colouringAgent(names, scenario, point, options.agent) ?? "";
  const [min, max] = sharedRange(chart.series, agent);
  const title = chart.y.title.replace(/regret/i, (word) => `${word} of ${agent}`);
  const scale = { title, min, max, log: min > 0 && max >= LOG_RATIO * min };
  const chosen = chart.points?.indexOf(options.point ?? -1) ?? -1;
  const heat: HeatMap = { agent, scale, chosen, band: chart.band };
  const note = `Darker cells mean more regret${scale.log ? ", on a logarithmic scale" : ""}.`;
  return { ...chart, title, y, heat, band: undefined, note };
}

export const colouredSeries = ({ series, heat }: Chart): Series | undefined =>
  series.find(({ name }) => name === heat?.agent);

/** Where a value lies on the scale, from 0 to 1. */
export function shareOnScale({ min, max, log }: HeatMap["scale"], value: number): number {
  if (min === max) return 0.5;
  return log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
}

const rowsOf = ({ y }: Chart) => y.labels?.length ?? 1;

/** The column and row of one of a heat map's values. */
export const placeOfCell = (chart: Chart, at: number): [number, number] => [
  Math.floor(at / rowsOf(chart)),
  at % rowsOf(chart),
];

/** The index of the cell that is nearest to a place on the axes. */
export function cellAt(chart: Chart, x: number, y: number): number {
  const slot = (value: number, { labels = [] }: Axis) => Math.max(0, Math.min(labels.length - 1, Math.round(value)));
  return slot(x, chart.x) * rowsOf(chart) + slot(y, chart.y);
}
