/** Writes and takes back one batch of shelf entries, under the reader's lock. */
import { db } from '@/server/platform/db/client';
import { Prisma } from '@/server/platform/db/generated/client';
import { factsOf } from './stored-entry';

function changesOf(importId: string, number: number): Prisma.Sql {
  return Prisma.sql`import_batches batch
    CROSS JOIN jsonb_to_recordset(batch.changes) AS change (before jsonb, after jsonb)
    CROSS JOIN jsonb_populate_record(NULL::shelf_entries, change.before) earlier
    CROSS JOIN jsonb_populate_record(NULL::shelf_entries, change.after) later
    WHERE batch.import_id = ${importId} AND batch.number = ${number}`;
}

/** The reader has not touched `entry` since it was in this state. What they did themselves always stands. */
function isStill(state: 'earlier' | 'later'): Prisma.Sql {
  const fields = (row: string) =>
    ['status', 'rating', 'liked', 'date_read', 'match_fixed'].map((field) => `${row}.${field}`).join();
  return Prisma.raw(`entry.id = later.id AND (${fields('entry')}) IS NOT DISTINCT FROM (${fields(state)})`);
}

export async function applyEntries(readerId: string, importId: string, number: number): Promise<void> {
  const changes = changesOf(importId, number);
  // Nothing here may fail, so a book deleted or shelved since the plan is stepped round.
  const book = Prisma.sql`(SELECT id FROM books WHERE id = later.book_id FOR KEY SHARE)`;
  await db().$executeRaw`
    UPDATE shelf_entries entry SET (${factsOf()}) = (${factsOf('later')}),
      book_id = coalesce(entry.book_id, CASE WHEN NOT EXISTS (
        SELECT FROM shelf_entries WHERE reader_id = ${readerId} AND book_id = later.book_id OFFSET 0) THEN ${book} END)
    FROM ${changes} AND change.before IS NOT NULL AND ${isStill('earlier')}`;
  await db().$executeRaw`
    INSERT INTO shelf_entries (id, reader_id, book_id, ${factsOf()})
    SELECT later.id, ${readerId}, ${book}, ${factsOf('later')} FROM ${changes} AND change.before IS NULL
    ON CONFLICT DO NOTHING`;
}

export async function revertEntries(
  readerId: string,
  importId: string,
  number: number,
): Promise<{ removed: number; restored: number }> {
  const changes = changesOf(importId, number);
  const removed = await db().$executeRaw`
    DELETE FROM shelf_entries entry USING ${changes} AND change.before IS NULL AND ${isStill('later')}
      AND NOT EXISTS (SELECT FROM requests WHERE reader_id = ${readerId} AND book_id = entry.book_id)`;
  const restored = await db().$executeRaw`
    UPDATE shelf_entries entry SET (${factsOf()}) = (${factsOf('earlier')}),
      book_id = CASE WHEN earlier.book_id IS NULL AND later.book_id IS NOT NULL THEN NULL ELSE entry.book_id END
    FROM ${changes} AND change.before IS NOT NULL AND ${isStill('later')}`;
  return { removed, restored };
}
