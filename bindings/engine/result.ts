/**
 * What a simulation gives back. Its long lists of numbers are views of the arrays in which they were summed, which
 * cost nothing to make or to collect. The package's callers get them as plain lists.
 */
import type { FullScenario } from "./scenario.ts";

/** The mean and the sample standard deviation over runs, at each checkpoint. */
export interface Curve<Numbers = Float64Array> {
  mean: Numbers;
  sd: Numbers;
}

/** One of the agents that a learner weighs. */
export interface Weighed {
  name: string;
  /** Its index in the result's `society`, or null for the learner itself, which comes last. */
  member: number | null;
}

export interface AgentResult<Numbers = Float64Array> {
  name: string;
  type: string;
  regret: Curve<Numbers>;
  /** The share of runs in which it played a best arm at the checkpoint's trial. */
  bestArm: Curve<Numbers>;
  /** By run. */
  finalRegret: Numbers;
  /** The share of runs in which it selected each agent at the checkpoint's trial. */
  selection?: (Weighed & Curve<Numbers>)[];
  freeEnergy?: (Weighed & Curve<Numbers>)[];
}

export interface Result<Numbers = Float64Array> {
  engine: string;
  scenario: FullScenario;
  /** The trials at which curves are kept, counted from 1. */
  checkpoints: number[];
  /** An entry with a `count` gives that many agents. */
  learners: AgentResult<Numbers>[];
  society: AgentResult<Numbers>[];
}

export interface SweepResult<Numbers = Float64Array> {
  engine: string;
  scenario: FullScenario;
  /** One for each of `scenario.sweep.values`. Each has the scenario with that value in place, and no sweep. */
  points: Result<Numbers>[];
}

export type Outcome<Numbers = Float64Array> = Result<Numbers> | SweepResult<Numbers>;

export const isSweep = <Numbers>(outcome: Outcome<Numbers>): outcome is SweepResult<Numbers> => "points" in outcome;

export interface Progress<Numbers = Float64Array> {
  /** Counted over all the values of a sweep. */
  runs: number;
  totalRuns: number;
  /** Builds the outcome of the runs so far. It is undefined until every value of a sweep has some. */
  outcome(): Outcome<Numbers> | undefined;
}

export interface TraceRequest {
  /** The run's index in `finalRegret`. */
  run: number;
  /** The first and the last trial to keep, counted from 1. The default is the whole run. */
  from?: number;
  to?: number;
  /** Keeps one trial in this many, starting with `from`. The default is 1. */
  every?: number;
  /** The agent whose reasoning is kept, as an index into the society followed by the learners. */
  focus?: number;
}

export interface AgentTrace {
  name: string;
  type: string;
  /** By trial from `from`: the arm counted from 1, or 0 for a missed trial. */
  choices: Int32Array;
  rewards: Float64Array;
  /** The running sum after each trial. */
  regret: Float64Array;
}

/**
 * What the agent in focus knew and computed as it chose. Each note holds `length / trials` numbers a trial, where
 * `trials` counts those kept. With K arms of its own and W agents weighed:
 *
 * - Every agent with a Thompson policy: `pulls` (K), `rewardSums` (K) and `policy` (K).
 * - `sbl-fe`: `estimates` (W × K), `candidates` (W × K), `terms` (W × 3, as in `Weighing`), `freeEnergy` (W) and
 *   `selected` (1, an index into `weighed`).
 * - `sbl-fe-soft`: the same, and `selectionOdds` (W), the probability of selecting each agent.
 * - `sbl-guard`: `pulls`, `rewardSums`, `doubt`, `bonus` and `cost` (K each), `haste` (1), and for each of `observed`
 *   its `favourite` (an index into `arms`), `conviction`, `conversion` and `endorsement`.
 * - Index rules: `index` (K).
 */
export interface Reasoning {
  /** Its own arms, counted from 1. */
  arms: number[];
  /** The members whose choices it sees, as indices into the society. */
  observed: number[];
  weighed: Weighed[];
  notes: Record<string, Float64Array>;
}

export interface Trace {
  run: number;
  from: number;
  to: number;
  every: number;
  learners: AgentTrace[];
  society: AgentTrace[];
  focus?: Reasoning;
}
