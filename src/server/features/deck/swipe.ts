import { randomUUID } from 'node:crypto';
import type { SwipeReply, SwipeRequest } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { isSameDecision, toSavedDecision, type SavedDecision } from '@/server/core/reader/decision';
import { db } from '@/server/platform/db/client';
import { direct } from '@/server/platform/db/direct';
import type { Swipe } from '@/server/platform/db/generated/client';
import { bookIn, toDeck } from './present';
import { readCard, writeRound, type CardRow } from './round';
import { applySwipe, verdictBefore } from './shelving';
import { atTable, dealableAt, holdBack, ON_SCREEN, redeal, type Table } from './table';

export async function toSwipeReply(
  table: Table,
  swipeId: string,
  { action, markedAsKnown }: SavedDecision,
): Promise<SwipeReply> {
  return { success: true, action, markedAsKnown, swipeId, ...(await toDeck(table)) };
}

/** Saves one decision, shelves the book, and re-ranks the cards that are not on screen, all in one transaction. */
export function swipeCard(readerId: string, request: SwipeRequest): Promise<SwipeReply> {
  const decision = toSavedDecision(request);
  const swipeId = request.swipeId ?? randomUUID();
  return atTable(readerId, async (table) => {
    const inRound = table.round.unswiped.find(({ id }) => id === request.recommendationId);
    const card = inRound ?? (await readCard(readerId, request.recommendationId));
    if (!card) throw new Refusal(404, 'unknown_card', 'There is no such card in your deck.');

    const standing = inRound ? undefined : await standingSwipe(table, card);
    const previous = standing ? undefined : verdictBefore(table.taste, card.bookId);
    const swipe = { ...decision, id: swipeId, readerId, createdAt: new Date() };
    const inserted = await direct`
      INSERT INTO swipes (id, reader_id, recommendation_id, book_id, action, marked_as_known, rating,
        previous_entry, repeat_of, undone_at, created_at)
      VALUES (${swipeId}, ${readerId}, ${card.id}, ${card.bookId}, ${decision.action}::swipe_action,
        ${decision.markedAsKnown}, ${decision.rating}, ${previous ? JSON.stringify(previous) : null}::jsonb,
        ${standing?.id ?? null}, ${standing ? swipe.createdAt : null}, ${swipe.createdAt})
      ON CONFLICT DO NOTHING RETURNING id`;
    if (inserted.length === 0)
      return toSwipeReply(table, await confirmRetry(readerId, swipeId, card, decision), decision);
    if (standing) {
      requireSameDecision(standing, decision);
      // The repeat's row renewed the history stamp, but the cards are as fresh as they were.
      if (!table.isStale) await writeRound(readerId, table.round, table.round);
      return toSwipeReply(table, standing.id, decision);
    }

    const taste = await applySwipe(swipe, bookIn(table.catalogue, card.bookId), table.taste);
    const sameBook = table.round.unswiped.find(({ bookId }) => bookId === card.bookId);
    const behind = holdBack(
      table.round.unswiped.filter((other) => other !== sameBook),
      ON_SCREEN,
    );
    const after = await redeal(
      { ...table, taste },
      {
        number: Math.max(table.round.number, 1),
        swiped: [...table.round.swiped, { swipeId, ...decision, card: { ...card, pinned: (sameBook ?? card).pinned } }],
        unswiped: table.isStale ? behind.filter(dealableAt(table)) : behind,
      },
    );
    return toSwipeReply(after, swipeId, decision);
  });
}

/** The swipe that already decided this card, or its book since the card was dealt. */
async function standingSwipe({ readerId, round }: Table, card: CardRow): Promise<Swipe | undefined> {
  const twins = round.swiped.filter((row) => row.card.bookId === card.bookId).map((row) => row.card.id);
  const { createdAt } = await db().recommendation.findUniqueOrThrow({ where: { id: card.id } });
  const OR = [{ recommendationId: { in: [card.id, ...twins] } }, { createdAt: { gt: createdAt } }];
  const where = { readerId, bookId: card.bookId, undoneAt: null, OR };
  return (await db().swipe.findFirst({ where, orderBy: { sequence: 'desc' } })) ?? undefined;
}

async function confirmRetry(readerId: string, id: string, card: CardRow, decision: SavedDecision): Promise<string> {
  const first = await db().swipe.findUniqueOrThrow({ where: { readerId_id: { readerId, id } } });
  if (first.recommendationId !== card.id) {
    throw new Refusal(409, 'swipe_id_reused', 'That swipeId was used for another card. Make a new one for each swipe.');
  }
  requireSameDecision(first, decision);
  return first.repeatOf ?? first.id;
}

function requireSameDecision(first: SavedDecision, second: SavedDecision): void {
  if (!isSameDecision(first, second)) {
    throw new Refusal(
      409,
      'already_swiped',
      'That card was already swiped another way. Undo that, or change it in your history.',
    );
  }
}
