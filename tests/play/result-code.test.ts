import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOST_PASTED_CHARACTERS, readCodes } from "../../www/ui/classroom/read-codes.ts";
import { GAME_LIMITS } from "../../www/ui/game/game.ts";
import { TICKETS, writeCode } from "../../www/ui/game/result-code.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const results = fc.record(
  {
    game: fc.integer({ min: 1, max: 4095 }),
    regret: fc.integer({ min: 0, max: GAME_LIMITS.regret * 100 }).map((hundredths) => hundredths / 100),
    guessedRight: fc.boolean(),
    usedHint: fc.boolean(),
    ticket: fc.integer({ min: 0, max: TICKETS - 1 }),
  },
  { noNullPrototype: true },
);
const sample = { game: 3, regret: 7.35, guessedRight: true, usedHint: false, ticket: 12345 };
const code = writeCode(sample);

test("the version-1 codes in a saved chat still open", () => {
  const chat = readFileSync(new URL("../fixtures/result-codes-v1.txt", import.meta.url), "utf8");
  expect(readCodes(chat)).toEqual({
    results: [
      { game: 2, regret: 0, guessedRight: true, usedHint: false, ticket: 1 },
      { game: 3, regret: 7.35, guessedRight: true, usedHint: false, ticket: 12345 },
      { game: 4095, regret: 1300, guessedRight: false, usedHint: true, ticket: 32767 },
    ],
    repeats: 1,
    rejected: [{ line: 6, text: "SB1-7K2M-9QX", reason: "mistyped or cut short" }],
  });
});

describe("a code as chats and thumbs leave it", () => {
  test.each(
    Object.entries({
      "lower case": code.toLowerCase(),
      "no hyphens": code.replaceAll("-", ""),
      spaces: code.replaceAll("-", " "),
      "spaced dashes": code.replaceAll("-", " – "),
      "non-breaking hyphens": code.replaceAll("-", "\u2011"),
      "Markdown escapes": `_${code.replaceAll("-", "\\-")}_`,
      "wrapped in a quoted e-mail": `> ${code.slice(0, 9)}\r\n> ${code.slice(9)}`,
      "letters for digits": code.replaceAll("0", "O").replaceAll("1", "l"),
      "invisible marks": `\u200e${[...code].join("\u200b")}`,
      "full-width letters": code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
      "glued to a name and a time": `Student${code}10:42`,
      "an 8 for the B": code.replace("SB1", "S81"),
      "no version": code.replace("SB1", "SB"),
      "no mark": `mine is ${code.slice(4)}!`,
      "a colon": code.replace("-", ": "),
      "in JSON": JSON.stringify({ text: `mine:\n${code}` }),
    }),
  )("%s", (_, text) => expect(readCodes(text)).toEqual({ results: [sample], repeats: 0, rejected: [] }));
});

test.each([
  "SB1 00B0-0G0C-HARZ",
  "S81-00B0-0G0C-HARZ",
  "SB-00B0-0G0C",
  "SB1: 00B0",
  "sb1 00b0 0g0c-har",
  "00B0-0G0C-HARZ",
])("the near miss %s is listed", (text) =>
  expect(readCodes(`hello\nStudent: ${text}`).rejected).toMatchObject([{ line: 2, text }]),
);

test("with any one slip, anywhere, a code is either counted rightly or listed", () => {
  const slip = fc.tuple(fc.nat(17), fc.nat(1), fc.constantFrom("", ..."08B5SXL -:/"));
  fc.assert(
    fc.property(results, slip, (result, [at, removed, added]) => {
      const { results, rejected } = readCodes(
        `Student: ${[...writeCode(result)].toSpliced(at, removed, added).join("")}`,
      );
      if (results.length > 0) expect(results).toEqual([result]);
      else expect(rejected).not.toEqual([]);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test("a false start does not swallow the code after it", () => {
  expect(readCodes(`SB1-${code}`).results).toEqual([sample]);
});

test("chatter is not taken for damaged codes", () => {
  const chatter =
    "My USB3-cable broke. Is SBL-FE on the exam? Room SB1 then. ISBN 978-3-16-148410-0, SB2." +
    " SBL has 500 runs, SBL-FE 2nd. well-done-team, 1234-5678-9012, 123e4567-e89b-12d3-a456-426614174000";
  expect(readCodes(chatter)).toEqual({ results: [], repeats: 0, rejected: [] });
});

test("a later version is named, and the rest of the batch is kept", () => {
  const { results, rejected } = readCodes(`${code.replace("SB1", "SB3")}\n${code}`);
  expect(results).toEqual([sample]);
  expect(rejected).toMatchObject([{ line: 1, reason: expect.stringContaining("version 3") }]);
});

test("too long a paste is refused", () => {
  expect(() => readCodes("x".repeat(MOST_PASTED_CHARACTERS + 1))).toThrow(/limit of 2,000,000/);
});

test("every batch survives any clutter between its codes", () => {
  const batches = fc.uniqueArray(fc.tuple(results, fc.string({ unit: "binary" })), {
    selector: ([each]) => each.ticket,
  });
  const survives = (batch) => {
    const text = batch.map(([result, clutter]) => `${clutter} ${writeCode(result)} `).join("");
    expect(readCodes(text).results).toEqual(batch.map(([result]) => result));
  };
  fc.assert(fc.property(batches, survives), SEEDED);
});

test("one wrong letter, or two neighbours swapped, is reported and never misread", () => {
  const letter = fc.constantFrom(..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ");
  fc.assert(
    fc.property(results, fc.integer({ min: 0, max: 11 }), letter, fc.boolean(), (result, at, wrong, swap) => {
      const letters = [...writeCode(result).slice(3).replaceAll("-", "")];
      const slipped =
        swap && at > 0 ? letters.toSpliced(at - 1, 2, letters[at], letters[at - 1]) : letters.with(at, wrong);
      fc.pre(String(slipped) !== String(letters));
      const batch = readCodes(`SB1${slipped.join("").replace(/..../g, "-$&")}`);
      expect([batch.results.length, batch.rejected.length]).toEqual([0, 1]);
    }),
    SEEDED,
  );
});

test("any text is read without an error, and what it yields can be written again", () => {
  const pieces = fc.oneof(
    fc.constantFrom("SB", "sb1", "SB1-", "-", " ", "\n", "\r", "0000", "ſ", "\ud800", code, code.slice(0, 9)),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const { results, repeats } = readCodes(parts.join(""));
      expect(repeats).toBeGreaterThanOrEqual(0);
      if (parts.includes(code)) expect(results).toContainEqual(sample);
      expect(readCodes(results.map(writeCode).join("\n")).results).toEqual(results);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test("a mistyped code is quoted whole, and anything longer says that it is cut", () => {
  const mistyped = "SB2-000008-465T55-GJ01CS-RSVRNS-MM90YX";
  const [short, long] = readCodes(`${mistyped}\n${mistyped}${"-A1B2C3".repeat(9)}`).rejected;
  expect(short.text).toBe(mistyped);
  expect(long.text).toMatch(/^SB2.{56}…$/);
});
