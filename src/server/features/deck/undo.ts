import type { UndoReply, UndoRequest } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import { fitTest } from '@/engine';
import { loadTaste } from '@/server/core/reader/taste';
import { movedSinceNotice, revertDecision } from '@/server/core/shelves/decisions';
import { db } from '@/server/platform/db/client';
import { afterDecision, withBookOf, withLockedDeck, type LockedDeck } from './locked-deck';
import { findSwipe, stillOpen } from './past-swipe';
import { bookIn, toCard, toDeck } from './present';
import { holdBack, redeal, roomAfter, withTrueReasons } from './redeal';
import { readCard, type CardRow } from './round';

function toUndoReply(deck: LockedDeck, card: CardRow, notice: string | null): UndoReply {
  const shown = toDeck(deck);
  const recommendation =
    shown.recommendations.find(({ id }) => id === card.id) ??
    toCard(
      deck.catalogue,
      card,
      deck.taste.preferences.rules,
      fitTest(deck.recommender, { ...deck.taste, now: Date.now() })(card.bookId),
    );
  return { success: true, recommendation, notice, ...shown };
}

/** Takes a swipe back, with all that it did, and puts its card on top of the current round. */
export function undoSwipe(readerId: string, { swipeId }: UndoRequest): Promise<UndoReply> {
  return withLockedDeck(readerId, async (locked) => {
    const swipe = await findSwipe(readerId, swipeId);
    const deck = await withBookOf(swipe, locked);
    const card = await readCard(readerId, swipe.recommendationId);
    if (!card) throw new Refusal(404, 'unknown_card', 'That card is gone.');
    if (swipe.undoneAt) return toUndoReply(deck, card, null);

    await db().swipe.updateMany({ where: { readerId, id: swipe.id }, data: { undoneAt: new Date() } });
    const notice =
      (await revertDecision(swipe)) ?? (await movedSinceNotice(swipe, bookIn(deck.catalogue, swipe.bookId).title));
    const reverted = await afterDecision(deck, await loadTaste(readerId));

    const { number, swiped, unswiped } = deck.round;
    const pile = swiped.filter((row) => row.swipeId !== swipe.id);
    // If the pile alone fills the round, as when the swipe was in an earlier one, pinning lets the card add to it.
    const top = { ...card, pinned: card.pinned || roomAfter(pile) <= 0 };
    // With these the screen holds what it held before the swipe. Dealing is deterministic, so the rest comes back too.
    const behind = holdBack(
      unswiped.filter(({ bookId }) => bookId !== card.bookId),
      CARDS_ON_SCREEN - 1,
    );
    const staying = withTrueReasons(reverted, [top, ...stillOpen(behind, deck, reverted)]);
    return toUndoReply(await redeal(reverted, { number, swiped: pile, unswiped: staying }), card, notice);
  });
}
