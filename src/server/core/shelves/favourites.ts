import type { Book } from '@/contracts/book';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { readPreferences } from '@/server/core/reader/preferences';
import { db } from '@/server/platform/db/client';

/** Favourites are a preference and not entries, but a reader looks for them on their shelves. */
export async function unshelvedFavourites(readerId: string): Promise<Book[]> {
  const { favoriteBookIds } = await readPreferences(readerId);
  const shelved = await db().shelfEntry.findMany({
    where: { readerId, bookId: { in: favoriteBookIds } },
    select: { bookId: true },
  });
  const { byId } = await getCatalogue();
  return favoriteBookIds
    .filter((id) => !shelved.some(({ bookId }) => bookId === id))
    .flatMap((id) => byId.get(id) ?? [])
    .map(toBook);
}
