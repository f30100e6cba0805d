/** Making and unmaking a request, inside a transaction that already holds the reader's lock. */
import { Refusal } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';
import { Prisma, type Request } from '@/server/platform/db/generated/client';
import { lockRequestsFor } from './book-lock';
import { announce } from './deliveries/announce';
import { isHeld } from './deliveries/queues';
import { recall } from './deliveries/recall';
import { requestQuota } from './quota';

interface RequestKey {
  readerId: string;
  bookId: string;
  /** Absent when no swipe is involved. */
  swipeId?: string;
}

/** The state in which this reader's request for this book begins. */
export function startingStatus(readerId: string, bookId: string | Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(SELECT CASE
      WHEN EXISTS (SELECT FROM holdings WHERE book_id = ${bookId}) THEN 'available'
      WHEN coalesce(auto_approve, is_admin) OR NOT EXISTS (SELECT FROM readers WHERE id <> ${readerId}) THEN 'approved'
      ELSE 'pending'
    END::request_status
    FROM readers LEFT JOIN request_policies ON reader_id = id WHERE id = ${readerId})`;
}

/** Asking twice for one book changes nothing. */
export async function placeRequest({ readerId, bookId, swipeId }: RequestKey): Promise<void> {
  const [, quota] = await Promise.all([lockRequestsFor([bookId]), requestQuota(readerId)]);
  const [request] = await db().$queryRaw<Pick<Request, 'id' | 'status' | 'createdAt'>[]>`
    INSERT INTO requests (reader_id, book_id, swipe_id, status)
    VALUES (${readerId}, ${bookId}, ${swipeId ?? null}, ${startingStatus(readerId, bookId)})
    ON CONFLICT DO NOTHING RETURNING id, status::text, created_at AS "createdAt"`;
  if (!request) return;
  if (quota?.left === 0) {
    const why = quota.limit === 0 ? 'The admin has paused requests.' : "You have used this week's requests.";
    throw new Refusal(403, 'quota_reached', why);
  }
  await announce([{ ...request, readerId, bookId, note: null }], { isNew: true });
}

/** Resolves to a sentence about anything that could not be taken back. */
export async function withdrawRequest(key: RequestKey): Promise<string | null> {
  await lockRequestsFor([key.bookId]);
  const request = await db().request.findFirst({ where: key, include: { reader: { select: { isAdmin: true } } } });
  if (!request) return null;
  const { id, readerId, status, decidedAt, createdAt, reader } = request;
  await db().request.deleteMany({ where: { id } });
  const { notified, forwarded } = await recall(request);

  const wasMet = status === 'available' && decidedAt !== null;
  const wasForwarded = status !== 'declined' && forwarded !== null && !isHeld(request);
  if (wasMet || wasForwarded) await db().spentRequest.create({ data: { readerId, createdAt } });
  if (status === 'available' || status === 'declined') return null;

  const remains = [
    forwarded && `${forwarded} ${reader.isAdmin ? 'Cancel it there too.' : 'Ask the admin to cancel it there.'}`,
    notified,
    !forwarded && status === 'approved' && decidedAt && !reader.isAdmin && 'The admin had already approved it.',
  ].filter(Boolean);
  return remains.length > 0 ? ['The request is cancelled.', ...remains].join(' ') : null;
}
