import { useRef } from 'react';
import { deviceSettings } from '@/client/device-settings';
import type { DeviceStorage } from '@/client/device-storage';
import type { Card } from '@/contracts/deck';
import type { RuleHit, RuleKey, Rules } from '@/contracts/rules';
import { HIGHLIGHT_MS, useRuleHighlights, WARNING_MS, type Highlights } from './use-rule-highlights';

const CARDS_BETWEEN_HIGHLIGHTS = 5;
const LIT_BEFORE = 'rules-lit';

interface RuleMoments {
  highlights: Highlights;
  /** Lights the top card's rules that belong to this moment. */
  reach: (moment: Exclude<RuleHit['moment'], 'top'>) => void;
  /** Lights the rules of a card that has come to the top. */
  arrive: (card: Card) => void;
}

/** Decides which of the engine's rule hits are worth showing. `storage` remembers which rules have ever lit. */
export function useRuleMoments(rules: Rules, top: Card | undefined, storage?: DeviceStorage): RuleMoments {
  const { highlights, highlightRule } = useRuleHighlights();
  const cardsSeen = useRef({ count: 0, recent: [] as string[] });
  const lastLit = useRef(new Map<RuleKey, number>());

  function light(card: Card | undefined, moment: RuleHit['moment']): void {
    for (const { rule, message, warning } of card?.ruleHits.filter((hit) => hit.moment === moment) ?? []) {
      const { count } = cardsSeen.current;
      const litBefore = storage?.read<RuleKey[]>(LIT_BEFORE) ?? [];
      const isTooSoon = !warning && count - (lastLit.current.get(rule) ?? -Infinity) < CARDS_BETWEEN_HIGHLIGHTS;
      const isOldNews = deviceSettings().firstHighlightOnly && litBefore.includes(rule);
      if (rules[rule] === undefined || isTooSoon || isOldNews) continue;
      lastLit.current.set(rule, count);
      if (!litBefore.includes(rule)) storage?.write(LIT_BEFORE, [...litBefore, rule]);
      highlightRule(rule, message, warning ? WARNING_MS : HIGHLIGHT_MS);
    }
  }

  function arrive(card: Card): void {
    const { count, recent } = cardsSeen.current;
    // A card brought back by undo is not a new card.
    if (!recent.includes(card.id)) cardsSeen.current = { count: count + 1, recent: [...recent.slice(-20), card.id] };
    light(card, 'top');
  }

  return { highlights, reach: (moment) => light(top, moment), arrive };
}
