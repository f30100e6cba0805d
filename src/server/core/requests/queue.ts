import type { Queue, QueueQuery, QueueRow, RequestStatus } from '@/contracts/requests';
import { db } from '@/server/platform/db/client';
import { linksFor, linkTemplates } from './links';
import { listRequests } from './list';

const PAGE_SIZE = 50;

async function countBooks(): Promise<Queue['counts']> {
  const rows = await db().$queryRaw<{ status: RequestStatus; books: number }[]>`
    SELECT status::text, count(DISTINCT book_id)::int AS books FROM requests GROUP BY status`;
  const counts = { pending: 0, approved: 0, available: 0, declined: 0 };
  for (const { status, books } of rows) counts[status] = books;
  return counts;
}

/** One row a book. Those waiting come most wanted first, then oldest; the others, last decided first. */
export async function readQueue({ status, page: wanted }: QueueQuery): Promise<Queue> {
  const counts = await countBooks();
  const pages = Math.max(1, Math.ceil(counts[status] / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const books = await db().$queryRaw<{ id: string }[]>`
    SELECT book_id AS id FROM requests WHERE status = ${status}::request_status GROUP BY book_id, status
    ORDER BY CASE WHEN status <> 'pending' THEN max(coalesce(decided_at, created_at)) END DESC,
      count(*) DESC, min(created_at), book_id
    LIMIT ${PAGE_SIZE} OFFSET ${(page - 1) * PAGE_SIZE}`;

  const bookId = { in: books.map(({ id }) => id) };
  const requests = (await listRequests({ bookId })).reverse();
  const forwards = await db().delivery.findMany({
    where: { bookId, requestId: null, state: { not: 'cancelled' } },
    include: { connection: { select: { name: true } } },
  });
  const templates = await linkTemplates.get();
  const rows = books.flatMap(({ id }): QueueRow[] => {
    const own = requests.filter((request) => request.bookId === id);
    const book = own[0]?.book;
    if (!book) return [];
    const row = {
      book,
      requests: own.map(({ id, reader, status, note, createdAt }) => ({ id, reader, status, note, createdAt })),
      forwards: forwards
        .filter((forward) => forward.bookId === id)
        .map(({ connection, state, detail }) => ({ connection: connection.name, state, detail })),
      links: linksFor(book, templates),
    };
    return [row];
  });
  return { status, rows, counts, page, pages };
}
