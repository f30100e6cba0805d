import type { Book } from '@/contracts/book';
import { titleInLanguage } from '@/contracts/book-names';
import type { Card, Deck, SwipeReply } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import type { RuleHit, Rules } from '@/contracts/rules';
import { decisionHits, fitTest, lastFitNotice, tagWorth, tellingTags, wantedPile, type TagWorth } from '@/engine';
import { toBook } from '@/server/core/catalogue/present';
import type { Books } from '@/server/core/catalogue/snapshot';
import type { SavedDecision } from '@/server/core/reader/decision';
import type { LockedDeck } from './locked-deck';
import type { CardRow } from './round';

const PINNED_REASON = 'Picked for you by hand';

export function bookIn(catalogue: Books, id: string): Book {
  const book = catalogue.byId.get(id);
  // Only a book added in the instant since the catalogue was read can be missing.
  if (!book) throw new Refusal(503, 'catalogue_changed', 'The catalogue has just changed. Try again.', 1);
  return toBook(book);
}

export function toCard(
  catalogue: Books,
  row: Pick<CardRow, 'id' | 'bookId' | 'reason' | 'becauseOf' | 'ruleHits'>,
  { languages }: Rules,
  fitsWish: boolean | null = null,
  worth?: TagWorth,
  moreHits: RuleHit[] = [],
): Card {
  const book = bookIn(catalogue, row.bookId);
  const reason = row.reason || PINNED_REASON;
  // Not a spread with more fields after it, which V8 builds many times more slowly.
  return Object.assign(book, {
    id: row.id,
    bookId: book.id,
    narrator: book.libraryCopy?.narrator ?? null,
    otherTitle: titleInLanguage(catalogue.byId.get(row.bookId)!, languages),
    tellingTags: tellingTags(book.tags, reason, worth),
    reason,
    aiReason: reason,
    becauseOf: row.becauseOf,
    fitsWish,
    ruleHits: [...row.ruleHits, ...moreHits],
  });
}

function quotaHits(quota: LockedDeck['quota']): RuleHit[] {
  if (quota === null || quota.left > 1) return [];
  const noneLeft = quota.limit === 0 ? 'Paused by the admin' : 'No requests left this week';
  const message = quota.left === 1 ? 'Last request this week' : noneLeft;
  return [{ rule: 'request_quota', message, warning: true, moment: 'toast' }];
}

export function toDeck({ catalogue, recommender, taste, round, blockers, isCutShort, quota }: LockedDeck): Deck {
  const { rules } = taste.preferences;
  const hitsFor = decisionHits(recommender, taste);
  const reader = { ...taste, now: Date.now() };
  const fits = fitTest(recommender, reader);
  const worth = tagWorth(recommender, reader);
  const placed = [...round.swiped.map(({ card }) => card), ...round.unswiped].map(({ bookId }) => bookId);
  const hasRunOut = round.unswiped.some(({ bookId, pinned }) => !pinned && fits(bookId) === false);
  return {
    recommendations: round.unswiped.map((row) =>
      toCard(catalogue, row, rules, fits(row.bookId), worth, [...hitsFor(row.bookId), ...quotaHits(quota)]),
    ),
    remaining: round.unswiped.length,
    round: {
      id: String(round.number),
      total: round.swiped.length + round.unswiped.length,
      swiped: round.swiped.map(({ card, ...swipe }) => ({
        ...swipe,
        card: toCard(catalogue, card, rules, fits(card.bookId), worth),
      })),
      isCutShort,
    },
    blockers,
    wishNotice: hasRunOut ? lastFitNotice(recommender, reader, placed) : null,
    wanted: wantedPile(recommender, reader),
    requestsLeft: quota?.left ?? null,
  };
}

export function toSwipeReply(
  deck: LockedDeck,
  swipeId: string,
  { action, markedAsKnown, intent = null }: SavedDecision,
  notice: string | null = null,
): SwipeReply {
  return { success: true, action, markedAsKnown, intent, swipeId, notice, ...toDeck(deck) };
}
