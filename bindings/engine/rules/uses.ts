import { type Attachments, playsByRule, type Scenario } from "../scenario.ts";
import type { RuleSource } from "./rule.ts";

/** An agent that plays by an attached rule. */
export interface RuleUse {
  /** Its index in the society followed by the learners. */
  agent: number;
  name: string;
  path: string;
  source: RuleSource;
}

/** Takes a scenario with its defaults filled in. A rule that is not attached is left for the engine to refuse. */
export function ruleUses(scenario: Scenario, { rules = {} }: Attachments = {}): RuleUse[] {
  const uses: RuleUse[] = [];
  let first = 0;
  for (const group of ["society", "learners"] as const) {
    for (const [index, { type, rule, count = 1 }] of (scenario[group] ?? []).entries()) {
      const name = String(rule);
      const source = playsByRule({ type }) && Object.hasOwn(rules, name) ? rules[name] : undefined;
      for (let copy = 0; source !== undefined && copy < count; copy++) {
        uses.push({ agent: first + copy, name, path: `${group}[${index}].rule`, source });
      }
      first += count;
    }
  }
  return uses;
}
