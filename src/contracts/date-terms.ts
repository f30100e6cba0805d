/** The limits and arithmetic of book dates that the browser needs too. */
import type { SwipeAction } from './deck';
import { CARDS_ON_SCREEN } from './on-screen';
import type { RuleKey } from './rules';

export const MOST_MEMBERS = 50;
export const MEETING_HOURS = 2;
export const HEARTBEAT_MS = 15_000;
/** A page names its member, so that its moves wait for them instead of counting as whoever signed in since. */
export const MEMBER_HEADER = 'x-bookdate-member';

/** The other rules are about one reader's own series, rejects or requests. */
export const DATE_RULE_KEYS: RuleKey[] = [
  'standalones',
  'max_pages',
  'only_tags',
  'exclude_tags',
  'years',
  'languages',
  'max_age',
  'avoid_content',
  'new_authors',
  'hidden_gems',
  'wildcard',
  'in_library',
];

/**
 * Why a card is out of play: a member has read it; it goes against a member's taste, limits or place in a series; the
 * house rules; it is not on the shortlist; the club has chosen it, or voted on it before; the catalogue no
 * longer offers it.
 */
export const OBJECTIONS = ['read', 'unsuited', 'rules', 'unlisted', 'won', 'seen', 'gone'] as const;
export type Objection = (typeof OBJECTIONS)[number];

export const VERDICTS = ['yes', 'no', 'abstain', 'read'] as const;
export type Verdict = (typeof VERDICTS)[number];

export function verdictOf({ action, markedAsKnown }: { action: SwipeAction; markedAsKnown: boolean }): Verdict {
  return markedAsKnown ? 'read' : ({ right: 'yes', left: 'no', up: 'abstain' } as const)[action];
}

/** The ids of the cards that a member has yet to swipe: those on their screen, then the rest in the shared order. */
export function cardsToSwipe(hand: readonly string[], order: readonly string[], swiped: ReadonlySet<string>): string[] {
  return [...new Set([...hand, ...order])].filter((id) => !swiped.has(id));
}

export function handOf<Item>(cards: readonly Item[]): Item[] {
  return cards.slice(0, CARDS_ON_SCREEN);
}
