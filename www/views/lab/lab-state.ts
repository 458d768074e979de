/** The Lab's state. The link holds the scenario, and only what the engine refused lives here. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { withPlayerNames } from "#analysis";
import {
  type Engine,
  type FullScenario,
  type Plan,
  type PlannedPoint,
  pointAtPlaces,
  type Scenario,
  sweepsOf,
} from "#engine";
import { type Control, hiddenIn } from "#ui/links/demo-link.ts";
import { readInspection } from "#ui/links/inspection.ts";
import type { Display } from "#ui/links/lab-link.ts";
import type { Route } from "#ui/links/link.ts";
import { aliasOf, labelOfAlias, unnamed } from "#ui/links/player-names.ts";
import { updateRoute } from "#ui/routes/router.ts";
import { displayOf, presetOf, scenarioOf } from "#ui/routes/scenario-route.ts";
import { useEngine } from "#ui/simulation/simulator.ts";
import { numbered, withValue } from "./edits.ts";
import { joinedData } from "./own-data/data-store.ts";
import { carryDrafts } from "./own-rule/rule-store.ts";
import { afterEdit, asWritten, type Edit, labelAfter, memberNames, type Refusal, refusalText } from "./work.ts";

export interface LabState {
  engine: Engine;
  /** What is edited, linked, saved and plotted. */
  scenario: FullScenario;
  plan: Plan;
  /** Its agents, whatever a sweep makes of them. */
  agents: PlannedPoint;
  refusals: Refusal[];
  /** The id of the preset, until it is edited. */
  preset: string | undefined;
  display: Display & { point: number };
  /** A teacher's demo hides some controls, and all the ways round them. */
  demo: boolean;
  shows(control: Control): boolean;
  /** Makes one step in the history. */
  edit(edit: Edit): void;
  set(path: string, value: unknown): void;
  /**
   * For a keystroke or a move of a slider. Until `settle`, each takes the place of the one before, so that the values
   * passed on the way leave no trace in the scenario or the history.
   */
  adjust(edit: Edit): void;
  settle(): void;
  /** Starts from another scenario, or throws a `ScenarioError` and changes nothing. `state` goes into the link. */
  open(scenario: Scenario | string, state?: Route["state"]): void;
  openPreset(id: string): void;
  dismiss(refusal: Refusal): void;
  setDisplay(change: Display): void;
  /** What was typed into a control and refused. */
  typedAt(path: string): Edit["typed"];
  problemAt(path: string): string | undefined;
}

export const LabContext = createContext<LabState | undefined>(undefined);
export const useLab = (): LabState => useContext(LabContext) as LabState;

/** Where things stood when a control began to change. */
interface Gesture {
  path: string;
  route: Route;
  plan: Plan;
  refusals: Refusal[];
  /** Set once it has a step in the history. It takes back what its latest edit did outside the link. */
  takeBack?: () => void;
}

function forLink(engine: Engine, plan: Plan): FullScenario {
  const { scenario } = plan;
  return unnamed(scenario) === scenario ? scenario : unnamed(numbered(scenario, memberNames(engine, plan)));
}

/** The plots and the inspector stay with the agents that they showed. */
function routeAfter(engine: Engine, { route, plan }: Gesture, next: Plan, edit: Edit): Omit<Route, "view"> {
  if (JSON.stringify(next.scenario) === JSON.stringify(plan.scenario)) return route;
  const carry = (alias?: string) => aliasOf(next, labelAfter(labelOfAlias(plan, alias), plan, next, edit));
  const [shown, inspected] = [displayOf(route), readInspection(route.state?.inspection)];
  const display = { ...shown, agent: carry(shown.agent), against: carry(shown.against) };
  const inspection = inspected && { ...inspected, agent: carry(inspected.agent) };
  return { state: { ...route.state, scenario: forLink(engine, next), display, inspection } };
}

/** Undefined until the engine has loaded. */
export function useLabState(route: Route): LabState | undefined {
  const engine = useEngine();
  const source = scenarioOf(route);
  const data = joinedData.value;
  /** An edit has already planned the scenario that it puts into the link. */
  const edited = useRef<Plan | undefined>(undefined);
  const plan = useMemo(() => {
    const named = data ? withPlayerNames(source, data) : source;
    return named === edited.current?.scenario ? edited.current : engine?.plan(named);
  }, [engine, source, data]);
  const agents = useMemo(() => engine && plan && asWritten(engine, plan), [plan]);
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const gesture = useRef<Gesture | undefined>(undefined);
  const settle = () => {
    gesture.current = undefined;
  };
  const startAfresh = () => {
    settle();
    setRefusals([]);
  };
  useEffect(() => {
    addEventListener("popstate", startAfresh);
    return () => removeEventListener("popstate", startAfresh);
  }, []);
  if (!engine || !plan || !agents) return undefined;

  const linked = displayOf(route);
  const display = { ...linked, agent: labelOfAlias(plan, linked.agent), against: labelOfAlias(plan, linked.against) };
  // The ends of a sweep are often its dullest values.
  const middles = sweepsOf(plan.scenario).map(({ values }) => Math.floor(values.length / 2));
  const point = Math.min(display.point ?? pointAtPlaces(plan.scenario, middles), plan.points.length - 1);
  const hide = hiddenIn(route);
  // A society whose members follow one another is the subject, and not just the company.
  const society = display.society ?? agents.society.some(({ weighed }) => weighed.length > 0);
  // Recovery from a change shows in the regret of single trials.
  const perTrial =
    display.perTrial ?? (plan.scenario.change !== undefined || route.state?.chart === "regret-per-trial");
  const kept = { band: display.band, logTrials: display.logTrials };
  const refusalAt = (path: string) => refusals.find((refusal) => refusal.path === path);

  const adjust = (edit: Edit) => {
    if (gesture.current?.path !== edit.path) gesture.current = { path: edit.path, route, plan, refusals };
    const from = gesture.current;
    const next = afterEdit(engine, from, edit);
    const nextRoute = routeAfter(engine, from, next.plan, edit);
    setRefusals(next.refusals);
    const replace = from.takeBack !== undefined;
    if (!replace && nextRoute === from.route) return;
    from.takeBack?.();
    from.takeBack = carryDrafts(from.plan.scenario, next.plan.scenario);
    edited.current = next.plan;
    updateRoute(nextRoute, { replace });
  };
  const edit = (whole: Edit) => {
    settle();
    adjust(whole);
    settle();
  };

  return {
    engine,
    scenario: plan.scenario,
    plan,
    agents,
    refusals,
    display: { ...display, point, society, perTrial },
    demo: hide !== undefined,
    shows: (control) => !hide?.includes(control),
    preset: presetOf(route),
    edit,
    adjust,
    settle,
    set: (path, value) => edit({ path, change: (scenario) => withValue(scenario, path, value) }),
    open(scenario, state) {
      const opened = forLink(engine, engine.plan(scenario));
      startAfresh();
      updateRoute({ state: { display: kept, hide, ...state, scenario: opened } }, { replace: false });
    },
    openPreset(section) {
      startAfresh();
      const state = kept.band || kept.logTrials || hide ? { display: kept, hide } : undefined;
      updateRoute({ section, state }, { replace: false });
    },
    dismiss(refusal) {
      settle();
      setRefusals(refusals.filter((other) => other !== refusal));
    },
    setDisplay(change) {
      const next = { ...display, ...change };
      const state = {
        ...route.state,
        display: { ...next, agent: aliasOf(plan, next.agent), against: aliasOf(plan, next.against) },
      };
      updateRoute({ ...route, state }, { replace: false });
    },
    typedAt: (path) => refusalAt(path)?.typed,
    problemAt(path) {
      const refusal = refusalAt(path);
      return refusal && refusalText(refusal, agents, true);
    },
  };
}
