/** The space of problems that a hunt searches. A place in it is a list of numbers from 0 to 1. */
import type { AgentSpec } from "#engine";
import { bluffersOn, grouped, type Problem } from "./problems.ts";

const COORDINATES = ["arms", "trials", "level", "ease", "rivals", "rest", "family", "company", "noise"] as const;
export type Place = Record<(typeof COORDINATES)[number], number>;

export const placeOf = (coordinate: (name: keyof Place) => number): Place =>
  Object.fromEntries(COORDINATES.map((name) => [name, coordinate(name)])) as Place;

const between = (least: number, most: number, share: number) => least * (most / least) ** share;
const pick = <Item>(items: Item[], share: number) =>
  items[Math.min(Math.floor(share * items.length), items.length - 1)] as Item;
const rounded = (mean: number) => Math.round(mean * 1e4) / 1e4;

/** The means rise, so the last arm is a best one. */
type Task = Pick<Problem, "task" | "settings"> & { arms: number[] };

/** One best arm, some rivals a gap below it, and the rest level with the best, lower down, or spread out. */
function taskAt(place: Place): Task {
  const count = Math.round(between(2, 100, place.arms));
  const trials = Number(between(200, 100_000, place.trials).toPrecision(2));
  const gaussian = place.family > 0.8;
  // Even in the log odds, so that means near 0 and near 1 get their share.
  const best = gaussian ? 0 : Math.min(1, rounded(1.001 / (1 + between(200, 0.0002, place.level))));
  // The gap goes from one that the run is too short to show, to one that shows at once.
  const width = between(1, 3000, place.ease) / trials;
  const floor = gaussian ? -10 : 0;
  const gap = Math.max(0.0001, Math.sqrt(width * (gaussian ? 1 : best * (1 - best))) + width / 10);
  const second = rounded(Math.max(floor, best - gap));
  const rivals = Math.round(between(1, count - 1, place.rivals ** 2));
  const others = count - 1 - rivals;
  const settings = { trials, ...(gaussian && { rewards: "gaussian" as const }) };
  const named = ({ task, arms }: Pick<Problem, "task" | "arms">): Task => ({
    task: `${task}${gaussian ? ", Gaussian" : ""}; ${trials} trials`,
    arms: arms as number[],
    settings,
  });

  if (place.rest < 0.15) return named(grouped([rivals, second], [1 + others, best]));
  const depth = Math.min(1, ((place.rest % 0.5) / 0.45) ** 2);
  const low = rounded(second - depth * (second - floor));
  if (place.rest < 0.5 && others > 1 && low < second) {
    const spread = Array.from({ length: others }, (_, at) => rounded(low + ((second - low) * at) / others));
    const top = grouped([rivals, second], [1, best]);
    return named({ task: `${others} spread from ${low}, ${top.task}`, arms: [...spread, ...(top.arms as number[])] });
  }
  const apart = low < second ? others : 0;
  return named(grouped([apart, low], [count - 1 - apart, second], [1, best]));
}

/** Arms count from 1. */
const belowBest = (means: number[]) => means.flatMap((mean, at) => (mean < Math.max(...means) ? [at + 1] : []));

/** The best arms and the best of the others trade means. */
function swapped(means: number[]): number[] {
  const [best, second] = [...new Set(means)].toSorted((a, b) => b - a) as [number, number];
  return means.map((mean) => (mean === best ? second : mean === second ? best : mean));
}

const COMPANIES: [name: string, society: (means: number[]) => AgentSpec[]][] = [
  ["opponent", () => [{ type: "opponent" }]],
  ["suboptimal", () => [{ type: "suboptimal" }]],
  ["a wrong majority", () => [{ type: "optimal" }, { type: "suboptimal", count: 10 }]],
  ["bluffers on the next best arms", (means) => bluffersOn(belowBest(means).slice(-5))],
  ["a learner with the best means swapped", (means) => [{ type: "ucb", means: swapped(means) }]],
  ["a learner with the means reversed", (means) => [{ type: "ucb", means: means.toReversed() }]],
  ["a blind learner", (means) => [{ type: "thompson", arms: belowBest(means) }]],
  ["10 blind learners", (means) => [{ type: "ucb", arms: belowBest(means), count: 10 }]],
  ["a blind random agent", (means) => [{ type: "random", arms: belowBest(means) }]],
  ["a mixed crowd", () => ["thompson", "suboptimal", "opponent", "random"].map((type) => ({ type }))],
];

export function problemAt(place: Place, inCompany: boolean): Problem {
  const task = taskAt(place);
  if (!inCompany) return { ...task, company: "nobody", society: [] };
  const [name, societyOn] = pick(COMPANIES, place.company);
  const noise = pick([0, 0, 0, 0.1, 0.3], place.noise);
  return { ...task, company: noise > 0 ? `${name}, noise ${noise}` : name, society: societyOn(task.arms), noise };
}
