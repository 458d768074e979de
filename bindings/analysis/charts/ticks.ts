const ROUND_DIGITS = [1, 2, 2.5, 5];

function isRound(step: number): boolean {
  return Number.isInteger(step) && ROUND_DIGITS.includes(step / 10 ** Math.floor(Math.log10(step)));
}

/**
 * A round step that ends exactly at `max`, in one of these numbers of steps. Left to itself, ECharts would tick an axis
 * of 1,000 trials at 300, 600 and 900.
 */
export const evenStep = (max: number, counts: number[]): number | undefined =>
  counts.map((count) => max / count).find(isRound);
