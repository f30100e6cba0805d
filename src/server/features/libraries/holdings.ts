import { isDeepStrictEqual } from 'node:util';
import type { LibraryItem, LibrarySettings } from '@/connectors/libraries/library';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { pacer } from '@/contracts/pacing';
import { cleanText } from '@/formats/table/table';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';

/** Each holding that changes rewrites its book's row. */
const BATCH_SIZE = 200;
const MAX_MINUTES = 1_000_000;

export interface HoldingRow {
  key: string;
  bookId: string;
  library: string;
  url: string | null;
  narrator: string | null;
  durationMinutes: number | null;
}

export function describeCopy(
  item: LibraryItem,
  { readersUrl }: LibrarySettings,
): Omit<HoldingRow, 'bookId' | 'library'> {
  const { key, link, narrator = '', durationMinutes = Infinity } = item;
  return {
    key,
    url: link && link.length <= BOOK_LIMITS.urlLength ? forReaders(new URL(link), readersUrl) : null,
    narrator: cleanText(narrator.slice(0, BOOK_LIMITS.nameLength)) || null,
    durationMinutes: durationMinutes <= MAX_MINUTES ? durationMinutes : null,
  };
}

/** A proxy may add a path of its own, or pass on the one that the library already has. */
function forReaders(link: URL, readersUrl = link.origin): string {
  const { origin, pathname } = new URL(readersUrl);
  const prefix = pathname.replace(/\/$/, '');
  return origin + (link.pathname.startsWith(`${prefix}/`) ? '' : prefix) + link.pathname + link.search + link.hash;
}

/** Writes only what changed. Copies that are not given are removed only when `isComplete`. */
export async function saveHoldings(connectionId: string, rows: HoldingRow[], isComplete: boolean): Promise<void> {
  const unlisted = new Map((await storedHoldings(connectionId)).map((row) => [row.key, row]));
  const changed: HoldingRow[] = [];
  const pace = pacer();
  for (const row of rows) {
    if (!isDeepStrictEqual(row, unlisted.get(row.key))) changed.push(row);
    unlisted.delete(row.key);
    await pace();
  }

  while (changed.length > 0) {
    // A swipe waits until the catalogue has caught up, so no backlog is left to build.
    await getCatalogue();
    // The joins pass over a book that was merged away, or a library that was removed, a moment ago.
    await db().$executeRaw`
      INSERT INTO holdings (connection_id, key, book_id, library, url, narrator, duration_minutes)
      SELECT connections.id, given.* FROM json_to_recordset(${JSON.stringify(changed.splice(0, BATCH_SIZE))}::json)
        AS given(key text, "bookId" text, library text, url text, narrator text, "durationMinutes" int)
      JOIN books ON books.id = given."bookId" JOIN connections ON connections.id = ${connectionId}
      ON CONFLICT (connection_id, key) DO UPDATE SET (book_id, library, url, narrator, duration_minutes) =
        (excluded.book_id, excluded.library, excluded.url, excluded.narrator, excluded.duration_minutes)`;
  }
  for (const gone = isComplete ? [...unlisted.keys()] : []; gone.length > 0;) {
    await db().holding.deleteMany({ where: { connectionId, key: { in: gone.splice(0, BATCH_SIZE) } } });
  }
}

async function storedHoldings(connectionId: string): Promise<HoldingRow[]> {
  // One JSON value crosses the driver several times faster than its rows would.
  const [found] = await db().$queryRaw<{ rows: string | null }[]>`
    SELECT json_agg(holding)::text AS rows FROM (
      SELECT key, book_id AS "bookId", library, url, narrator, duration_minutes AS "durationMinutes"
      FROM holdings WHERE connection_id = ${connectionId} AND key IS NOT NULL
    ) holding`;
  return JSON.parse(found?.rows ?? '[]');
}
