/** Finding result codes in a pasted chat. */
import { remainderOf } from "../game/code-letters.ts";
import { type Coded, RECORD_SHAPE, RESULT_SHAPE, readRecord, readResult, writeCode } from "../game/result-code.ts";
import { nearMissesIn } from "./near-misses.ts";

export interface Rejected {
  line: number;
  text: string;
  reason: string;
}

export interface Batch {
  results: Coded[];
  repeats: number;
  rejected: Rejected[];
}

export const MOST_PASTED_CHARACTERS = 2_000_000;

/** Chats and keyboards turn hyphens into dashes, escape them, put spaces around them and wrap lines at them. */
const GAP = String.raw`[^\p{L}\p{N}]{0,6}`;

interface Format {
  version: string;
  shape: typeof RESULT_SHAPE;
  read(letters: string): Coded | undefined;
  /** Captures the mark and the groups that follow it. It only looks ahead, so a false start hides no code. */
  marked: RegExp;
  /** Captures the groups after a wrong or missing mark, which their check can vouch for. */
  unmarked: RegExp;
  group: RegExp;
}

function formatOf(version: string, digit: string, shape: Format["shape"], read: Format["read"]): Format {
  const group = `${GAP}([0-9A-Z]{${shape.letters}})`;
  const groups = `((?:${group}){${shape.least},${shape.most}})`;
  const marked = new RegExp(`(?=(SB ?${digit})${groups})`, "giu");
  const unmarked = new RegExp(`^(?:.{1,4}[^0-9A-Z])?${groups}$`, "iu");
  return { version, shape, read, marked, unmarked, group: new RegExp(group, "giu") };
}

const FORMATS = [formatOf("1", "[1IL]", RESULT_SHAPE, readResult), formatOf("2", "2", RECORD_SHAPE, readRecord)];
/** Room for any level's code, so that a student's slip is in the quote. */
const LONGEST_QUOTE = 60;
const quoted = (miss: string) => (miss.length > LONGEST_QUOTE ? `${miss.slice(0, LONGEST_QUOTE - 1)}…` : miss);

interface Found {
  from: number;
  to: number;
  result: Coded;
}

/** The code that the groups begin with, and where it ends, since the words after a code can look like groups too. */
function codeIn(groups: string, { group, shape, read }: Format): { result: Coded; length: number } | undefined {
  let letters = "";
  let remainder = 0;
  for (const match of groups.matchAll(group)) {
    const next = (match[1] as string).toUpperCase();
    letters += next;
    remainder = remainderOf(next, remainder);
    const result = remainder === 0 && letters.length >= shape.least * shape.letters && read(letters);
    if (result) return { result, length: match.index + match[0].length };
  }
  return undefined;
}

function wholeCodes(text: string): Found[] {
  const found = FORMATS.flatMap((format) =>
    [...text.matchAll(format.marked)].flatMap(({ index, 1: mark = "", 2: groups = "" }) => {
      const code = codeIn(groups, format);
      return code ? { from: index, to: index + mark.length + code.length, result: code.result } : [];
    }),
  );
  return found.sort((a, b) => a.from - b.from);
}

/** Keeps the lines as they are. */
function blanked(text: string, found: Found[]): string {
  const parts = found.map(({ from, to }, at) => {
    const done = found[at - 1]?.to ?? 0;
    return text.slice(done, from) + text.slice(Math.max(done, from), to).replace(/[^\r\n]/g, " ");
  });
  return parts.join("") + text.slice(found.at(-1)?.to ?? 0);
}

/** The result that a near miss still holds, or else what is wrong with it. */
function judge(miss: string): Coded | string {
  const version = /^SB(\d{1,3})(?![0-9A-Z])/i.exec(miss)?.[1];
  if (version && !FORMATS.some((format) => format.version === version))
    return `version ${version}, which this release cannot read`;
  const codes = FORMATS.flatMap((format) => codeIn(format.unmarked.exec(miss)?.[1] ?? "", format) ?? []);
  return codes[0]?.result ?? "mistyped or cut short";
}

/** Finds the codes in any text. Throws a `RangeError` for more than `MOST_PASTED_CHARACTERS`. */
export function readCodes(pasted: string): Batch {
  if (pasted.length > MOST_PASTED_CHARACTERS) {
    throw new RangeError(`That is more than the limit of ${MOST_PASTED_CHARACTERS.toLocaleString("en")} characters.`);
  }
  const text = pasted.normalize("NFKD").replace(/\p{Cf}/gu, "");
  const whole = wholeCodes(text);
  const found = whole.map(({ result }) => result);
  const rejected: Rejected[] = [];
  for (const [at, line] of blanked(text, whole)
    .split(/\r\n?|\n/)
    .entries()) {
    for (const miss of nearMissesIn(line)) {
      const verdict = judge(miss);
      if (typeof verdict !== "string") found.push(verdict);
      else rejected.push({ line: at + 1, text: quoted(miss), reason: verdict });
    }
  }
  const results = [...new Map(found.map((result) => [writeCode(result), result])).values()];
  return { results, repeats: found.length - results.length, rejected };
}
