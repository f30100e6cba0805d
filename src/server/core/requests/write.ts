/** Every change to a request's status or existence, each under its book's lock and announced in its transaction. */
import { z } from 'zod';
import { Refusal } from '@/contracts/errors';
import { requestStatusSchema, type RequestStatus } from '@/contracts/requests';
import { db, transaction } from '@/server/platform/db/client';
import type { Prisma, Request } from '@/server/platform/db/generated/client';
import { lockRequestsFor } from './book-lock';
import { announce } from './deliveries/announce';
import { isHeld } from './deliveries/queues';
import { recall } from './deliveries/recall';
import { requestQuota } from './quota';
import { FURTHEST_FIRST, OPEN, startingStatus, TRANSITIONS, type TransitionName } from './transitions';

/** Each request may queue several deliveries, and swipes wait for the transaction. */
const BATCH_SIZE = 20;

/** A request that was removed, as a swipe keeps it for its undo. */
export const removedRequestSchema = z.object({
  id: z.string(),
  swipeId: z.string().nullable(),
  status: requestStatusSchema,
  note: z.string().nullable(),
  byLibrary: z.boolean(),
  decidedAt: z.coerce.date().nullable(),
  createdAt: z.coerce.date(),
});
export type RemovedRequest = z.infer<typeof removedRequestSchema>;

interface RequestKey {
  readerId: string;
  bookId: string;
}

/** How a request by this reader would start, for any of these books. */
export async function startsFor(
  readerId: string,
  bookIds: string[],
): Promise<(bookId: string) => Pick<Request, 'status' | 'byLibrary'>> {
  const [reader] = await db().$queryRaw<{ needsApproval: boolean; held: string[] }[]>`
    SELECT NOT coalesce(auto_approve, is_admin) AND EXISTS (SELECT FROM readers WHERE id <> ${readerId}) AS "needsApproval",
      ARRAY(SELECT book_id FROM holdings WHERE book_id = ANY(${bookIds})) AS held
    FROM readers LEFT JOIN request_policies ON reader_id = id WHERE id = ${readerId}`;
  const { needsApproval = true, held = [] } = reader ?? {};
  return (bookId) => {
    const byLibrary = held.includes(bookId);
    return { status: startingStatus({ isHeld: byLibrary, needsApproval }), byLibrary };
  };
}

/** Asking twice for one book changes nothing. Call it with the reader locked. */
export async function placeRequest(key: RequestKey & { swipeId?: string }): Promise<void> {
  await lockRequestsFor([key.bookId]);
  const quota = await requestQuota(key.readerId);
  const startOf = await startsFor(key.readerId, [key.bookId]);
  const data = { ...key, ...startOf(key.bookId) };
  const placed = await db().request.createManyAndReturn({ data, skipDuplicates: true });
  if (placed.length === 0) return;
  if (quota?.left === 0) {
    const why = quota.limit === 0 ? 'The admin has paused requests.' : "You have used this week's requests.";
    throw new Refusal(403, 'quota_reached', why);
  }
  await announce(placed, { isNew: true });
}

interface Move {
  note?: string;
  /** The admin's own requests are not news to them. */
  adminId?: string;
}

/** Takes each request that matches, and that the transition may start from, along it. Resolves to how many. */
export async function moveRequests(
  name: TransitionName,
  matching: Prisma.RequestWhereInput,
  { note, adminId }: Move = {},
): Promise<number> {
  const { from, to: status } = TRANSITIONS[name];
  const eligible = { AND: [matching, { status: { in: from } }] };
  const byLibrary = name === 'arrive' || name === 'leave';
  const found = await db().request.findMany({ where: eligible, select: { id: true, bookId: true } });
  let moved = 0;
  while (found.length > 0) {
    const batch = found.splice(0, BATCH_SIZE);
    moved += await transaction(async () => {
      await lockRequestsFor(batch.map(({ bookId }) => bookId));
      const requests = await db().request.updateManyAndReturn({
        where: { ...eligible, id: { in: batch.map(({ id }) => id) } },
        data: { status, byLibrary, note: note || null, decidedAt: new Date(), isNews: true },
      });
      const own = requests.filter(({ readerId }) => readerId === adminId).map(({ id }) => id);
      if (own.length > 0) await db().request.updateMany({ where: { id: { in: own } }, data: { isNews: false } });
      await announce(requests, { isNew: false });
      return requests.length;
    });
  }
  return moved;
}

export interface Removal {
  request: RemovedRequest;
  /** Sentences about what could not be taken back. */
  remains: string[];
}

/** Removes the reader's request for a book, if it has one that matches. Call it with the reader locked. */
export async function removeRequest(
  where: RequestKey & { swipeId?: string; status?: { in: RequestStatus[] } },
): Promise<Removal | null> {
  await lockRequestsFor([where.bookId]);
  const request = await db().request.findFirst({ where, include: { reader: { select: { isAdmin: true } } } });
  if (!request) return null;
  const { id, readerId, status, decidedAt, createdAt, reader } = request;
  await db().request.deleteMany({ where: { id } });
  const { notified, forwarded } = await recall(request);

  const wasMet = status === 'available' && decidedAt !== null;
  const wasForwarded = status !== 'declined' && forwarded !== null && !isHeld(request);
  if (wasMet || wasForwarded) await db().spentRequest.create({ data: { readerId, createdAt } });

  const wasApproved = status === 'approved' && decidedAt && !request.byLibrary && !reader.isAdmin;
  const remains = [
    forwarded && `${forwarded} ${reader.isAdmin ? 'Cancel it there too.' : 'Ask the admin to cancel it there.'}`,
    notified,
    !forwarded && wasApproved && 'The admin had already approved it.',
  ].flatMap((sentence) => sentence || []);
  return { request: removedRequestSchema.parse(request), remains: OPEN.includes(status) ? remains : [] };
}

/** For a cancel or an undo, which need no words unless something could not be taken back. */
export function cancelNotice(removal: Removal | null): string | null {
  return removal?.remains.length ? ['The request is cancelled.', ...removal.remains].join(' ') : null;
}

/** Reverses `removeRequest`, whatever is left of the quota. Call it with the reader locked. */
export async function restoreRequest(key: RequestKey, removed: RemovedRequest): Promise<void> {
  await lockRequestsFor([key.bookId]);
  const start = (await startsFor(key.readerId, [key.bookId]))(key.bookId);
  const data = { ...removed, ...key, ...(start.byLibrary && start) };
  const restored = await db().request.createManyAndReturn({ data, skipDuplicates: true });
  if (restored.length === 0) return;
  await db().spentRequest.deleteMany({ where: { readerId: key.readerId, createdAt: removed.createdAt } });
  await announce(restored, { isNew: true });
}

/** Before a reader is deleted, with them locked. What must still be sent is parted from them, so that it outlives them. */
export async function removeRequestsOf(readerId: string): Promise<void> {
  const requests = await db().request.findMany({ where: { readerId }, select: { bookId: true, status: true } });
  await lockRequestsFor(requests.map(({ bookId }) => bookId));
  for (const { bookId, status } of requests) if (OPEN.includes(status)) await removeRequest({ readerId, bookId });
  await db().delivery.updateMany({
    where: { readerId, state: { in: ['waiting', 'sending'] }, event: { path: ['type'], equals: 'request.cancelled' } },
    data: { readerId: null },
  });
}

/** Before two books are merged: a reader who asked for both keeps the request that has got further, or else the older. */
export async function dropDoubledRequests(duplicateId: string, keptId: string): Promise<void> {
  const bookIds = [duplicateId, keptId];
  await lockRequestsFor(bookIds);
  const requests = await db().request.findMany({ where: { bookId: { in: bookIds } }, orderBy: { createdAt: 'asc' } });
  requests.sort((a, b) => FURTHEST_FIRST.indexOf(a.status) - FURTHEST_FIRST.indexOf(b.status));
  const doubles = requests.filter((one) => one !== requests.find(({ readerId }) => readerId === one.readerId));
  await db().request.deleteMany({ where: { id: { in: doubles.map(({ id }) => id) } } });
}

type ImportedRequest = Pick<Request, 'id' | 'bookId' | 'status' | 'note'> & {
  swipeId?: string;
  createdAt: string;
  decidedAt: string | null;
};

/** From an export. A pending one starts as a new one would. Nothing is announced: services have probably had these. */
export async function importRequests(readerId: string, requests: ImportedRequest[]): Promise<void> {
  const bookIds = requests.map(({ bookId }) => bookId);
  await lockRequestsFor(bookIds);
  const startOf = await startsFor(readerId, bookIds);
  const books = await db().$queryRaw<{ id: string }[]>`SELECT id FROM books WHERE id = ANY(${bookIds}) FOR KEY SHARE`;
  const data = requests
    .filter(({ bookId }) => books.some(({ id }) => id === bookId))
    .map((request) => {
      const start = startOf(request.bookId);
      const startsAgain = request.status === 'pending' || request.status === start.status;
      return { ...request, readerId, ...(startsAgain && start) };
    });
  await db().request.createMany({ data, skipDuplicates: true });
}

/** Reverses `importRequests`, but for those that have been decided since. */
export async function unimportRequests(readerId: string, requests: ImportedRequest[]): Promise<void> {
  await lockRequestsFor(requests.map(({ bookId }) => bookId));
  await db().request.deleteMany({ where: { readerId, OR: requests.map(({ id, decidedAt }) => ({ id, decidedAt })) } });
}
