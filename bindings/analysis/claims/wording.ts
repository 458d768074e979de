/** The sentences that carry a check's test and its numbers. */
import type { Interval } from "#engine";
import { decimal, decimalsApart } from "../charts/format.ts";
import type { Bound, CheckResult, Estimate, Relation, Verdict } from "./claim.ts";
import { departure, type Reading, readings } from "./readings.ts";
import { type Audit, type Standing, variantOf } from "./standing.ts";

export const verdictLabels: Record<Verdict, string> = {
  reproduced: "Reproduced",
  "not-reproduced": "Not reproduced",
  inconclusive: "Inconclusive",
};

export const standingLabels: Record<Standing, string> = {
  every: "Holds under all",
  some: "Holds under some",
  none: "Holds under none",
  undecided: "Undecided",
};

/** It goes wherever verdicts are given. */
export const SCOPE_NOTE =
  "The verdicts come from an independent implementation. They test the paper’s sentences, and its plots were not available for comparison.";

/** Which readings give which verdict, unless they agree, and what the departure changes. It may be empty. */
export function splitText(audit: Audit, nameOf: (reading: Reading) => string): string {
  const groups = Object.entries(verdictLabels).flatMap(([verdict, label]) => {
    const names = readings.filter(({ id }) => variantOf(audit, id).verdict === verdict).map(nameOf);
    return names.length > 0 && names.length < readings.length ? [`${label}: ${names.join(", ")}.`] : [];
  });
  const { verdict } = variantOf(audit, departure.id);
  if (verdict !== audit.verdict)
    groups.push(`${verdictLabels[verdict]} with ${departure.label}, a departure from the text.`);
  return groups.join(" ");
}

const scaled = (kind: CheckResult["kind"], value: number) => (kind === "regret" ? value : 100 * value);

/** A regret or a share as the ledger prints it. */
export const formatQuantity = (kind: CheckResult["kind"], value: number, digits = 1): string =>
  decimal(scaled(kind, value), digits) + (kind === "regret" ? "" : "%");

/** It has the decimals that show on which side of each bound its ends lie. */
export function formatInterval(
  kind: CheckResult["kind"],
  { mean, low, high }: Interval,
  bounds: number[] = [],
): string {
  const apart = (end: number) => bounds.map((bound) => decimalsApart(scaled(kind, end), scaled(kind, bound), 1));
  const text = (value: number) => formatQuantity(kind, value, Math.max(1, ...apart(low), ...apart(high)));
  return `${text(mean)} (${text(low)} to ${text(high)})`;
}

const percent = (fraction: number): string =>
  fraction.toLocaleString("en", { style: "percent", maximumFractionDigits: 2 });
const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

type Wording = Pick<CheckResult, "test" | "found">;

export function describeRegrets(
  relation: Relation,
  margin: number,
  { left, right, bounds }: { left: Estimate; right: Estimate; bounds: Bound[] },
): Wording {
  const by = percent(margin);
  const phrases: Record<Relation, string> = {
    lower: `more than ${by} below`,
    higher: `more than ${by} above`,
    same: `within ${by} of`,
    "not-higher": `at most ${by} above`,
    "not-lower": `at most ${by} below`,
  };
  const [a, b] = [left, right].map(({ name, mean }) => `${formatQuantity("regret", mean)} for ${name}`);
  const judged = bounds.map(
    ({ side, factor, distance }) =>
      `The first must be ${side} ${formatQuantity("regret", factor * right.mean)} (${percent(factor)} of the second), ` +
      `and differs from that by ${formatInterval("regret", distance, [0])}.`,
  );
  return {
    test: `In regret, ${left.name} is ${phrases[relation]} ${right.name}.`,
    found: `Regret is ${a} against ${b}. ${judged.join(" ")}`,
  };
}

export function describeShares(
  { above, below }: { above?: number; below?: number },
  { left, right, difference }: Pick<CheckResult, "left" | "right" | "difference">,
): Wording {
  const quantity = right ? `${left.name}, less ${right.name},` : left.name;
  const sides = [above !== undefined && `above ${percent(above)}`, below !== undefined && `below ${percent(below)}`];
  const wanted = sides.filter(Boolean).join(" and ");
  const bounds = [above, below].filter((bound) => bound !== undefined);
  const parts = right ? `: ${formatQuantity("share", left.mean)} against ${formatQuantity("share", right.mean)}` : "";
  return {
    test: sentence(`${quantity} is ${wanted}`),
    found: sentence(
      `${quantity} is ${formatInterval("share", difference ?? left, bounds)}${parts}. It must be ${wanted}`,
    ),
  };
}
