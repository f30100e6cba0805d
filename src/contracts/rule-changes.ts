import type { PreferencesPatch } from './preferences';
import { RULE_KEYS } from './rule-labels';
import type { Rules } from './rules';

/** The rules that were changed, with null for one turned off. Saving only these spares what another device saved. */
type RuleChanges = NonNullable<PreferencesPatch['rules']>;

export function ruleChanges(before: Rules, after: Rules): RuleChanges {
  const changed = RULE_KEYS.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

export function withRuleChanges(rules: Rules, changes: RuleChanges = {}): Rules {
  return Object.fromEntries(Object.entries({ ...rules, ...changes }).filter(([, value]) => value !== null));
}
