import type { BookRequest, RequestPage, RequestQuery } from '@/contracts/requests';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';

export async function isSolo(): Promise<boolean> {
  return (await db().reader.count({ take: 2 })) < 2;
}

const NEWEST_FIRST = [{ createdAt: 'desc' }, { id: 'asc' }] satisfies Prisma.RequestOrderByWithRelationInput[];

/** Newest first. */
export async function listRequests(where: Prisma.RequestWhereInput): Promise<BookRequest[]> {
  const rows = await db().request.findMany({
    where,
    include: { reader: { select: { id: true, name: true } } },
    orderBy: NEWEST_FIRST,
  });
  const { byId } = await withOwnBooks(
    await getCatalogue(),
    rows.map(({ bookId }) => bookId),
  );
  const solo = await isSolo();
  return rows.flatMap(({ id, bookId, reader, status, note, isNews, createdAt, decidedAt }) => {
    const book = byId.get(bookId);
    if (!book) return [];
    return {
      id,
      bookId,
      title: book.title,
      author: book.author,
      book: toBook(book),
      reader,
      status,
      note,
      isNews,
      isSolo: solo,
      createdAt: createdAt.toISOString(),
      decidedAt: decidedAt?.toISOString() ?? null,
    };
  });
}

/** A cursor names a place in the order and not a row, so it outlives a request that is cancelled between pages. */
function after(cursor: string): Prisma.RequestWhereInput {
  const createdAt = new Date(parseInt(cursor));
  return { OR: [{ createdAt: { lt: createdAt } }, { createdAt, id: { gt: cursor.slice(cursor.indexOf('_') + 1) } }] };
}

export async function pageOfRequests(
  where: { readerId?: string },
  { limit, cursor }: RequestQuery,
): Promise<RequestPage> {
  const rows = await db().request.findMany({
    where: { ...where, ...(cursor && after(cursor)) },
    select: { id: true, createdAt: true },
    orderBy: NEWEST_FIRST,
    take: limit + 1,
  });
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    requests: await listRequests({ id: { in: rows.slice(0, limit).map(({ id }) => id) } }),
    total: await db().request.count({ where }),
    nextCursor: last ? `${last.createdAt.getTime()}_${last.id}` : null,
  };
}
