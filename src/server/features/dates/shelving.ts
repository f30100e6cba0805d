import type { HistoryItem } from '@/contracts/history';
import { lockReader } from '@/server/core/reader/lock';
import { db } from '@/server/platform/db/client';

type Shelving = Pick<HistoryItem, 'status'> & Partial<Pick<HistoryItem, 'rating' | 'liked'>> & { at?: Date };

/** Puts a book on a reader's shelves. What they already say of it stands, unless they had only passed on it. */
export async function shelve(readerId: string, bookId: string, shelving: Shelving): Promise<void> {
  const { status, rating = null, liked = false, at = new Date() } = shelving;
  await lockReader(readerId);
  await db().$executeRaw`
    INSERT INTO shelf_entries (reader_id, book_id, title, author, series_name, series_position, status, rating, liked, added_at)
    SELECT ${readerId}, id, title, author, series_name, series_position, ${status}::shelf_status, ${rating}, ${liked}, ${at}
    FROM books WHERE id = ${bookId}
    ON CONFLICT (reader_id, book_id) DO UPDATE SET status = excluded.status, added_at = excluded.added_at
      WHERE shelf_entries.status = 'passed'`;
}
