/** The Lab has one scenario, which is always valid. An edit either changes it or is refused, and costs no other edit. */
import { castOf, fieldTitle, presets } from "#analysis";
import {
  type Engine,
  type FullScenario,
  type Group,
  isWithin,
  itemOf,
  type Plan,
  type PlannedPoint,
  ScenarioError,
  valueAt,
} from "#engine";
import { numbered, withoutLostSweep } from "./edits.ts";

export interface Edit {
  /** Of the control that makes it. The empty path stands for the whole scenario. */
  path: string;
  /** May throw a `ScenarioError`. */
  change(scenario: FullScenario): FullScenario;
  /** What the control goes on showing if the edit is refused. */
  typed?: number | string | undefined;
  /** The path of all that it sets, if that is more than its own. */
  replaces?: string;
  /** The entry that it takes away, which moves those after it. */
  removes?: { group: Group; index: number };
}

export interface Refusal extends Edit {
  error: ScenarioError;
}

export interface Work {
  plan: Plan;
  /** The latest is last. */
  refusals: Refusal[];
}

/** The agents as the scenario is written, which a sweep over copies may never run. */
export function asWritten(engine: Engine, plan: Plan): PlannedPoint {
  const { sweep, ...scenario } = plan.scenario;
  return (sweep ? engine.plan({ ...scenario, runs: 1, trials: 1 }) : plan).points[0] as PlannedPoint;
}

export const memberNames = (engine: Engine, plan: Plan): string[] =>
  asWritten(engine, plan).society.map(({ name }) => name);

/** A preset's title describes its society, so it should not stand unchanged over another. */
function retitled(next: FullScenario, before: FullScenario): FullScenario {
  const world = ({ arms, change, society, rewards }: FullScenario) => JSON.stringify([arms, change, society, rewards]);
  const borrowed = presets.some(({ scenario }) => scenario.title === next.title);
  return borrowed && world(next) !== world(before) ? { ...next, title: `${next.title} (edited)` } : next;
}

function attempt(engine: Engine, { plan, refusals }: Work, edit: Edit): Work {
  try {
    const before = isWithin(edit.path, "society") ? numbered(plan.scenario, memberNames(engine, plan)) : plan.scenario;
    return { plan: engine.plan(retitled(withoutLostSweep(edit.change(before)), before)), refusals };
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    return { plan, refusals: [...refusals, { ...edit, error }] };
  }
}

/** A value that was typed and refused is tried again, since this edit may be what it needed. */
export function afterEdit(engine: Engine, work: Work, edit: Edit): Work {
  const others = work.refusals.filter(({ path, typed }) => typed !== undefined && path !== edit.path);
  const { plan } = work;
  const tried = attempt(engine, { plan, refusals: others }, edit);
  if (tried.plan === plan) return tried;
  const isLost = (path: string) =>
    isWithin(path, edit.replaces ?? edit.path) ||
    (valueAt(plan.scenario, path) !== undefined && valueAt(tried.plan.scenario, path) === undefined);
  return others
    .filter(({ path }) => !isLost(path))
    .reduce<Work>((next, refusal) => attempt(engine, next, refusal), { plan: tried.plan, refusals: [] });
}

/** What an agent is called after an edit. Undefined if it is gone. */
export function labelAfter(label: string | undefined, before: Plan, after: Plan, { path, removes }: Edit) {
  if (label === undefined) return undefined;
  const [was = [], now = []] = [before, after].map(({ points }) => castOf(points[0] as PlannedPoint));
  const member = was.find((each) => each.label === label);
  // A scenario that is replaced whole may have its agents in another order.
  if (!member || (path === "" && now.some((each) => each.label === label))) return label;
  const { entry } = member.agent;
  const removed = removes?.group === (member.role === "society" ? "society" : "learners") ? removes.index : Infinity;
  if (entry === removed) return undefined;
  const copies = (cast: typeof was, at: number) =>
    cast.filter(({ role, agent }) => role === member.role && agent.entry === at);
  return copies(now, entry > removed ? entry - 1 : entry)[copies(was, entry).indexOf(member)]?.label;
}

/** Why an edit was refused. It names the field at fault, unless that is the one it stands `beside`. */
export function refusalText({ path, error }: Refusal, point: PlannedPoint, beside = false): string {
  const fault = error.path || path;
  const item = itemOf(fault);
  const places =
    fault === path || item?.list === path
      ? [!beside && fieldTitle(path, point), fault !== path && `item ${Number(item?.index) + 1}`]
      : [fieldTitle(fault, point)];
  const place = places.filter(Boolean).join(", ");
  const text = place ? `${place}: ${error.reason}` : error.reason;
  // A lone letter is a symbol.
  return text.replace(/^[a-z](?! of )/, (letter) => letter.toUpperCase()).replace(/[^.?]$/, "$&.");
}
