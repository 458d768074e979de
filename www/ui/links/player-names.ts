/** Players' names are part of her data. They are put in for display, and taken out of whatever goes into a link. */

import { type CastMember, castOf } from "#analysis";
import type { AgentSpec, Plan, PlannedPoint, Scenario } from "#engine";

const isPlayer = ({ type }: { type: string }): boolean => type === "recorded";

function mapAgents<Given extends Scenario>(scenario: Given, change: (agent: AgentSpec) => AgentSpec): Given {
  const { society, learners } = scenario;
  if (![...(society ?? []), ...(learners ?? [])].some(isPlayer)) return scenario;
  return { ...scenario, society: society?.map(change), learners: learners?.map(change) };
}

/** For a scenario whose `observes` lists hold no player's name. */
export const unnamed = <Given extends Scenario>(scenario: Given): Given =>
  mapAgents(scenario, ({ name, ...agent }) => (name === undefined || isPlayer(agent) ? agent : { ...agent, name }));

/** What a link calls an agent. */
export const linkName = ({ agent, label, index }: CastMember<{ type: string }>): string =>
  isPlayer(agent) ? `#${index + 1}` : label;

const castIn = ({ points }: Plan) => castOf(points[0] as PlannedPoint);

export function aliasOf(plan: Plan, label: string | undefined): string | undefined {
  const member = label && castIn(plan).find((each) => each.label === label);
  return member ? linkName(member) : label;
}

export const labelOfAlias = (plan: Plan, alias: string | undefined): string | undefined =>
  alias && (castIn(plan).find((member) => linkName(member) === alias)?.label ?? alias);
