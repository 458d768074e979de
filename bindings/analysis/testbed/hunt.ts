/** Searches for the problem on which a learner does worst against Thompson sampling. */
import type { Interval, Simulator } from "#engine";
import {
  type CompareOptions,
  type Comparison,
  cellsOf,
  compare,
  FEWEST_RUNS,
  type PanelSettings,
  workOf,
} from "./compare.ts";
import { guard, type Learner, type Part, thompson } from "./parts.ts";
import { type Place, placeOf, problemAt } from "./terrain.ts";

export interface Hunt {
  title: string;
  learner: Learner;
  inCompany: boolean;
  rounds: typeof ROUNDS;
}

/**
 * Each round keeps the worst problems so far, adds new ones, and spends more on each, as a multiple of the first round's
 * effort. After the first round the new ones are neighbours of those kept. The last only measures.
 */
const ROUNDS = [
  { kept: 0, added: 120, effort: 1 },
  { kept: 20, added: 20, effort: 3 },
  { kept: 7, added: 7, effort: 9 },
  { kept: 4, added: 0, effort: 60 },
];
/** What the first round spends on a problem, in the units of `workOf`, for each run that is asked for. */
const WORK_PER_RUN = 40_000;
const MOST_RUNS = 100_000;
const STEP = 0.15;

export const HUNT_ID = "hunt";
export const hunts: Hunt[] = [
  { title: "The worst tasks found alone", learner: guard, inCompany: false, rounds: ROUNDS },
  { title: "The worst tasks and company found", learner: guard, inCompany: true, rounds: ROUNDS },
];

/** About how much work a hunt is. */
export const workOfHunt = ({ rounds }: Hunt, { runs }: PanelSettings): number =>
  rounds.reduce((sum, { kept, added, effort }) => sum + (kept + added) * effort * runs * WORK_PER_RUN, 0);

/**
 * Where a run is too short to learn anything, every learner ties. Those problems would crowd out the ones whose regret
 * comes from rare runs, so they go last, with the ones in which a learner had no regret to compare.
 */
const suspicion = ({ mean, low, high }: Interval) => (low === 0 || (low > 0.9 && high < 1.05) ? 0 : mean);

/** Gives the last round. Every round has seeds of its own, so the luck that picked a problem is not in its figures. */
export async function hunt(
  simulator: Simulator,
  { title, learner, inCompany, rounds }: Hunt,
  settings: PanelSettings,
  options?: CompareOptions,
): Promise<Comparison> {
  const uniform = simulator.engine.uniforms(2 * settings.seed + Number(inCompany));
  const near = (place: Place) =>
    placeOf((name) => Math.min(1, Math.max(0, place[name] + STEP * (uniform() - uniform()))));
  const partOf = (problems: ReturnType<Part["problems"]>): Part => ({
    id: HUNT_ID,
    title,
    problems: () => problems,
    learners: [learner, thompson],
    horizons: [],
  });

  let worstFirst: Place[] = [];
  let seed = settings.seed;
  let comparison: Comparison | undefined;
  for (const { kept, added, effort } of rounds) {
    const places = worstFirst.slice(0, kept);
    for (let at = 0; at < added; at++) places.push(kept > 0 ? near(places[at % kept] as Place) : placeOf(uniform));
    const problems = places.map((place) => problemAt(place, inCompany));
    const affordable = cellsOf(simulator.engine, partOf(problems), 1, settings).map(({ scenario }) =>
      Math.round((effort * settings.runs * WORK_PER_RUN) / workOf(scenario)),
    );
    for (const [at, problem] of problems.entries()) {
      const runs = Math.min(MOST_RUNS, Math.max(Math.min(FEWEST_RUNS, 4 * effort), affordable[at] as number));
      problem.settings = { ...problem.settings, runs };
    }
    comparison = await compare(simulator, partOf(problems), 1, { ...settings, seed }, options);
    const suspicions = comparison.cells.map(({ overThompson }) => suspicion(overThompson[0] as Interval));
    worstFirst = [...places.keys()]
      .toSorted((a, b) => (suspicions[b] as number) - (suspicions[a] as number))
      .map((at) => places[at] as Place);
    seed += places.length;
  }
  return comparison as Comparison;
}
