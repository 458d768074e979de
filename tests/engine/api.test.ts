import { expect, test } from "vitest";
import { simulate } from "../../bindings/api/node.ts";

const scenario = { runs: 2, trials: 3, arms: [0, 1], society: [{ type: "recorded", recording: "a" }] };
const replay = (a) => simulate(scenario, { workers: 1, attachments: { recordings: { a } } });

test("a recording is any list of arm numbers", async () => {
  for (const choices of [[1, 2, 1], Int16Array.of(1, 2, 1), Float64Array.of(1, 2, 1)]) {
    expect((await replay(choices)).society[0].finalRegret).toEqual([2, 2]);
  }
});

test("outcomes are plain data, whether partial or whole", async () => {
  const sweep = { path: "arms[0]", values: [0, 0.5] };
  const swept = {
    runs: 3,
    trials: 9,
    arms: [0, 1],
    society: [{ type: "optimal" }],
    learners: [{ type: "sbl-fe" }],
    sweep,
  };
  const partials = [];
  const whole = await simulate(swept, { workers: 1, onProgress: ({ outcome }) => partials.push(outcome()) });
  expect(partials).toStrictEqual([undefined, whole]);
  expect(JSON.parse(JSON.stringify(whole))).toStrictEqual(whole);
});

test.each([[["A", "B", "A"]], [[1.5, 2, 1]], [[65_537]], ["121"], [undefined]])("%j is no recording", (choices) =>
  expect(replay(choices)).rejects.toThrow('the recording "a" must list arm numbers'),
);

test("a misplaced argument is named, not ignored", async () => {
  await expect(simulate(scenario, { runs: 50 })).rejects.toThrow('unknown option "runs"');
  await expect(simulate()).rejects.toThrow("expected a scenario");
  await expect(simulate(scenario, { attachments: { rules: { r() {} } } })).rejects.toThrow("text of a module");
});
