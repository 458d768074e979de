/** The typed face of the WebAssembly module. Every call is synchronous, and leaves its results in JavaScript's memory. */
import createModule from "../../build/wasm/engine.js";
import type { ShapedNotes } from "./agent-handle.ts";
import type { Behaviour, BehaviourRequest } from "./behaviour.ts";
import type { Block, BlockOrder, Plan } from "./plan.ts";
import { type Person, type PlayedRun, startRun } from "./played-run.ts";
import { type Reply, unwrap } from "./reply.ts";
import type { AgentTrace, Curve, Trace, TraceRequest } from "./result.ts";
import { engineRules, type LoadedRule } from "./rules/agent.ts";
import type { Attachments, Catalogue, Recording, Scenario } from "./scenario.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";

/** What an agent has seen of each arm. With Bernoulli rewards, the sums are the wins. */
export interface ArmRecords {
  pulls: ArrayLike<number>;
  rewardSums: ArrayLike<number>;
  /** Makes the rewards Gaussian. */
  rewardSd?: number;
}

export interface Beliefs {
  /** The Thompson policy. */
  policy: Float64Array;
  /** For each arm, its posterior density at each of the points asked for. */
  densities: Float64Array[];
}

/** One SBL-FE decision from given policies. Unnamed parameters of `sbl-fe` take their defaults. */
export interface WeighingRequest {
  /** The learner's Thompson policy, and the moving average of each observed agent. Neither need sum to 1. */
  policy: number[];
  others: number[][];
  parameters?: Record<string, number | string>;
}

/** One for each observed agent, then one for the learner itself. */
export interface Weighing {
  estimate: number[];
  candidate: number[];
  /** c·KL(candidate ‖ Thompson policy), H(candidate) and KL(candidate ‖ estimate). They sum to the free energy. */
  terms: [number, number, number];
  freeEnergy: number;
  /** True for more than one agent in a tie. */
  selected: boolean;
}

/** Attachments whose rules a worker has imported, by agent. */
export type LoadedAttachments = Attachments & { loaded?: Map<number, LoadedRule> };

export interface Engine extends Statistics {
  readonly catalogue: Catalogue;
  /** The JSON Schema of scenarios. */
  schema(): object;
  /** Validates a scenario, or the text of one. Throws a `ScenarioError`. Without `measures`, the usual are computed. */
  plan(scenario: Scenario | string, measures?: string[]): Plan;
  /** `spare` may be overwritten, and become the moments. */
  runBlock(order: BlockOrder, attachments: LoadedAttachments, spare?: Float64Array): Block;
  startRun(scenario: Scenario, person: Person): PlayedRun;
  trace(point: string, request: TraceRequest, attachments: LoadedAttachments): Trace;
  /** Adds the runs of `later` to `earlier`. */
  merge(earlier: Float64Array, later: Float64Array): void;
  /** Every curve of a block, one after another. They are written over the moments. */
  curves(moments: Float64Array): Curve;
  beliefs(records: ArmRecords, points?: ArrayLike<number>): Beliefs;
  weigh(request: WeighingRequest): Weighing[];
  behaviour(request: BehaviourRequest): Behaviour;
  /** A stream of the core's random numbers, in [0, 1). The seed is a whole number, and not negative. */
  uniforms(seed: number): () => number;
}

const parse = <Value>(reply: Reply): Value => JSON.parse(unwrap<string>(reply));

/** The points of a sweep mostly have the same checkpoints, so those come once for each number of trials. */
function readPlan(reply: string): Plan {
  const { checkpoints, ...plan }: Plan & { checkpoints: Record<number, number[]> } = JSON.parse(reply);
  for (const point of plan.points) point.checkpoints = checkpoints[point.scenario.trials] as number[];
  return plan;
}

/** A scenario is checked, filled in and then run, and meanwhile may be planned with other measures or with no sweep. */
const REPLIES_KEPT = 4;

/** Replies are kept as text, so that no caller can change one. */
function planner(replyTo: (text: string, measures: string) => string): Engine["plan"] {
  let recent: { texts: string[]; names: string; reply: string }[] = [];
  return (scenario, measures) => {
    const text = typeof scenario === "string" ? scenario : JSON.stringify(scenario);
    const names = JSON.stringify(measures ?? null);
    const known = recent.find((kept) => kept.names === names && kept.texts.includes(text));
    const reply = known?.reply ?? replyTo(text, names);
    const plan = readPlan(reply);
    if (!known)
      recent = [...recent, { texts: [text, JSON.stringify(plan.scenario)], names, reply }].slice(-REPLIES_KEPT);
    return measures ? { ...plan, measures } : plan;
  };
}

export async function createEngine(wasm: WebAssembly.Module): Promise<Engine> {
  const core = await createModule({ wasm });
  const attach = ({ recordings, loaded }: LoadedAttachments) => ({
    recordings,
    rules: loaded && engineRules(core, loaded),
  });
  return {
    catalogue: parse(core.catalogue()),
    schema: () => parse(core.schema()),
    plan: planner((text, measures) => unwrap(core.plan(text, measures))),
    runBlock: ({ point, block, measures = null }, attachments, spare) =>
      unwrap(core.runBlock(point, block, JSON.stringify(measures), attach(attachments), spare ?? [])),
    startRun: (scenario, person) => startRun(core, scenario, person),
    trace: (point, request, attachments) => {
      const { layout, ...arrays } = unwrap<TraceReply>(core.trace(point, JSON.stringify(request), attach(attachments)));
      const trace = assembleTrace(JSON.parse(layout), arrays);
      if (attachments.recordings) markLeavers(trace, JSON.parse(point), attachments.recordings);
      return trace;
    },
    merge: (earlier, later) => unwrap(core.merge(earlier, later)),
    curves: (moments) => {
      unwrap(core.curves(moments));
      const middle = (moments.length + 1) / 2;
      return { mean: moments.subarray(1, middle), sd: moments.subarray(middle) };
    },
    beliefs: ({ pulls, rewardSums, rewardSd = 0 }, points = []) =>
      unwrap(core.beliefs(pulls, rewardSums, rewardSd, points)),
    weigh: (request) => parse(core.weigh(JSON.stringify(request))),
    behaviour: (request) => unwrap(core.behaviour(request)),
    uniforms: (seed) => {
      let drawn = 0;
      return () => core.uniform(seed, drawn++);
    },
    ...statisticsOf(core),
  };
}

interface TraceReply {
  layout: string;
  /** Each holds one agent after another. */
  histories: Pick<AgentTrace, "choices" | "rewards" | "regret">;
  notes: ShapedNotes;
  means: Float64Array;
}

function assembleTrace(trace: Trace, { histories, notes, means }: Omit<TraceReply, "layout">): Trace {
  const agents = [...trace.society, ...trace.learners];
  for (const [key, all] of Object.entries(histories)) {
    const kept = all.length / agents.length;
    for (const [at, agent] of agents.entries())
      Object.assign(agent, { [key]: all.subarray(at * kept, (at + 1) * kept) });
  }
  if (trace.focus) {
    const each = Object.entries(notes);
    trace.focus.notes = Object.fromEntries(each.map(([name, { values }]) => [name, values]));
    trace.focus.shapes = Object.fromEntries(each.map(([name, { shape }]) => [name, shape]));
  }
  if (means.length > 0) trace.means = means;
  return trace;
}

function markLeavers(
  trace: Trace,
  { society = [], learners = [] }: Scenario,
  recordings: Record<string, Recording>,
): void {
  const entries = [...society, ...learners].flatMap((entry) => Array<typeof entry>(entry.count ?? 1).fill(entry));
  for (const [at, agent] of [...trace.society, ...trace.learners].entries()) {
    const recording = recordings[entries[at]?.recording ?? ""];
    const played = recording && ("choices" in recording ? recording.choices : recording).length;
    if (played !== undefined && played < trace.to) agent.leftAfter = played;
  }
}
