/** The claims' verdicts as text for people. */
import type { Audit, CauseId, ClaimSettings, Finding, Standing, Variant } from "#analysis";
import { causes, departure, readings, SCOPE_NOTE, splitText, standingLabels, variantOf, variants } from "#analysis";
import { paragraph } from "./terminal.ts";

const VERDICTS = ["reproduced", "not-reproduced", "inconclusive"];
const INDENT = 18;

const checksText = ({ evidence, decisive }: Variant, inFull: boolean, indent: number): string[] =>
  (inFull ? evidence : evidence.slice(decisive, decisive + 1)).flatMap(({ where, test, found, verdict }) => [
    paragraph(`${where}: ${verdict}`, indent),
    paragraph(`Test: ${test}`, indent + 2),
    paragraph(`Found: ${found}`, indent + 2),
  ]);

function* heading(mark: string, { id, section, claim, caveat }: Finding, inFull: boolean): Generator<string> {
  yield `${mark.padEnd(INDENT)}${id} (${section})\n`;
  yield paragraph(claim, INDENT);
  if (inFull && caveat) yield paragraph(caveat, INDENT);
}

function* closing({ runs, seed, epsilonDecay, margin }: ClaimSettings, reading = ""): Generator<string> {
  yield paragraph(`Runs ${runs}, seed ${seed}, ${reading}epsilon decay ${epsilonDecay}, margin ${margin}.`);
  yield paragraph(SCOPE_NOTE);
}

export function* findingsText(findings: Finding[], settings: ClaimSettings, inFull: boolean): Generator<string> {
  for (const finding of findings) {
    yield* heading(finding.verdict, finding, inFull);
    yield* checksText(finding, inFull, INDENT + 2);
    yield "\n";
  }
  const counts = VERDICTS.map((kind) => `${findings.filter(({ verdict }) => verdict === kind).length} ${kind}`);
  yield paragraph(`${counts.join(", ")}. Brackets hold 95% intervals.`);
  yield* closing(settings, `reading ${settings.reading}, `);
}

function* causesText(audits: Audit[]): Generator<string> {
  for (const [cause, { title, summary }] of Object.entries(causes)) {
    const failing = audits.filter((audit) => audit.causes.includes(cause as CauseId));
    if (failing.length === 0) continue;
    yield paragraph(`${title}. ${summary}`);
    yield paragraph(`Fails under at least one reading: ${failing.map(({ id }) => id).join(", ")}`, 2);
    yield "\n";
  }
}

function* evidenceText(audit: Audit): Generator<string> {
  for (const { id } of variants) {
    yield paragraph(`${id}: ${variantOf(audit, id).verdict}`, INDENT + 2);
    yield* checksText(variantOf(audit, id), true, INDENT + 4);
  }
}

export function* auditsText(audits: Audit[], settings: ClaimSettings, inFull: boolean): Generator<string> {
  yield* causesText(audits);
  for (const audit of audits) {
    yield* heading(standingLabels[audit.holds].toLowerCase(), audit, inFull);
    const split = splitText(audit, ({ id }) => id);
    if (split) yield paragraph(split, INDENT + 2);
    if (inFull) yield* evidenceText(audit);
    yield "\n";
  }
  yield "Readings of the text, and of the early code:\n";
  for (const { id, summary } of readings) yield paragraph(`${id}: ${summary}`, 2);
  yield "A departure from the text, which is not counted:\n";
  yield paragraph(`${departure.id}: ${departure.summary}`, 2);
  const count = (standing: Standing) => audits.filter(({ holds }) => holds === standing).length;
  yield paragraph(
    `Reproduced under every reading: ${count("every")}. Under some: ${count("some")}. Under none: ${count("none")}. ` +
      `Undecided, which more runs could change: ${count("undecided")}. ` +
      (inFull ? "Brackets hold 95% intervals." : "Name a claim to see its evidence."),
  );
  yield* closing(settings);
}
