import type { DeckDecision, SwipeReply } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import { isRequest, isSameDecision, toSavedDeckDecision } from '@/server/core/reader/decision';
import { loadTaste } from '@/server/core/reader/taste';
import { applyDecision, revertDecision } from '@/server/core/shelves/decisions';
import { db } from '@/server/platform/db/client';
import type { Swipe } from '@/server/platform/db/generated/client';
import { DbNull } from '@/server/platform/db/prisma';
import { afterDecision, withBookOf, withLockedDeck } from './locked-deck';
import { findSwipe, stillOpen } from './past-swipe';
import { bookIn, toSwipeReply } from './present';
import { holdBack, redeal, withTrueReasons } from './redeal';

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
