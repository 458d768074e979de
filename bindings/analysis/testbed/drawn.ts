/** Problems drawn at random, so that no learner can lean on the paper's arms. */
import type { AgentSpec } from "#engine";
import type { Problem } from "./problems.ts";

const ARM_COUNTS = [2, 3, 5, 10, 20, 50];
const NOISES = [0, 0, 0.1, 0.3];

const alone = (type: string): [string, AgentSpec[]] => [type, [{ type }]];

const COMPANIES: [name: string, society: AgentSpec[]][] = [
  ...["optimal", "suboptimal", "random", "opponent", "p-optimal", "thompson", "ucb", "epsilon-greedy"].map(alone),
  ["wrong majority", [{ type: "optimal" }, { type: "suboptimal", count: 3 }]],
  ["mixed crowd", ["thompson", "suboptimal", "opponent", "random", "epsilon-greedy"].map((type) => ({ type }))],
];

/** Each turns a uniform number into a mean. */
const SPREADS: [name: string, mean: (uniform: number) => number][] = [
  ["any", (uniform) => uniform],
  ["low", (uniform) => 0.2 * uniform],
  ["middling", (uniform) => 0.3 + 0.4 * uniform],
];

/** Every company on every count of arms, each with means and noise of its own. */
export function drawProblems(uniform: () => number): Problem[] {
  const pick = <Item>(items: Item[]) => items[Math.floor(uniform() * items.length)] as Item;
  return COMPANIES.flatMap(([company, society]) =>
    ARM_COUNTS.map((count) => {
      const [spread, mean] = pick(SPREADS);
      const noise = pick(NOISES);
      let arms: number[];
      // Equal arms would leave no regret to compare.
      do arms = Array.from({ length: count }, () => Math.round(1000 * mean(uniform())) / 1000);
      while (new Set(arms).size === 1);
      return {
        company: noise > 0 ? `${company}, noise ${noise}` : company,
        task: `${count} arms, ${spread} means`,
        arms,
        society,
        noise,
      };
    }),
  );
}
