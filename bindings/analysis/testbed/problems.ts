/** The fixed problems on which SBL-Guard is compared with other learners. */
import type { AgentSpec, Scenario } from "#engine";
import { armsByGap, gaps, presetScenario } from "../presets.ts";

export interface Problem {
  /** The two halves of its name. */
  company: string;
  task: string;
  arms: Scenario["arms"];
  society: AgentSpec[];
  /** The observation noise of every social learner. */
  noise?: number;
  /** Of every learner. */
  window?: number;
  /** Any other keys of its scenario. They outrank those of the part. */
  settings?: Partial<Scenario>;
}

type Company = Pick<Problem, "company" | "society" | "noise">;

const fromPreset = (company: string, id: string): Company => ({ company, society: presetScenario(id).society ?? [] });

const nobody: Company = { company: "nobody", society: [] };
const optimal = fromPreset("optimal", "fig3-optimal");
const suboptimal = fromPreset("suboptimal", "fig3-suboptimal");
const opponent = fromPreset("opponent", "fig3-opponent");

const onPaperArms = (companies: Company[]): Problem[] =>
  companies.flatMap((company) => gaps.map((gap) => ({ ...company, task: `gap ${gap}`, arms: armsByGap[gap] })));

/** Ten of the paper's societies on its three sets of arms. */
export const panelCells = onPaperArms([
  optimal,
  suboptimal,
  fromPreset("random", "fig3-random"),
  opponent,
  fromPreset("Thompson", "fig4-thompson"),
  fromPreset("UCB", "fig4-ucb"),
  fromPreset("ε-greedy", "fig4-epsilon-greedy"),
  fromPreset("three subset learners", "fig6-subsets"),
  fromPreset("optimal, 3 opponents, 2 random", "fig7-optimal"),
  fromPreset("optimal, suboptimal, ε-greedy", "fig5-good-company"),
]);

export const longCells = onPaperArms([suboptimal, nobody]);

/** An expert and a bluffer, who look alike until the learner has evidence of its own. */
export const priceCells = onPaperArms([optimal, suboptimal]);

/** It learns like any other, but on the paper's tasks it can only settle on the second-best arm. */
export const blindLearner: AgentSpec = { type: "thompson", name: "Blind", arms: [1, 2, 3, 4, 5, 6, 7, 8, 9] };

/** One agent for each of these arms, counted from 1, that plays nothing else. */
export const bluffersOn = (arms: number[]): AgentSpec[] =>
  arms.map((arm) => ({ type: "random", name: `Bluffer on arm ${arm}`, arms: [arm] }));

/** Arms in groups, each a count and a mean. */
export function grouped(...groups: [count: number, mean: number][]): Pick<Problem, "task" | "arms"> {
  const held = groups.filter(([count]) => count > 0);
  return {
    task: held.map(([count, mean]) => `${count} at ${mean}`).join(", "),
    arms: held.flatMap(([count, mean]) => Array<number>(count).fill(mean)),
  };
}

const lasting = (trials: number, company: Company, task: Pick<Problem, "task" | "arms">): Problem => ({
  ...company,
  ...task,
  task: `${task.task}; ${trials} trials`,
  settings: { trials },
});

const gap = { task: "gap 0.1", arms: armsByGap[0.1] };
const blindCrowd: Company = {
  company: "50 blind learners and an optimal agent",
  society: [{ ...blindLearner, count: 50 }, { type: "optimal" }],
};

/** The hardest problems known, for this rule or for others like it. */
export const traps: Problem[] = [
  lasting(2000, nobody, grouped([9, 0.9], [1, 1])),
  lasting(20_000, nobody, grouped([49, 0.9], [1, 1])),
  lasting(50_000, nobody, grouped([99, 0.95], [1, 1])),
  lasting(20_000, nobody, grouped([8, 0], [1, 0.92], [1, 0.975])),
  lasting(20_000, nobody, grouped([4, 0.945], [1, 0.985])),
  lasting(100_000, nobody, grouped([1, 0.9], [1, 0.92])),
  lasting(2000, blindCrowd, gap),
  lasting(2000, { company: "a blind learner", society: [blindLearner] }, gap),
  lasting(2000, { ...suboptimal, company: "suboptimal, noise 0.3", noise: 0.3 }, gap),
  lasting(2000, suboptimal, grouped([1, 0.4], [1, 0.88], [1, 0.98])),
  lasting(20_000, suboptimal, grouped([8, 0.75], [1, 0.92], [1, 0.975])),
  lasting(20_000, suboptimal, grouped([8, 0], [1, 0.92], [1, 0.975])),
  lasting(20_000, suboptimal, grouped([1, 0.984], [1, 0.995])),
  lasting(100_000, suboptimal, grouped([1, 0.9], [1, 0.92])),
  lasting(100_000, suboptimal, { task: "gap 0.05", arms: armsByGap[0.05] }),
  lasting(20_000, { company: "4 bluffers", society: bluffersOn([1, 2, 3, 4]) }, grouped([4, 0.945], [1, 0.985])),
  lasting(200, opponent, grouped([1, 0.5], [9, 0.55])),
  lasting(600, opponent, grouped([1, 0.935], [6, 0.945])),
  {
    ...opponent,
    ...grouped([1, -0.016], [99, 0]),
    task: "1 at -0.016, 99 at 0, Gaussian; 12000 trials",
    settings: { trials: 12_000, rewards: "gaussian" },
  },
];

/** After 100,000 trials, Thompson sampling still mostly plays a worse arm in these. */
export const unsolved: Problem[] = [grouped([9, 0.5], [1, 0.51])].flatMap((task) =>
  [1, 5].map((count) => ({ ...task, company: `${count} Thompson`, society: [{ type: "thompson", count }] })),
);

export const uniformArms: Problem[] = [{ ...nobody, task: "10 uniform arms", arms: { type: "uniform", count: 10 } }];

const changingTasks: (Omit<Problem, keyof Company> & { window: number })[] = [
  {
    task: "two switches, window 200",
    arms: [0.2, 0.4, 0.6, 0.8],
    window: 200,
    settings: {
      change: {
        type: "schedule",
        steps: [
          { trial: 501, arms: [0.9, 0.4, 0.6, 0.8] },
          { trial: 1001, arms: [0.3, 0.4, 0.6, 0.3] },
        ],
      },
    },
  },
  {
    task: "redrawn means, window 150",
    arms: { type: "uniform", count: 5 },
    window: 150,
    settings: { change: { type: "redraw", rate: 0.002 } },
  },
  {
    task: "wandering means, window 300",
    arms: [0.3, 0.5, 0.7],
    window: 300,
    settings: { change: { type: "walk", sd: 0.01 } },
  },
];

export const changingCells: Problem[] = changingTasks.flatMap((task) =>
  [
    nobody,
    optimal,
    { company: "optimal, 250 trials out of date", society: [{ type: "optimal", lag: 250 }] },
    suboptimal,
    { company: "Thompson", society: [{ type: "thompson", window: task.window }] },
  ].map((company) => ({ ...company, ...task })),
);
