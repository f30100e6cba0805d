import { z } from 'zod';
import type { Book } from '@/contracts/book';
import { SHELF_STATUSES, type ShelfStatus } from '@/contracts/history';
import { isRequest, type SavedDecision } from '@/server/core/reader/decision';
import { shelfItemFor, withItem, type Taste } from '@/server/core/reader/taste';
import { placeRequest, withdrawRequest } from '@/server/core/requests/swipe-requests';
import { db } from '@/server/platform/db/client';
import { direct } from '@/server/platform/db/direct';
import type { Swipe } from '@/server/platform/db/generated/client';

/** The part of a shelf entry that a swipe writes. */
const verdictSchema = z.object({ status: z.enum(SHELF_STATUSES), rating: z.number().nullable(), liked: z.boolean() });
export type Verdict = z.infer<typeof verdictSchema>;

function verdictOf(decision: SavedDecision, previous: Verdict | undefined): Verdict {
  const { markedAsKnown, rating } = decision;
  const status: ShelfStatus = markedAsKnown ? 'read' : isRequest(decision) ? 'want' : 'passed';
  return { status, rating: rating ?? previous?.rating ?? null, liked: markedAsKnown && rating === null };
}

export function verdictBefore(taste: Taste, bookId: string): Verdict | undefined {
  return verdictSchema.safeParse(shelfItemFor(taste.history, bookId)).data;
}

interface SwipeFacts extends SavedDecision {
  id: string;
  readerId: string;
  createdAt: Date;
}

/** Does to the shelves and the request queue what a swipe means, and resolves to the reader's new taste. */
export async function applySwipe(swipe: SwipeFacts, book: Book, taste: Taste): Promise<Taste> {
  const { readerId, createdAt } = swipe;
  const { id: bookId, title, author, series } = book;
  const item = { bookId, title, author, series, at: createdAt.getTime() };
  if (swipe.action === 'up') return withItem(taste, { ...item, status: 'dismissed', rating: null, liked: false });

  const { status, rating, liked } = verdictOf(swipe, verdictBefore(taste, bookId));
  if (isRequest(swipe)) await placeRequest({ readerId, bookId, swipeId: swipe.id });
  await direct`
    INSERT INTO shelf_entries (reader_id, book_id, title, author, series_name, series_position, status, rating, liked, added_at)
    VALUES (${readerId}, ${bookId}, ${title}, ${author}, ${series?.name ?? null}, ${series?.position ?? null},
      ${status}::shelf_status, ${rating}, ${liked}, ${createdAt})
    ON CONFLICT (reader_id, book_id) DO UPDATE SET status = excluded.status, rating = excluded.rating, liked = excluded.liked`;
  const previous = shelfItemFor(taste.history, bookId);
  return withItem(taste, { ...(previous ?? item), status, rating, liked }, previous);
}

/**
 * Reverses `applySwipe`, and resolves to a sentence about anything that could not be taken back.
 * A shelf entry that the reader has since changed or imported says something newer, and stays.
 */
export async function revertSwipe(swipe: SwipeFacts & Pick<Swipe, 'bookId' | 'previousEntry'>): Promise<string | null> {
  if (swipe.action === 'up') return null;
  const { readerId, bookId } = swipe;
  const previous = verdictSchema.safeParse(swipe.previousEntry).data;
  const where = { readerId, bookId, ...verdictOf(swipe, previous) };
  if (previous) await db().shelfEntry.updateMany({ where, data: previous });
  else
    await db().shelfEntry.deleteMany({
      where: { ...where, addedAt: swipe.createdAt, dateRead: null, lastImported: { equals: {} } },
    });
  return isRequest(swipe) ? withdrawRequest({ readerId, bookId, swipeId: swipe.id }) : null;
}
