/** Writes and takes back one batch of restored swipes, requests or Up next, under the reader's lock. Neither may fail. */
import { z } from 'zod';
import type { SavedRequest, SavedSwipe } from '@/formats/history/saved-activity';
import { UP_NEXT_SIZE } from '@/contracts/up-next-limits';
import { importRequests, unimportRequests } from '@/server/core/requests/write';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';
import { placeSchema, putBack, takeOut } from './up-next-places';

export type Planned<Saved> = Omit<Saved, 'book'> & { id: string; bookId: string };
export type PlannedSwipe = Planned<SavedSwipe>;
/** A request that is `pending` here gets the state that this install gives a new one. */
export type PlannedRequest = Planned<SavedRequest> & { swipeId?: string };

const upNextChangeSchema = z.object({
  /** Entry ids, to go behind those that are there. */
  joining: z.array(z.string()),
  /** No longer wanted, until an undo. */
  leaving: z.array(placeSchema),
});
export type UpNextChange = z.infer<typeof upNextChangeSchema>;

/** Each list is oldest first. */
export interface Activity {
  swipes: PlannedSwipe[];
  requests: PlannedRequest[];
  upNext?: UpNextChange;
}

const NO_REASON = 'From your export';
const HAS_BOOK = sql`EXISTS (SELECT FROM books WHERE id = saved."bookId" FOR KEY SHARE)`;

/** No check holds the shape of this part of a batch. */
const upNextIn = ({ upNext }: Activity): UpNextChange =>
  upNextChangeSchema.catch({ joining: [], leaving: [] }).parse(upNext);

function savedSwipes({ swipes }: Activity): Prisma.Sql {
  return sql`jsonb_to_recordset(${JSON.stringify(swipes)}::jsonb) AS saved (
    id text, "bookId" text, action swipe_action, "markedAsKnown" boolean, rating float8, intent swipe_intent,
    reason text, "previousEntry" jsonb, "createdAt" timestamptz)`;
}

async function addSwipes(readerId: string, batch: Activity): Promise<void> {
  // A swipe needs its card. With no round, the card is in no pile until an undo brings it back.
  await db().$executeRaw`
    WITH kept AS (SELECT * FROM ${savedSwipes(batch)} WHERE ${HAS_BOOK}),
    cards AS (
      INSERT INTO recommendations (id, reader_id, book_id, state, pinned, reason, created_at)
      SELECT id, ${readerId}, "bookId", 'swiped', false, coalesce(reason, ${NO_REASON}), "createdAt" FROM kept
    )
    INSERT INTO swipes (id, reader_id, recommendation_id, book_id, action, marked_as_known, rating, intent, previous_entry, created_at)
    SELECT id, ${readerId}, id, "bookId", action, "markedAsKnown", rating, intent, "previousEntry", "createdAt" FROM kept`;
  // History and Undo go by sequence, so swipes made here since must stay on top.
  await db().$executeRaw`
    WITH moved AS MATERIALIZED (
      SELECT id, nextval(pg_get_serial_sequence('swipes', 'sequence')) AS sequence FROM (
        SELECT id FROM swipes WHERE reader_id = ${readerId} AND created_at >= ${batch.swipes[0]?.createdAt}::timestamptz
        ORDER BY created_at, sequence
      ) later
    )
    UPDATE swipes SET sequence = moved.sequence FROM moved WHERE reader_id = ${readerId} AND swipes.id = moved.id`;
}

export async function applyActivity(readerId: string, batch: Activity): Promise<void> {
  if (batch.requests.length > 0) await importRequests(readerId, batch.requests);
  if (batch.swipes.length > 0) await addSwipes(readerId, batch);
  for (const entryId of upNextIn(batch).joining) await putBack(readerId, { entryId, place: UP_NEXT_SIZE });
}

/** Leaves a swipe that the reader has since changed or undone, and a request that has since been decided. */
export async function revertActivity(readerId: string, batch: Activity): Promise<void> {
  const { joining, leaving } = upNextIn(batch);
  await takeOut(readerId, joining);
  for (const place of leaving) await putBack(readerId, place);
  await unimportRequests(readerId, batch.requests);
  await db().$executeRaw`
    DELETE FROM recommendations cards USING swipes, ${savedSwipes(batch)}
    WHERE swipes.reader_id = ${readerId} AND swipes.id = saved.id AND cards.id = recommendation_id AND undone_at IS NULL
      AND (swipes.action, marked_as_known, swipes.rating, swipes.intent)
        IS NOT DISTINCT FROM (saved.action, "markedAsKnown", saved.rating, saved.intent)`;
}
