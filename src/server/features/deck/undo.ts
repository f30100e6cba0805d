import type { Decision, SwipeReply, UndoReply, UndoRequest } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { isSameDecision, toSavedDecision } from '@/server/core/reader/decision';
import { loadTaste } from '@/server/core/reader/taste';
import { db } from '@/server/platform/db/client';
import { Prisma, type Swipe } from '@/server/platform/db/generated/client';
import { bookIn, toCard, toDeck } from './present';
import { readCard, type CardRow } from './round';
import { applySwipe, revertSwipe, verdictBefore } from './shelving';
import { toSwipeReply } from './swipe';
import { atTable, dealableAt, holdBack, ON_SCREEN, redeal, roomAfter, type Table } from './table';

async function findSwipe(readerId: string, id: string | undefined): Promise<Swipe> {
  const where = id === undefined ? { readerId, undoneAt: null } : { readerId, id };
  const swipe = await db().swipe.findFirst({ where, orderBy: { sequence: 'desc' } });
  if (swipe) return swipe.repeatOf ? findSwipe(readerId, swipe.repeatOf) : swipe;
  throw id === undefined
    ? new Refusal(404, 'nothing_to_undo', 'There is nothing to undo.')
    : new Refusal(404, 'unknown_swipe', 'There is no such swipe.');
}

/** Closes what a decision had opened, such as a next volume, and leaves every other card alone. */
function stillOpen(cards: CardRow[], before: Table, after: Table): CardRow[] {
  const [wasOpen, isOpen] = [dealableAt(before), dealableAt(after)];
  return cards.filter((card) => isOpen(card) || (!wasOpen(card) && !before.isStale));
}

/** Takes a swipe back, with all that it did, and puts its card on top of the current round. */
export function undoSwipe(readerId: string, { swipeId }: UndoRequest): Promise<UndoReply> {
  return atTable(readerId, async (table) => {
    const swipe = await findSwipe(readerId, swipeId);
    const card = await readCard(readerId, swipe.recommendationId);
    if (!card) throw new Refusal(404, 'unknown_card', 'That card is gone.');
    const reply = async (now: Table, notice: string | null): Promise<UndoReply> => {
      const deck = await toDeck(now);
      const recommendation = deck.recommendations.find(({ id }) => id === card.id) ?? toCard(now.catalogue, card);
      return { success: true, recommendation, notice, ...deck };
    };
    if (swipe.undoneAt) return reply(table, null);

    await db().swipe.updateMany({ where: { readerId, id: swipe.id }, data: { undoneAt: new Date() } });
    const notice = await revertSwipe(swipe);
    const reverted = { ...table, taste: await loadTaste(readerId) };

    const { number, swiped, unswiped } = table.round;
    // The deal before the swipe began from these same three cards, so it comes out the same again.
    const behind = holdBack(
      unswiped.filter(({ bookId }) => bookId !== card.bookId),
      ON_SCREEN - 1,
    );
    const pile = swiped.filter((row) => row.swipeId !== swipe.id);
    const after = await redeal(reverted, {
      number,
      swiped: pile,
      // Only a finished round has no last card for it to take the place of.
      unswiped: [{ ...card, pinned: card.pinned || roomAfter(pile) <= 0 }, ...stillOpen(behind, table, reverted)],
    });
    return reply(after, notice);
  });
}

/** Replaces one past decision. Its card keeps its place in the pile. */
export function changeDecision(readerId: string, swipeId: string, wanted: Decision): Promise<SwipeReply> {
  const decision = toSavedDecision(wanted);
  return atTable(readerId, async (table) => {
    const swipe = await findSwipe(readerId, swipeId);
    if (swipe.undoneAt) throw new Refusal(404, 'unknown_swipe', 'That swipe was undone.');
    if (isSameDecision(swipe, decision)) return toSwipeReply(table, swipe.id, decision);

    const notice = await revertSwipe(swipe);
    const reverted = await loadTaste(readerId);
    const previousEntry = verdictBefore(reverted, swipe.bookId) ?? Prisma.DbNull;
    await db().swipe.updateMany({ where: { readerId, id: swipe.id }, data: { ...decision, previousEntry } });
    await applySwipe({ ...swipe, ...decision }, bookIn(table.catalogue, swipe.bookId), reverted);
    const changed = { ...table, taste: await loadTaste(readerId) };

    const { number, swiped, unswiped } = table.round;
    const after = await redeal(changed, {
      number,
      swiped: swiped.map((row) => (row.swipeId === swipe.id ? { ...row, ...decision } : row)),
      unswiped: stillOpen(holdBack(unswiped, ON_SCREEN), table, changed),
    });
    return { ...(await toSwipeReply(after, swipe.id, decision)), notice };
  });
}
