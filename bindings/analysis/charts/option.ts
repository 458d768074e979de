/** Turns a chart's description into an ECharts option. It imports only ECharts' types. */

import type { CustomSeriesOption, LineSeriesOption } from "echarts/charts";
import type { GridComponentOption, LegendComponentOption, TitleComponentOption } from "echarts/components";
import type { ComposeOption } from "echarts/core";
import { changeSeries } from "./changes.ts";
import { type Axis, type Bin, type Chart, highestOf, type Series } from "./chart.ts";
import { type Fill, fillSeries } from "./fills.ts";
import { formatExact } from "./format.ts";
import { heatSeries, keyWidth } from "./heat-series.ts";
import { INKS, type Theme } from "./palette.ts";
import { labelledSlots, longestSlotLabel, slotLabel } from "./slots.ts";
import { evenStep } from "./ticks.ts";

export type Option = ComposeOption<
  LineSeriesOption | CustomSeriesOption | GridComponentOption | LegendComponentOption | TitleComponentOption
>;

export interface Look {
  theme: Theme;
  fontFamily: string;
  /** In pixels. Lines, markers and margins grow with it. */
  fontSize: number;
  /** Multiplies the width of lines. */
  lineWeight?: number;
  /** The width of the whole chart, in pixels. */
  width: number;
  /** The name of a series to bring forward, while the others fade. */
  emphasis?: string | undefined;
  /** Chooses which points of a line or band to draw. Without it, and where each has a dot, all are drawn. */
  thin?: (ys: number[]) => number[][];
}

export interface Margins {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

const NO_PADDING: Margins = { top: 0, right: 0, bottom: 0, left: 0 };
const MARKERS_PER_LINE = 6;
const MOST_ROW_LABELS = 10;
/** The share of a bin's width that is left empty on each side. */
const BAR_GAP = 0.07;
/** A rare run is often the point of a histogram, so no bar is lower than this share of the tallest. */
const LEAST_BAR = 0.015;

/** The share of a slot's width that a band takes. */
const SLOT_BAND = 0.3;

function tickLabel(value: number, axis: Axis): string {
  if (axis.labels) return slotLabel(axis, value);
  return axis.percent ? `${formatExact(value * 100)}%` : formatExact(value);
}

/** The room around the plot for ticks and axis titles. */
export function marginsOf(chart: Chart, fontSize: number): Margins {
  const top = chart.y.max ?? Math.max(0, highestOf(chart.series));
  const digits = top < 0.1 ? 6 : tickLabel(Math.ceil(top * 1.3), { title: "" }).length;
  const letters = Math.max(4, chart.y.labels ? longestSlotLabel(chart.y) : digits);
  const lastTick = tickLabel(chart.x.max ?? Math.ceil(chart.xs.at(-1) ?? 0), chart.x).length;
  return {
    top: fontSize * 0.8,
    right: fontSize * (chart.heat ? keyWidth(chart.heat) : Math.max(1, lastTick * 0.32)),
    bottom: fontSize * 3.6,
    left: fontSize * (2.3 + letters * 0.58),
  };
}

const opacityOf = ({ name }: Series, { emphasis }: Look) => (emphasis === undefined || emphasis === name ? 1 : 0.15);

const pointsOf = ({ xs, dots }: Chart, ys: number[], { thin }: Look): number[][] =>
  thin && !dots ? thin(ys) : ys.map((y, at) => [xs[at] as number, y]);

function lineSeries(chart: Chart, series: Series, order: number, look: Look): LineSeriesOption[] {
  const { name, style, ys } = series;
  const color = style.color[look.theme];
  const weight = (look.lineWeight ?? 1) * (chart.jagged ? 0.65 : 1);
  const width = look.fontSize * weight * (style.dash.length === 0 ? 0.185 : 0.15);
  const opacity = opacityOf(series, look);
  const marks = { symbol: style.marker ?? "circle", symbolSize: look.fontSize * 0.55, itemStyle: { color, opacity } };
  const dots = chart.dots || ys.length === 1;
  const drawn: LineSeriesOption[] = [
    {
      name,
      data: pointsOf(chart, ys, look),
      // The first agent is the one of interest, so it lies on top.
      z: 100 - order,
      ...marks,
      ...(!dots && { showSymbol: false, symbol: style.marker ?? "none" }),
      lineStyle: {
        color,
        opacity,
        // Nothing lies between two words.
        width: chart.x.labels ? 0 : width,
        join: "round",
        type: style.dash.length > 0 ? style.dash.map((length) => length * width) : "solid",
      },
    },
  ];
  if (style.marker && !dots) {
    const data = markedPoints(chart, order).map((at) => [chart.xs[at] as number, ys[at] as number]);
    drawn.push({ data, z: 100 - order, ...marks, lineStyle: { width: 0 } });
  }
  return drawn.map((each) => ({ ...each, type: "line", clip: false, silent: true, emphasis: { disabled: true } }));
}

/** Evenly spaced along the axis, and staggered so that the markers of lines that coincide all show. */
function markedPoints({ xs, x }: Chart, order: number): number[] {
  const end = xs.at(-1) as number;
  return Array.from({ length: MARKERS_PER_LINE }, (_, mark) => {
    const share = (mark + 0.2 + ((order * 0.27) % 0.8)) / MARKERS_PER_LINE;
    return xs.findIndex((value) => value >= (x.log ? end ** share : end * share));
  });
}

function bandOf(chart: Chart, series: Series, look: Look): Fill[] {
  const { band, style } = series;
  if (!band) return [];
  const inSlot = (x: number) =>
    [band.low, band.high, band.high, band.low].map((edge, corner) => [
      x + (corner < 2 ? -SLOT_BAND : SLOT_BAND) / 2,
      edge[x] as number,
    ]);
  const outlines = chart.x.labels
    ? chart.xs.map(inSlot)
    : [[...pointsOf(chart, band.high, look), ...pointsOf(chart, band.low, look).reverse()]];
  return outlines.map((outline) => ({
    outline,
    color: style.color[look.theme],
    opacity: 0.15 * opacityOf(series, look),
  }));
}

function bars(bins: Bin[], { style, ys }: Series, { theme }: Look): Fill {
  const least = Math.max(...ys) * LEAST_BAR;
  const outline = bins.flatMap(({ from, to, runs }) => {
    if (runs === 0) return [];
    const [left, right] = [from + (to - from) * BAR_GAP, to - (to - from) * BAR_GAP];
    const height = Math.max(runs, least);
    return [left, left, right, right].map((x, corner) => [x, corner === 1 || corner === 2 ? height : 0]);
  });
  return { outline, color: style.color[theme], opacity: 0.85 };
}

/** The plot with its axes. Titles and legends are left to the page, or to `printOption`, which pads it for them. */
export function chartOption(chart: Chart, look: Look, padding = NO_PADDING): Option {
  const { fontSize, fontFamily } = look;
  const margins = marginsOf(chart, fontSize);
  const ink = INKS[look.theme];
  const room = (look.width - margins.left - margins.right) / fontSize;
  const slots = (described: Axis, most: number) => described.labels && { customValues: labelledSlots(described, most) };
  const columns = slots(chart.x, room / (0.55 * longestSlotLabel(chart.x) + 0.8));
  const axis = (described: Axis, ticks?: { customValues: number[] }) => ({
    name: described.title,
    nameLocation: "middle" as const,
    nameMoveOverlap: false,
    nameTextStyle: { color: ink.muted, fontSize, fontFamily },
    min: described.min,
    max: described.max,
    scale: true,
    axisLabel: {
      color: ink.muted,
      fontSize,
      fontFamily,
      margin: fontSize * 0.65,
      hideOverlap: true,
      ...ticks,
      formatter: (value: number) => tickLabel(value, described),
    },
  });
  const { histogram, heat, changes } = chart;
  const drawn = heat ? [] : chart.series;
  const lines = histogram ? [] : drawn.flatMap((each, order) => lineSeries(chart, each, order, look));
  const fills = drawn.flatMap((each) => (histogram ? bars(histogram.bins, each, look) : bandOf(chart, each, look)));
  const steps = look.width > fontSize * 45 ? [5, 4, 6] : [4, 5, 3];
  const interval = chart.x.min === 0 && chart.x.max && evenStep(chart.x.max, steps);
  const xAxis = {
    ...axis(chart.x, columns),
    nameGap: fontSize * 2.3,
    splitNumber: steps[0],
    ...(interval && { interval }),
    axisLine: { show: !heat, onZero: false, lineStyle: { color: ink.axis } },
    axisTick: { ...columns, show: true, length: fontSize * 0.3, lineStyle: { color: ink.axis } },
    splitLine: { show: false },
  };
  return {
    animation: false,
    grid: {
      top: margins.top + padding.top,
      right: margins.right + padding.right,
      bottom: margins.bottom + padding.bottom,
      left: margins.left + padding.left,
      outerBoundsMode: "none",
    },
    xAxis: chart.x.log ? { ...xAxis, type: "log" } : { ...xAxis, type: "value" },
    yAxis: {
      ...axis(chart.y, slots(chart.y, MOST_ROW_LABELS)),
      type: "value",
      nameGap: margins.left - fontSize * 1.3,
      splitNumber: 4,
      ...(chart.y.max === 1 && { interval: 0.25 }),
      ...(histogram && { minInterval: 1 }),
      axisLine: { show: false },
      axisTick: { show: false },
      splitLine: { show: !heat, lineStyle: { color: ink.grid } },
    },
    series: [
      ...lines,
      heat ? heatSeries(chart, heat, { fontSize, fontFamily, color: ink.muted }) : fillSeries(fills),
      ...(changes ? [changeSeries(changes, ink.axis, Math.max(1, Math.round(fontSize / 16)))] : []),
    ],
  };
}
