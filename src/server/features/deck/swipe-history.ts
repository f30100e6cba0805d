import type { Outcome, SwipeHistory, SwipeHistoryQuery } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { isRequest } from '@/server/core/reader/decision';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { bookIn } from './present';

const SWIPES_WITH: Record<Outcome, Prisma.SwipeWhereInput> = {
  requested: { action: 'right', markedAsKnown: false, intent: null },
  saved: { intent: 'save' },
  next: { intent: 'next' },
  started: { intent: 'start' },
  read: { action: 'right', markedAsKnown: true },
  later: { intent: 'later' },
  rejected: { action: 'left', intent: null },
  dismissed: { action: 'up' },
};

export async function listSwipes(
  readerId: string,
  { limit, cursor, outcome }: SwipeHistoryQuery,
): Promise<SwipeHistory> {
  if (cursor && !(/^\d+$/.test(cursor) && Number(cursor) < 2 ** 31)) {
    throw new Refusal(400, 'invalid_input', 'Check cursor: use the nextCursor of an earlier reply.');
  }
  const stillRequested = outcome === 'requested' && { book: { requests: { some: { readerId } } } };
  const where = { readerId, undoneAt: null, ...(outcome && SWIPES_WITH[outcome]), ...stillRequested };
  const rows = await db().swipe.findMany({
    where: { ...where, ...(cursor && { sequence: { lt: Number(cursor) } }) },
    orderBy: { sequence: 'desc' },
    take: limit + 1,
  });
  const page = rows.slice(0, limit);
  const requests = await db().request.findMany({
    where: { readerId, bookId: { in: page.map(({ bookId }) => bookId) } },
  });
  const requested = new Set(requests.map(({ bookId }) => bookId));
  const catalogue = await withOwnBooks(
    await getCatalogue(),
    page.map(({ bookId }) => bookId),
  );
  return {
    swipes: page.map(({ id, action, markedAsKnown, rating, intent, createdAt, bookId }) => ({
      id,
      action,
      markedAsKnown,
      rating,
      intent,
      isCancelled: isRequest({ action, markedAsKnown, rating, intent }) && !requested.has(bookId),
      swipedAt: createdAt.toISOString(),
      book: bookIn(catalogue, bookId),
    })),
    total: await db().swipe.count({ where }),
    nextCursor: rows.length > limit ? String(page.at(-1)?.sequence) : null,
  };
}
