import type { DeckDecision, SwipeReply, UndoReply, UndoRequest } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import { fitTest } from '@/engine';
import { isRequest, isSameDecision, toSavedDeckDecision } from '@/server/core/reader/decision';
import { loadTaste } from '@/server/core/reader/taste';
import { applyDecision, revertDecision } from '@/server/core/shelves/decisions';
import { db } from '@/server/platform/db/client';
import type { Swipe } from '@/server/platform/db/generated/client';
import { DbNull } from '@/server/platform/db/prisma';
import { afterDecision, withBookOf, withLockedDeck, type LockedDeck } from './locked-deck';
import { bookIn, toCard, toDeck } from './present';
import { dealableIn, holdBack, redeal, roomAfter, withTrueReasons } from './redeal';
import { readCard, type CardRow } from './round';
import { toSwipeReply } from './swipe';

async function findSwipe(readerId: string, id: string | undefined): Promise<Swipe> {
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
function stillOpen(cards: CardRow[], before: LockedDeck, after: LockedDeck): CardRow[] {
  const [wasOpen, isOpen] = [dealableIn(before), dealableIn(after)];
  return cards.filter((card) => isOpen(card) || (!wasOpen(card) && !before.isStale));
}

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
    const notice = await revertDecision(swipe);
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

async function isCancelled(swipe: Swipe): Promise<boolean> {
  const { readerId, bookId } = swipe;
  return isRequest(swipe) && (await db().request.count({ where: { readerId, bookId } })) === 0;
}

/** Replaces one past decision, or makes a cancelled request again. Its card keeps its place in the pile. */
export function changeDecision(readerId: string, swipeId: string, wanted: DeckDecision): Promise<SwipeReply> {
  const decision = toSavedDeckDecision(wanted);
  return withLockedDeck(readerId, async (locked) => {
    const swipe = await findSwipe(readerId, swipeId);
    const deck = await withBookOf(swipe, locked);
    if (swipe.undoneAt) throw new Refusal(404, 'unknown_swipe', 'That swipe was undone.');
    if (isSameDecision(swipe, decision) && !(await isCancelled(swipe))) return toSwipeReply(deck, swipe.id, decision);

    const remains = await revertDecision(swipe);
    const book = bookIn(deck.catalogue, swipe.bookId);
    const { forUndo, notice } = await applyDecision({ ...swipe, ...decision }, book, {
      isChange: true,
      dateStarted: wanted.dateStarted,
    });
    const data = { ...decision, previousEntry: DbNull, effect: DbNull, ...forUndo };
    await db().swipe.updateMany({ where: { readerId, id: swipe.id }, data });
    const changed = await afterDecision(deck, await loadTaste(readerId));

    const { number, swiped, unswiped } = deck.round;
    const after = await redeal(changed, {
      number,
      swiped: swiped.map((row) => (row.swipeId === swipe.id ? { ...row, ...decision, isCancelled: false } : row)),
      unswiped: withTrueReasons(changed, stillOpen(holdBack(unswiped, CARDS_ON_SCREEN), deck, changed)),
    });
    return toSwipeReply(after, swipe.id, decision, remains ?? notice);
  });
}
