/** The parts of the comparison: which learners meet which problems, and for how long. */
import type { AgentSpec } from "#engine";
import { drawProblems } from "./drawn.ts";
import {
  changingCells,
  longCells,
  type Problem,
  panelCells,
  priceCells,
  traps,
  uniformArms,
  unsolved,
} from "./problems.ts";

export type Learner = AgentSpec & { name: string };

export interface Part {
  id: string;
  title: string;
  problems(uniform: () => number): Problem[];
  learners: Learner[];
  /** A problem with a length of its own keeps that. */
  horizons: number[];
  /** It takes this multiple of the runs that are asked for. */
  shareOfRuns?: number;
  /** Its problems say more one by one than on average. */
  itemised?: boolean;
}

export const guard: Learner = { type: "sbl-guard", name: "SBL-Guard" };
export const ablation: Learner = { type: "sbl-guard", name: "SBL-Guard, trust 0", trust: 0 };
export const sblFe: Learner = { type: "sbl-fe", name: "SBL-FE" };
export const thompson: Learner = { type: "thompson", name: "Thompson" };
const imed: Learner = { type: "imed", name: "IMED" };

const sblFeWith = (c: number, lambda: number): Learner => ({
  type: "sbl-fe",
  name: `SBL-FE, c ${c}, λ ${lambda}`,
  c,
  lambda,
});

/** The best of `grid` at 2,000 trials. */
export const tuned = sblFeWith(0.18, 0.6);

const grid = [0.1, 0.18, 0.25, 0.35, 0.5, 0.9].flatMap((c) =>
  [0.03, 0.1, 0.3, 0.6, 0.8, 1].map((lambda) => sblFeWith(c, lambda)),
);
const softGrid = [0.01, 0.03, 0.3].map((temperature) => ({
  type: "sbl-fe-soft",
  name: `Soft SBL-FE, temperature ${temperature}`,
  temperature,
}));
/** What buys less regret beside an expert, at a price beside a bluffer. */
export const priceFamilies: Record<"trust" | "c", Learner[]> = {
  trust: [0, 0.3, 1, 3, 10, 100].map((trust) => ({ type: "sbl-guard", name: `SBL-Guard, trust ${trust}`, trust })),
  c: [0.1, 0.25, 0.5, 0.9, 2].map((c) => ({ type: "sbl-fe", name: `SBL-FE, c ${c}`, c })),
};
const trusting = priceFamilies.trust.filter(({ trust }) => trust !== 0.3);
export const tucb: Learner = { type: "tucb", name: "TUCB" };

export const pricePart: Part = {
  id: "price",
  title: "Beside an expert and beside a bluffer",
  problems: () => priceCells,
  learners: [...priceFamilies.trust, ...priceFamilies.c, tucb, thompson],
  horizons: [2000],
};

const fewRivals = [guard, ablation, sblFe, imed, thompson];

export const mainPart: Part = {
  id: "cells",
  title: "The 30 cells",
  problems: () => panelCells,
  learners: [
    guard,
    ablation,
    sblFe,
    tuned,
    { type: "sbl-fe-soft", name: "Soft SBL-FE" },
    imed,
    { type: "kl-ucb", name: "KL-UCB" },
    thompson,
  ],
  horizons: [200, 2000],
};

export const parts: Part[] = [
  mainPart,
  {
    id: "long",
    title: "Long horizons",
    problems: () => longCells,
    learners: [guard, thompson],
    horizons: [10_000, 100_000, 1_000_000],
    shareOfRuns: 0.2,
    itemised: true,
  },
  {
    id: "drawn",
    title: "Randomly drawn problems",
    problems: drawProblems,
    learners: fewRivals,
    horizons: [200, 2000],
    shareOfRuns: 0.5,
  },
  { id: "traps", title: "Traps", problems: () => traps, learners: [guard, thompson], horizons: [2000], itemised: true },
  {
    id: "unsolved",
    title: "A task that stays unsolved",
    problems: () => unsolved,
    learners: [guard, ablation, thompson],
    horizons: [100_000],
    shareOfRuns: 0.2,
    itemised: true,
  },
  {
    id: "uniform",
    title: "Alone on uniform arms",
    problems: () => uniformArms,
    learners: [guard, imed, thompson],
    horizons: [1000],
    shareOfRuns: 100,
    itemised: true,
  },
  { id: "changing", title: "Changing worlds", problems: () => changingCells, learners: fewRivals, horizons: [1500] },
  pricePart,
  {
    id: "frontier",
    title: "What more trust gains on the 30 cells",
    problems: () => panelCells,
    learners: [...trusting, sblFe, thompson],
    horizons: [200, 2000],
  },
  {
    id: "frontier",
    title: "What more trust risks in the shorter traps",
    problems: () =>
      traps.filter(
        ({ society, settings = {} }) => society.length === 1 && !settings.rewards && (settings.trials ?? 0) <= 20_000,
      ),
    learners: [...trusting, thompson],
    horizons: [2000],
  },
  {
    id: "tuning",
    title: "SBL-FE over its parameters, on the 30 cells",
    problems: () => panelCells,
    learners: [guard, sblFe, ...grid, ...softGrid, thompson],
    horizons: [200, 2000],
    shareOfRuns: 0.1,
  },
];
