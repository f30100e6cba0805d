import type { LibraryUser } from '@/connectors/libraries/library';
import { lockReader } from '@/server/core/reader/lock';
import { db, transaction } from '@/server/platform/db/client';

/**
 * Marks as read each finished copy that has not been marked before, and keeps the reader's rating and date.
 * A copy that no sync has brought in yet waits for one that does.
 */
export function shelveFinished(
  readerId: string,
  connectionId: string,
  finished: LibraryUser['finished'],
): Promise<void> {
  return transaction(async () => {
    const where = { readerId_connectionId: { readerId, connectionId } };
    if (!(await db().libraryLink.findUnique({ where, select: { readerId: true } }))) return;
    await lockReader(readerId);
    const copies = finished.map(({ key, finishedAt }) => ({ key, day: finishedAt?.toISOString().slice(0, 10) }));
    await db().$executeRaw`
      WITH fresh AS (
        SELECT key, day, book_id FROM json_to_recordset(${JSON.stringify(copies)}::json) AS copy(key text, day date)
        JOIN holdings USING (key) JOIN library_links USING (connection_id)
        WHERE connection_id = ${connectionId} AND reader_id = ${readerId} AND key <> ALL(shelved_keys)
      ), remembered AS (
        UPDATE library_links SET shelved_keys = shelved_keys || ARRAY(SELECT DISTINCT key FROM fresh)
        WHERE connection_id = ${connectionId} AND reader_id = ${readerId} AND EXISTS (SELECT FROM fresh)
      )
      INSERT INTO shelf_entries AS entry
        (reader_id, book_id, title, author, series_name, series_position, status, date_read, added_at)
      SELECT ${readerId}, id, title, author, series_name, series_position, 'read', max(day), now()
      FROM fresh JOIN books ON id = book_id GROUP BY id
      ON CONFLICT (reader_id, book_id) DO UPDATE SET status = 'read', date_read = coalesce(entry.date_read, excluded.date_read)
      WHERE entry.status <> 'read' OR entry.date_read IS NULL`;
  });
}
