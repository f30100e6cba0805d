/** A copy under a wrong name makes a book of its own. When the name comes right, readers follow it to the real book. */
import type { LibraryItem } from '@/connectors/libraries/library';
import { titleKey } from '@/contracts/identity';
import { replaceBook } from '@/server/core/sources/merge';
import { db } from '@/server/platform/db/client';
import { sourceIdOf } from './source-books';

/** Call it once the items are loaded, while the holdings still point at the books that they left. */
export async function replaceMisnamed(
  connectionId: string,
  items: LibraryItem[],
  bookIds: ReadonlyMap<string, string>,
  signal: AbortSignal,
): Promise<void> {
  const abandoned = await db().$queryRaw<{ key: string; id: string; title: string }[]>`
    SELECT key, books.id, title FROM holdings JOIN books ON books.id = book_id
    WHERE connection_id = ${connectionId} AND hidden AND source = ${sourceIdOf(connectionId)} AND edited_fields = '{}'
      AND NOT EXISTS (SELECT FROM book_records WHERE book_id = books.id)
      AND books.id IN (SELECT book_id FROM shelf_entries UNION ALL SELECT book_id FROM requests)`;
  for (const { key, id, title } of abandoned) {
    const [item, keptId] = [items.find((one) => one.key === key), bookIds.get(key)];
    if (item && keptId && isSameTitle(title, item.title)) await replaceBook(id, keptId, { signal });
  }
}

/** With or without a series before it, as in `Discworld 4: Mort`. Any other title may have been another book's. */
function isSameTitle(old: string, corrected: string): boolean {
  return old.split(': ').some((_, at, parts) => titleKey(parts.slice(at).join(': ')) === titleKey(corrected));
}
