import type { Card } from '@/contracts/deck';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';

/** Stands in for a reason that may have become false, until the server gives another. */
const IN_DOUBT = 'Dealt before you changed your mind';

/** Withdraws the card's reason if it names a book that the reader has since decided about otherwise. */
export function doubtReason(card: Card, bookId: string | undefined): Card {
  if (!bookId || !card.becauseOf.includes(bookId)) return card;
  return { ...card, reason: IN_DOUBT, aiReason: IN_DOUBT, becauseOf: [] };
}

/**
 * A card on screen keeps its reason even when the server has found a better one. It takes the server's only in
 * place of one in doubt, or of one that names books after the past has changed.
 */
export function mendReason(card: Card, latest: Card, hasPastChanged: boolean): Card {
  const needsMending = card.reason === IN_DOUBT || (hasPastChanged && card.becauseOf.length > 0);
  if (!needsMending || card.reason === latest.reason) return card;
  return { ...card, reason: latest.reason, aiReason: latest.aiReason, becauseOf: latest.becauseOf };
}

/** The server leaves the cards behind a swipe alone, so a new reason on one of them corrects a false one. */
export function correctsReasons(before: Card[], after: Card[]): boolean {
  const held = before.slice(0, CARDS_ON_SCREEN + 1);
  return after
    .slice(0, CARDS_ON_SCREEN)
    .some(({ id, reason }) => held.some((card) => card.id === id && card.reason !== reason));
}
