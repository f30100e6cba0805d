/** What undoing a swipe and changing its decision share. */
import { Refusal } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';
import type { Swipe } from '@/server/platform/db/generated/client';
import type { LockedDeck } from './locked-deck';
import { dealableIn } from './redeal';
import type { CardRow } from './round';

export async function findSwipe(readerId: string, id: string | undefined): Promise<Swipe> {
  const where = id === undefined ? { readerId, undoneAt: null } : { readerId, id };
  const swipe = await db().swipe.findFirst({ where, orderBy: { sequence: 'desc' } });
  if (swipe) return swipe.repeatOf ? findSwipe(readerId, swipe.repeatOf) : swipe;
  throw id === undefined
    ? new Refusal(404, 'nothing_to_undo', 'There is nothing to undo.')
    : new Refusal(404, 'unknown_swipe', 'There is no such swipe.');
}

/**
 * Drops the cards that only the old decision allowed, such as a next volume. A card that something else has ruled out
 * since it came on screen stays, unless that was the reader's own change of history or rules.
 */
export function stillOpen(cards: CardRow[], before: LockedDeck, after: LockedDeck): CardRow[] {
  const [wasOpen, isOpen] = [dealableIn(before), dealableIn(after)];
  return cards.filter((card) => isOpen(card) || (!wasOpen(card) && !before.isStale));
}
