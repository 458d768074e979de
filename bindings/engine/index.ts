/** The engine, as the other layers see it. `#engine/node` and `#engine/browser` start one. */

export type { Agent, AgentOptions } from "./agent.ts";
export { agentMaker } from "./agent-maker.ts";
export type { Behaviour, BehaviourRequest, Rate } from "./behaviour.ts";
export { type BlockId, blockCount, runCount } from "./blocks.ts";
export { createEngine, type Engine } from "./engine.ts";

export type * from "./fitting/orders.ts";
export type * as Listed from "./outcome.ts";
export type { Interval } from "./outcome.ts";
export {
  afterRemoval,
  agentFieldOf,
  agentPath,
  EVERY,
  type Group,
  isWithin,
  itemOf,
  pathsAt,
  stepsOf,
  valueAt,
} from "./paths.ts";
export type { Block, Column, Plan, PlannedPoint } from "./plan.ts";
export type { PlayedRun, PlayedTrial } from "./played-run.ts";
export type { JobOptions } from "./pool.ts";
export {
  type AgentResult,
  type AgentTrace,
  type Curve,
  isSweep,
  type Outcome,
  type Progress,
  type Reasoning,
  type Result,
  type SweepResult,
  type Trace,
  type TraceRequest,
  type Weighed,
} from "./result.ts";
export { ReusingSimulator } from "./reuse/reusing-simulator.ts";
export {
  lineOfFault,
  type RandomSource,
  type Rule,
  type RuleAgent,
  type RuleSource,
  type RuleWorld,
  textOf,
} from "./rules/rule.ts";
export { checkSyntax } from "./rules/syntax.ts";
export { ruleUses } from "./rules/uses.ts";
export {
  type AgentDescriptor,
  type AgentSpec,
  type Attachments,
  type Catalogue,
  type Change,
  type Descriptor,
  type DrawnArms,
  type FullScenario,
  type Measure,
  needsAttachments,
  type Parameter,
  type Provenance,
  playsByRule,
  type Recording,
  type Scenario,
  ScenarioError,
  type Step,
  type Sweep,
  type SweepValue,
} from "./scenario.ts";
export { Simulator } from "./simulator.ts";
export { isSwept, placesAt, pointAtPlaces, sweepsOf, sweptAt, withSweeps } from "./sweeps.ts";
export { Tally } from "./tally.ts";
export { together } from "./together.ts";
export { armCount, fixedMeans, listedMeans, meansAt, meansDifferByRun, scheduledTrials } from "./world.ts";
