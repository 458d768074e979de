/** What the article says of the paper's claims. A test checks each statement against the ledger's verdicts. */
import type { ClaimSettings, Verdict } from "#analysis";

/** The two sides of the claim's check with this index, as text. They are dots until the runs are in. */
export type Numbers = (check: number) => { ours: string; theirs: string };

export interface Statement {
  /** Its id in the ledger. */
  claim: string;
  verdict: Verdict;
  /** The verdicts of single checks, by index, where the words lean on them. */
  checks?: Record<number, Verdict>;
  settings?: Partial<ClaimSettings>;
  say(numbers: Numbers): string;
}

const [YES, NO, UNSURE] = ["reproduced", "not-reproduced", "inconclusive"] as const;
const quickDecay = { epsilonDecay: 0.99 };

/** By the exhibit that they follow. */
export const statements = {
  fig3: [
    {
      claim: "expert-helps",
      verdict: YES,
      say: (n) =>
        `An expert helps: SBL-FE’s regret is ${n(0).ours}, against ${n(0).theirs} for Thompson sampling alone.`,
    },
    {
      claim: "useless-agents-ignored",
      verdict: YES,
      say: (n) => `A random agent or an opponent costs it nothing: ${n(0).ours} and ${n(1).ours}.`,
    },
    {
      claim: "suboptimal-ignored",
      verdict: NO,
      say: (n) =>
        `The paper has it soon ignoring a suboptimal agent too. In our runs its regret climbs to ${n(0).ours}.`,
    },
  ],
  fig4: [
    {
      claim: "learners-help",
      verdict: YES,
      say: (n) =>
        `Another beginner is worth watching: regret falls from ${n(0).theirs} to ${n(0).ours} beside a Thompson learner, and to ${n(1).ours} beside UCB.`,
    },
    {
      claim: "epsilon-greedy-helps",
      verdict: NO,
      say: (n) =>
        `The paper reports a gain from an ε-greedy learner too. With the decay that it prints, we find none: ${n(0).ours}.`,
    },
    {
      claim: "epsilon-greedy-helps",
      verdict: YES,
      settings: quickDecay,
      say: (n) =>
        `With a decay of ${quickDecay.epsilonDecay}, which departs from the paper’s text, it settles sooner and the reported gain appears: ${n(0).ours}.`,
    },
  ],
  fig5: [
    {
      claim: "poor-agents-unselected",
      verdict: YES,
      say: (n) =>
        `Useless agents are passed over. At trial 200 the opponent is selected in ${n(0).ours} of runs, and the random agent in ${n(1).ours}.`,
    },
    {
      claim: "tracks-change",
      verdict: YES,
      say: (n) =>
        `It changes its mind: ${n(0).ours} of runs follow the worsening agent at trial 50, and ${n(1).ours} follow the improving one at the end.`,
    },
  ],
  fig6: [
    {
      claim: "subsets-no-use-to-rivals",
      verdict: YES,
      say: (n) =>
        `TUCB and OUCB gain nothing here: ${n(0).ours} and ${n(1).ours} at trial 200, against ${n(0).theirs} for UCB alone.`,
    },
    {
      claim: "subsets-help-early",
      verdict: NO,
      say: (n) => `The paper has SBL-FE gaining markedly by then. We find ${n(0).ours}, against ${n(0).theirs} alone.`,
    },
    {
      claim: "subsets-help-early",
      verdict: YES,
      settings: quickDecay,
      say: (n) =>
        `Again, departing from the text with a decay of ${quickDecay.epsilonDecay} brings the gain back: ${n(0).ours} at trial 200.`,
    },
  ],
  fig7: [
    {
      claim: "crowd-does-not-distract",
      verdict: YES,
      say: (n) =>
        `The crowd makes no difference to SBL-FE: ${n(0).ours} with it, and ${n(0).theirs} with the expert alone.`,
    },
    {
      claim: "crowd-defeats-rivals",
      verdict: YES,
      say: (n) => `It drowns out the expert for the others, who end at ${n(0).ours} (TUCB) and ${n(1).ours} (OUCB).`,
    },
  ],
  fig8: [
    {
      claim: "two-arms-random-ignored",
      verdict: YES,
      say: (n) =>
        `A random agent does no harm: ${n(0).ours} against ${n(0).theirs} alone, at a gap of 0.1 and 10,000 trials.`,
    },
    {
      claim: "two-arms-opponent-ignored",
      verdict: NO,
      say: (n) =>
        `The paper says the same of an opponent, but there we find ${n(0).ours}. With two arms, the worst is also the second best.`,
    },
  ],
  fig9: [
    {
      claim: "noise-does-no-harm",
      verdict: YES,
      say: (n) =>
        `A blurred expert does no harm: even at noise 0.5, regret is ${n(2).ours} against ${n(2).theirs} alone.`,
    },
    {
      claim: "noise-keeps-gain",
      verdict: NO,
      checks: { 0: YES, 1: NO },
      say: (n) =>
        `The paper calls the gain robust. Some of it survives noise 0.1 (${n(0).ours}), but next to none survives 0.3 (${n(1).ours}).`,
    },
  ],
  "long-run": [
    {
      claim: "converges",
      verdict: UNSURE,
      checks: { 0: YES, 1: UNSURE, 2: YES, 3: YES },
      say: (n) =>
        `Most runs do get out. At trial 100,000 beside a suboptimal agent, ${n(1).ours} play the best arm, though so few runs cannot show that nearly all will.`,
    },
    {
      claim: "logarithmic-regret",
      verdict: UNSURE,
      checks: { 0: YES, 1: UNSURE, 2: YES, 3: YES },
      say: () =>
        "Ten times the trials less than double its regret in three of the four societies tested, as a logarithm would. Beside the suboptimal agent, these runs cannot tell.",
    },
  ],
} satisfies Record<string, Statement[]>;
