/** What the package exports on every platform, besides `simulate` and `follow` themselves. */
import { isSweep as hasPoints, type Outcome, type Progress, type Result, type SweepResult } from "../engine/outcome.ts";
import type { Attachments, Scenario, Sweep } from "../engine/scenario.ts";
import type { ChoiceData } from "../study/data/data.ts";
import type { Following, FollowOptions } from "../study/data/society.ts";

export type { AgentResult, Curve, Outcome, Progress, Result, SweepResult, Weighed } from "../engine/outcome.ts";
export type { RandomSource, Rule, RuleAgent, RuleSource, RuleWorld } from "../engine/rules/rule.ts";
export type { AgentSpec, Attachments, FullScenario, Scenario, Sweep } from "../engine/scenario.ts";
export { ScenarioError } from "../engine/scenario.ts";
export { type ChoiceData, DataError, type ImportOptions, type RecordedPlayer } from "../study/data/data.ts";
export { importChoices } from "../study/data/import.ts";
export { type Following, type FollowOptions, joinSociety } from "../study/data/society.ts";
export { findPreset, type Preset, presets } from "../study/presets.ts";

// Not generic, so that it narrows parsed JSON to plain lists too.
export const isSweep: (outcome: Outcome) => outcome is SweepResult = hasPoints;

export interface SimulateOptions {
  /** Called after each block of runs. */
  onProgress?: ((progress: Progress) => void) | undefined;
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** How many threads to use, which never changes the result. The default follows the number of cores. */
  workers?: number | undefined;
  /** What the scenario refers to by name. */
  attachments?: Attachments | undefined;
}

/** Simulates a scenario, or the text of one. Rejects with a `ScenarioError` if it is not valid. */
export interface Simulate {
  (scenario: Scenario & { sweep: Sweep }, options?: SimulateOptions): Promise<SweepResult>;
  (scenario: Scenario & { sweep?: undefined }, options?: SimulateOptions): Promise<Result>;
  (scenario: Scenario | string, options?: SimulateOptions): Promise<Outcome>;
}

/** Whom SBL-FE would follow among recorded players. The answer holds their regret only if `means` are given. */
export type Follow = (
  data: ChoiceData,
  options?: FollowOptions & Omit<SimulateOptions, "attachments">,
) => Promise<Following>;
