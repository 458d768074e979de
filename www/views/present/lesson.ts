/** The ready lesson. Every scene has a fixed seed, so it plays in class as it did in rehearsal. */

import type { ChartOptions, Style } from "#analysis";
import { DISTANT_STYLES, presetScenario } from "#analysis";
import type { Scenario } from "#engine";
import type { Aspect } from "#ui/classroom/ClassResults.tsx";

export type Scene = { title: string } & (
  | { kind: "invitation"; level: number; lines: string[] }
  | { kind: "class"; opening: Aspect }
  | { kind: "replay"; level: number; seed: number; lines: string[] }
  | {
      kind: "figure";
      scenario: Scenario;
      /** `standings` sets the learners' final regrets on one axis, as the class's were. */
      options: ChartOptions | "standings";
      /** By name, for a curve whose usual look is too like another's from the back of a room. */
      styles?: Record<string, Style>;
      /** With a question, the chart and the answer wait for the next click. */
      question?: string;
      answer?: string;
    }
);

/** Two curves are as many as a room can follow. */
const duel = (preset: string): Scenario => ({
  ...presetScenario(preset),
  learners: [{ type: "sbl-fe" }, { type: "thompson", name: "Thompson, learning alone" }],
});

export const lesson: Scene[] = [
  {
    kind: "invitation",
    title: "Which arm pays best?",
    level: 1,
    lines: ["Four arms, each with a hidden chance of a coin.", "Scan the code to play.", "Stop at the reveal."],
  },
  {
    kind: "figure",
    title: "Learning alone has a price",
    scenario: {
      ...presetScenario("fig3-optimal"),
      title: "Learning alone",
      society: [],
      learners: [{ type: "thompson" }, { type: "epsilon-greedy", name: "Explores at random", epsilon: 0.1, decay: 1 }],
    },
    options: { kind: "regret" },
    styles: { "Explores at random": DISTANT_STYLES.amber },
    question:
      "Ten arms. One player explores at random a tenth of the time. The other, Thompson sampling, pulls each arm as often as it believes that arm is best. Whose regret levels off?",
    answer: "Exploring at a fixed rate costs for ever. Thompson sampling explores less as it grows sure.",
  },
  {
    kind: "invitation",
    title: "Now you have company",
    level: 2,
    lines: [
      "You see their choices, never their rewards.",
      "Play levels 2 to 5.",
      "Post your result codes in the chat.",
    ],
  },
  { kind: "class", title: "How did we do?", opening: "regret" },
  {
    kind: "replay",
    title: "SBL-FE takes your seat",
    level: 4,
    seed: 1,
    lines: [
      "It scores everyone, itself included, by free energy.",
      "The score is low for a player who is steady, and whose choices fit its own rewards.",
      "It follows the lowest.",
    ],
  },
  {
    kind: "figure",
    title: "Beside an expert",
    scenario: duel("fig3-optimal"),
    options: { kind: "regret" },
    question: "One other player always pulls the best arm. Nobody says so. How much regret can watching save?",
    answer:
      "Watching saves more than half the regret. Once its own rewards agree with the expert, SBL-FE all but stops exploring.",
  },
  {
    kind: "figure",
    title: "Beside someone sure and wrong",
    scenario: duel("fig3-suboptimal"),
    options: "standings",
    question: "Now the other player always pulls the second-best arm. Does SBL-FE see through it?",
    answer:
      "SBL-FE usually sees through it. But some runs lock on to the wrong arm, and on average it does worse than learning alone.",
  },
  {
    kind: "figure",
    title: "When the expert changes",
    scenario: presetScenario("fig5-p-optimal"),
    options: { kind: "selection" },
    styles: { Improving: DISTANT_STYLES.green },
    question:
      "One player starts perfect and decays into chance. Another does the reverse. Whom does SBL-FE follow, and when?",
    answer:
      "It follows the one who worsens, then itself, then the one who improves. It remembers only recent choices, so trust can move.",
  },
  { kind: "class", title: "Who learns like this?", opening: "models" },
  {
    kind: "figure",
    title: "If there is time: the arms change",
    scenario: duel("change-switch"),
    options: { kind: "regret-per-trial" },
    question:
      "Halfway through, the worst arm becomes the best. Your favourite pays as well as ever, but an expert moves at once. Who finds the new arm?",
    answer:
      "SBL-FE nearly always finds the new best arm. Alone, Thompson sampling is on it less than half the time, even at the end.",
  },
];
