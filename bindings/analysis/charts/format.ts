import type { Interval } from "#engine";
import type { Axis } from "./chart.ts";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const precise = new Intl.NumberFormat("en", { maximumSignificantDigits: 10 });

/** Three significant digits, and every digit of the whole part. */
export const formatNumber = (value: number): string => (Math.abs(value) >= 100 ? whole : rounded).format(value);

/** For values that were chosen rather than measured, such as trials and ticks. */
export const formatExact = (value: number): string => precise.format(value);

/** The same with a true minus sign, for text that nobody will type back in. */
export const formatSigned = (value: number): string => formatExact(value).replace("-", "−");

export const formatValue = (value: number, axis: Axis): string =>
  axis.percent ? `${formatNumber(Math.round(value * 1000) / 10)}%` : formatNumber(value);

export const counted = (count: number, noun: string): string =>
  `${whole.format(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatDuration(seconds: number): string {
  const minutes = seconds / 60;
  if (seconds < 60) return counted(Math.ceil(seconds), "second");
  if (minutes < 90) return counted(Math.round(minutes), "minute");
  return minutes < 48 * 60 ? counted(Math.round(minutes / 60), "hour") : counted(Math.round(minutes / 1440), "day");
}

export const decimal = (value: number, digits = 2): string =>
  value
    .toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay: "negative" })
    .replace("-", "−");

const MOST_DECIMALS = 6;

/** The fewest decimals, from `least`, that tell two numbers apart. It is `least` for two that are all but equal. */
export function decimalsApart(a: number, b: number, least = 2): number {
  for (let digits = least; digits <= MOST_DECIMALS; digits++) {
    if (decimal(a, digits) !== decimal(b, digits)) return digits;
  }
  return least;
}

/** No regret is negative, so an interval that is cut off at 0 covers the true mean just as often. */
export const regretInterval = (interval: Interval): Interval => ({ ...interval, low: Math.max(0, interval.low) });

/** What follows a mean regret: "± 0.4", or "(0 to 75.5)" where that would reach below zero. */
export const formatReach = ({ mean, low, high }: Interval, digits: number): string =>
  low < 0 ? `(0 to ${decimal(high, digits)})` : `± ${decimal(high - mean, digits)}`;
