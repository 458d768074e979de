/** Runs one part at one horizon, and scores its learners. The engine computes every mean and interval. */
import {
  type Engine,
  type Interval,
  type JobOptions,
  type Result,
  type Scenario,
  type Simulator,
  together,
} from "#engine";
import { ablation, type Learner, type Part, sblFe, thompson } from "./parts.ts";
import type { Problem } from "./problems.ts";

/** With fewer, a learner could have no regret at all in a cell, and so no ratio. */
export const FEWEST_RUNS = 20;
export const defaultPanelSettings = { runs: 1000, seed: 7000 };
export type PanelSettings = typeof defaultPanelSettings;

export interface Cell extends Pick<Problem, "company" | "task"> {
  part: string;
  /** Repeats the cell in the Lab or with `run`. */
  scenario: Scenario & { runs: number; trials: number; learners: Learner[] };
}

export interface MeasuredCell extends Cell {
  /** By learner. */
  regret: Interval[];
  overThompson: Interval[];
}

export interface Score {
  learner: string;
  /** Geometric means over the cells of the ratio of mean regrets. Each needs its rival, and equal runs in all cells. */
  overSblFe?: Interval;
  overNoTrust?: Interval;
  overThompson?: Interval;
  /** Its largest ratio to Thompson sampling, and the index of that cell. */
  worst: { ratio: number; cell: number };
}

export interface Comparison {
  part: string;
  title: string;
  /** Undefined where they differ between the cells. */
  trials: number | undefined;
  runs: number | undefined;
  scores: Score[];
  cells: MeasuredCell[];
}

export interface CompareOptions extends Pick<JobOptions, "signal" | "priority"> {
  onCell?: ((cell: MeasuredCell, index: number) => void) | undefined;
  /** Told of each further batch of runs, in the units of `workOf`. */
  onWork?: ((work: number) => void) | undefined;
}

/** Roughly in proportion to the time that one run takes. */
export function workOf({ arms, trials, learners, society = [] }: Cell["scenario"]): number {
  const members = society.reduce((sum, { count = 1 }) => sum + count, 0);
  return trials * (10 + (Array.isArray(arms) ? arms.length : 10)) * (learners.length + members / 2);
}

const runsOf = ({ shareOfRuns = 1 }: Part, runs: number) => Math.max(FEWEST_RUNS, Math.round(runs * shareOfRuns));

/** Each cell has a seed of its own, so that one lucky stream of rewards cannot move them all. */
export function cellsOf(engine: Engine, part: Part, trials: number, { runs, seed }: PanelSettings): Cell[] {
  const isSocial = ({ type }: Learner) =>
    engine.catalogue.agents.some((agent) => agent.type === type && agent.family === "social");
  const problems = part.problems(engine.uniforms(seed));
  return problems.map(({ company, task, arms, society, noise, window, settings }, index) => ({
    part: part.id,
    company,
    task,
    scenario: {
      version: 1,
      title: `Beside ${company}; ${task}`,
      seed: seed + index,
      runs: runsOf(part, runs),
      trials,
      arms,
      society,
      ...settings,
      learners: part.learners.map((each) => ({
        ...each,
        ...(window && { window }),
        ...(noise && isSocial(each) && { observationNoise: noise }),
      })),
    },
  }));
}

/** One learner's final regrets in one cell. */
interface Sample {
  values: ArrayLike<number>;
  regret: Interval;
}

/**
 * The interval is the delta method's: to first order, ln mean moves by the mean's change over the mean. A learner with
 * no regret in any run leaves it unbounded.
 */
function geometricRatio(engine: Engine, above: Sample[], below: Sample[]): Interval {
  if (above[0] === below[0]) return { mean: 1, low: 1, high: 1 };
  const terms = [above, below].flatMap((samples) =>
    samples.map((sample) => ({ ...sample, weight: (samples === above ? 1 : -1) / samples.length })),
  );
  if (terms.some(({ regret }) => regret.mean === 0)) {
    const mean = terms.reduce((product, { weight, regret }) => product * regret.mean ** weight, 1);
    return { mean: Number.isNaN(mean) ? 1 : mean, low: 0, high: Number.POSITIVE_INFINITY };
  }
  const logRatio = engine.contrast(terms.map(({ weight, regret }) => ({ weight, values: [Math.log(regret.mean)] })));
  const error = engine.contrast(terms.map(({ weight, regret, values }) => ({ weight: weight / regret.mean, values })));
  const at = (offset: number) => Math.exp(logRatio.mean + offset);
  return { mean: at(0), low: at(error.low), high: at(error.high) };
}

const RIVALS = { overSblFe: sblFe, overNoTrust: ablation, overThompson: thompson };

function sharedBy(cells: Cell[], key: "trials" | "runs"): number | undefined {
  const [first, ...others] = new Set(cells.map(({ scenario }) => scenario[key]));
  return others.length === 0 ? first : undefined;
}

function scoresOf(engine: Engine, learners: Learner[], cells: MeasuredCell[], byCell: Sample[][]): Score[] {
  const columnOf = (at: number) => byCell.map((samples) => samples[at] as Sample);
  const comparable = sharedBy(cells, "runs") !== undefined;
  const rivals = Object.entries(RIVALS).filter(([, rival]) => comparable && learners.includes(rival));
  return learners.map(({ name }, at) => {
    const over = (rival: Learner) => geometricRatio(engine, columnOf(at), columnOf(learners.indexOf(rival)));
    const ratios = cells.map(({ overThompson }) => (overThompson[at] as Interval).mean);
    const ratio = Math.max(...ratios);
    return {
      learner: name,
      ...Object.fromEntries(rivals.map(([key, rival]) => [key, over(rival)])),
      worst: { ratio, cell: ratios.indexOf(ratio) },
    };
  });
}

/** Rejects with a `ScenarioError` for a bad seed or count of runs, and with the signal's reason on an abort. */
export async function compare(
  simulator: Simulator,
  part: Part,
  trials: number,
  settings: PanelSettings,
  { signal, priority, onCell, onWork }: CompareOptions = {},
): Promise<Comparison> {
  const { engine } = simulator;
  const measure = (cell: Cell, index: number) => async (signal: AbortSignal) => {
    let counted = 0;
    const { learners } = (await simulator.simulate(cell.scenario, {
      signal,
      measures: [],
      priority,
      onProgress: ({ runs }) => {
        onWork?.((runs - counted) * workOf(cell.scenario));
        counted = runs;
      },
    })) as Result;
    const samples = learners.map(({ finalRegret: values }) => ({
      values,
      regret: engine.contrast([{ weight: 1, values }]),
    }));
    const baseline = samples[part.learners.indexOf(thompson)] as Sample;
    const measured = {
      ...cell,
      regret: samples.map(({ regret }) => regret),
      overThompson: samples.map((sample) => geometricRatio(engine, [sample], [baseline])),
    };
    onCell?.(measured, index);
    return { measured, samples };
  };
  const results = await together(cellsOf(engine, part, trials, settings).map(measure), signal);
  const byCell = results.map(({ samples }) => samples);
  const cells = results.map(({ measured }) => measured);
  return {
    part: part.id,
    title: part.title,
    trials: sharedBy(cells, "trials"),
    runs: sharedBy(cells, "runs"),
    scores: scoresOf(engine, part.learners, cells, byCell),
    cells,
  };
}
