/**
 * Outcomes and traces as the page and the command line hold them. Their long lists are views of the arrays in which
 * they were computed, which spares copying them.
 */
import type * as Shape from "./outcome.ts";

export { isSweep } from "./outcome.ts";

export type Weighed = Shape.Weighed;
export type Curve = Shape.Curve<Float64Array>;
export type AgentResult = Shape.AgentResult<Float64Array>;
export type Result = Shape.Result<Float64Array>;
export type SweepResult = Shape.SweepResult<Float64Array>;
export type Outcome = Shape.Outcome<Float64Array>;
export type Progress = Shape.Progress<Float64Array>;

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
