/** What can be told of a scenario's arms, whether they are listed or drawn, and fixed or changing. */
import type { Trace } from "./result.ts";
import type { FullScenario, Scenario } from "./scenario.ts";

export const armCount = ({ arms }: FullScenario): number => (Array.isArray(arms) ? arms.length : Number(arms.count));

/** The means at the first trial. Undefined if each run draws its own. */
export const listedMeans = ({ arms }: Scenario): number[] | undefined => (Array.isArray(arms) ? arms : undefined);

/** Undefined unless the means are the same at every trial of every run. */
export const fixedMeans = (scenario: Scenario): number[] | undefined =>
  scenario.change ? undefined : listedMeans(scenario);

export const meansDifferByRun = (scenario: Scenario): boolean =>
  !listedMeans(scenario) || (scenario.change !== undefined && scenario.change.type !== "schedule");

/** The trials from which a schedule's steps hold. Other changes come at other trials in every run. */
export const scheduledTrials = ({ change, trials }: FullScenario): number[] =>
  (change?.steps ?? []).map(({ trial }) => trial).filter((trial) => trial > 1 && trial <= trials);

/** The means at one of the trials that a trace has kept, counted from 0. */
export function meansAt(scenario: FullScenario, { means }: Trace, at: number): number[] {
  const arms = armCount(scenario);
  return means ? Array.from(means.subarray(at * arms, (at + 1) * arms)) : (scenario.arms as number[]);
}
