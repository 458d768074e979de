/** What a chart shows, in terms that suit a canvas, an SVG file and a table alike. */
import type { Engine } from "#engine";
import type { Style } from "./palette.ts";

export const CHART_KINDS = [
  "regret",
  "regret-per-trial",
  "best-arm",
  "selection",
  "free-energy",
  "sweep",
  "histogram",
] as const;
export type ChartKind = (typeof CHART_KINDS)[number];

/** `mean` is the uncertainty of the mean, and `spread` is the spread of single runs. */
export const BANDS = ["mean", "spread", "none"] as const;
export type Band = (typeof BANDS)[number];

export const BAND_LABELS: Record<Band, string | undefined> = {
  mean: "95% interval of the mean",
  spread: "spread of runs, ±1 standard deviation",
  none: undefined,
};

export interface ChartOptions {
  kind: ChartKind;
  /** The default is `mean`. */
  band?: Band | undefined;
  logTrials?: boolean | undefined;
  /** The last trial shown, or the trial at which a sweep is read. The default is the scenario's last. */
  upTo?: number | undefined;
  /** Whose selection, free energy, histogram or heat map, as a label from `castOf`. The default is the first that fits. */
  agent?: string | undefined;
  /** Adds the society to the learners. It is always shown if there are no learners. */
  society?: boolean | undefined;
  /** Adds the society's average. Its band comes from the average of each run, since members rise and fall together. */
  average?: boolean | undefined;
  /** For `regret` and `sweep`: draws the median in place of the mean, in a band from 10% to 90% of the runs. */
  median?: boolean | undefined;
  /** For `regret`: adds the Lai–Robbins line. */
  laiRobbins?: boolean | undefined;
  /** For any kind but `sweep`: which of a sweep's values, as an index. The default is the first. */
  point?: number | undefined;
  /** Replaces the usual title. */
  title?: string | undefined;
}

/** What charts ask of the engine. */
export type Statistics = Pick<Engine, "band" | "distribution" | "catalogue">;

export interface Axis {
  title: string;
  log?: boolean;
  min?: number;
  max?: number;
  /** Values are fractions, shown as percentages. */
  percent?: boolean;
  /** Makes it a row of equal slots, at 0, 1, 2 and so on, with these names. */
  labels?: string[];
}

export const trialAxis = (last: number, log = false): Axis => ({
  title: log ? "Trial (log scale)" : "Trial",
  log,
  min: log ? 1 : 0,
  max: Math.max(2, last),
});

export interface Series {
  name: string;
  style: Style;
  /** One for each of the chart's `xs`. */
  ys: number[];
  band?: { low: number[]; high: number[] };
}

export interface Bin {
  from: number;
  to: number;
  runs: number;
  /** The rank of its middle run among all runs, from 0 for the least regret. */
  middle: number;
}

export interface Histogram {
  bins: Bin[];
  /** A label from `castOf`. */
  agent: string;
  finalRegret: ArrayLike<number>;
}

export interface HeatMap {
  /** The name of the series that colours the cells. The others are only read out. */
  agent: string;
  scale: { title: string; min: number; max: number; log: boolean };
  /** The cell of the options' `point`, or −1. */
  chosen: number;
  /** What the series' bands stand for. They are read out, and not drawn. */
  band: string | undefined;
}

export interface Chart {
  title: string;
  /** Its title away from the page: what is measured, and in which scenario. */
  heading: string;
  /** For one point of a sweep: its values, in words. */
  swept?: string;
  /** The arms, agents and seed behind it, in words. */
  setting: string;
  x: Axis;
  y: Axis;
  /** Ascending. */
  xs: number[];
  series: Series[];
  /** The runs behind each value. */
  runs: number;
  /** What the bands stand for, if there are any. */
  band?: string | undefined;
  /** Its lines are medians over the runs, and not means. */
  median?: boolean;
  /** Says what was left out, if anything was. */
  note?: string | undefined;
  /** Marks every point, since nothing was measured between them. */
  dots?: boolean;
  /** Its values jump from one point to the next, so its lines are drawn thin. */
  jagged?: boolean;
  /** Makes it a histogram: `xs` are the bins' centres. */
  histogram?: Histogram;
  /** Makes it a heat map: `xs` are the cells' columns, and the cells of a column come from the bottom up. */
  heat?: HeatMap;
  /** For a sweep: which of the outcome's points each of `xs` stands for. */
  points?: number[];
  /** The trials at which the means change in every run. */
  changes?: number[];
}

/** The largest value that is drawn, bands included. */
export const highestOf = (series: Series[]): number =>
  Math.max(...series.map(({ ys, band }) => Math.max(...(band?.high ?? ys))));

/** A chart that the outcome holds no data for. */
export class ChartError extends Error {
  override name = "ChartError";
}
