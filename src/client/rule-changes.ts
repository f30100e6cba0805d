import type { PreferencesPatch } from '@/contracts/preferences';
import { RULE_KEYS } from '@/contracts/rule-labels';
import type { Rules } from '@/contracts/rules';

/** The rules that were changed, with null for one turned off. Saving only these spares what another device saved. */
type RuleChanges = NonNullable<PreferencesPatch['rules']>;

export function ruleChanges(before: Rules, after: Rules): RuleChanges {
  const changed = RULE_KEYS.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

export function withRuleChanges(rules: Rules, changes: RuleChanges = {}): Rules {
  return Object.fromEntries(Object.entries({ ...rules, ...changes }).filter(([, value]) => value !== null));
}
