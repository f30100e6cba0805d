/** Writes and takes back one batch of restored swipes and requests, under the reader's lock. Neither may fail. */
import { lockRequestsFor } from '@/server/core/requests/book-lock';
import { startingStatus } from '@/server/core/requests/swipe-requests';
import type { Activity } from '@/server/features/imports/plan-activity';
import { db } from '@/server/platform/db/client';
import { Prisma } from '@/server/platform/db/generated/client';

const NO_REASON = 'From your export';
const HAS_BOOK = Prisma.sql`EXISTS (SELECT FROM books WHERE id = saved."bookId" FOR KEY SHARE)`;

function savedSwipes({ swipes }: Activity): Prisma.Sql {
  return Prisma.sql`jsonb_to_recordset(${JSON.stringify(swipes)}::jsonb) AS saved (
    id text, "bookId" text, action swipe_action, "markedAsKnown" boolean, rating float8, reason text,
    "previousEntry" jsonb, "createdAt" timestamptz)`;
}

function savedRequests({ requests }: Activity): Prisma.Sql {
  return Prisma.sql`jsonb_to_recordset(${JSON.stringify(requests)}::jsonb) AS saved (
    id text, "bookId" text, "swipeId" text, status request_status, note text,
    "createdAt" timestamptz, "decidedAt" timestamptz)`;
}

async function addSwipes(readerId: string, batch: Activity): Promise<void> {
  // A swipe needs its card. With no round, the card is in no pile until an undo brings it back.
  await db().$executeRaw`
    WITH kept AS (SELECT * FROM ${savedSwipes(batch)} WHERE ${HAS_BOOK}),
    cards AS (
      INSERT INTO recommendations (id, reader_id, book_id, state, pinned, reason, created_at)
      SELECT id, ${readerId}, "bookId", 'swiped', false, coalesce(reason, ${NO_REASON}), "createdAt" FROM kept
    )
    INSERT INTO swipes (id, reader_id, recommendation_id, book_id, action, marked_as_known, rating, previous_entry, created_at)
    SELECT id, ${readerId}, id, "bookId", action, "markedAsKnown", rating, "previousEntry", "createdAt" FROM kept`;
  // History and Undo go by sequence, so swipes made here since must stay on top.
  await db().$executeRaw`
    UPDATE swipes SET sequence = moved.sequence FROM (
      SELECT id, nextval(pg_get_serial_sequence('swipes', 'sequence')) AS sequence FROM (
        SELECT id FROM swipes WHERE reader_id = ${readerId} AND created_at >= ${batch.swipes[0]?.createdAt}::timestamptz
        ORDER BY created_at, sequence
      ) later
    ) moved WHERE reader_id = ${readerId} AND swipes.id = moved.id`;
}

/** Nothing is announced: a request manager has probably had these already. */
async function addRequests(readerId: string, batch: Activity): Promise<void> {
  await lockRequestsFor(batch.requests.map(({ bookId }) => bookId));
  await db().$executeRaw`
    INSERT INTO requests (id, reader_id, book_id, swipe_id, status, note, created_at, decided_at)
    SELECT id, ${readerId}, "bookId", "swipeId",
      coalesce(nullif(status, 'pending'), ${startingStatus(readerId, Prisma.sql`saved."bookId"`)}),
      note, "createdAt", "decidedAt"
    FROM ${savedRequests(batch)} WHERE ${HAS_BOOK} ON CONFLICT DO NOTHING`;
}

export async function applyActivity(readerId: string, batch: Activity): Promise<void> {
  if (batch.requests.length > 0) await addRequests(readerId, batch);
  if (batch.swipes.length > 0) await addSwipes(readerId, batch);
}

/** Leaves a swipe that the reader has since changed or undone, and a request that has since been decided. */
export async function revertActivity(readerId: string, batch: Activity): Promise<void> {
  await lockRequestsFor(batch.requests.map(({ bookId }) => bookId));
  await db().$executeRaw`
    DELETE FROM requests USING ${savedRequests(batch)}
    WHERE reader_id = ${readerId} AND requests.id = saved.id AND decided_at IS NOT DISTINCT FROM "decidedAt"`;
  await db().$executeRaw`
    DELETE FROM recommendations cards USING swipes, ${savedSwipes(batch)}
    WHERE swipes.reader_id = ${readerId} AND swipes.id = saved.id AND cards.id = recommendation_id AND undone_at IS NULL
      AND (swipes.action, marked_as_known, swipes.rating) IS NOT DISTINCT FROM (saved.action, "markedAsKnown", saved.rating)`;
}
