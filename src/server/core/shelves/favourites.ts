import type { Book } from '@/contracts/book';
import { bookIdOf, entryIdIn } from '@/contracts/own-books';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { readPreferences } from '@/server/core/reader/preferences';
import { db } from '@/server/platform/db/client';
import { bookContains } from './search';

/** Favourites are a preference and not entries, but a reader looks for them on their shelves. */
export async function unshelvedFavourites(readerId: string): Promise<Book[]> {
  const { favoriteBookIds } = await readPreferences(readerId);
  const shelved = await db().shelfEntry.findMany({
    where: { readerId, OR: [{ bookId: { in: favoriteBookIds } }, { id: { in: favoriteBookIds.map(entryIdIn) } }] },
    select: { id: true, bookId: true },
  });
  const { byId } = await withOwnBooks(await getCatalogue(), favoriteBookIds);
  return favoriteBookIds
    .filter((id) => !shelved.some((entry) => bookIdOf(entry) === id))
    .flatMap((id) => byId.get(id) ?? [])
    .map(toBook);
}

export async function favouritesContaining(readerId: string, text: string, allowsSlip: boolean): Promise<Book[]> {
  const favourites = await unshelvedFavourites(readerId);
  if (favourites.length === 0) return [];
  const found = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM books WHERE id = ANY(${favourites.map(({ id }) => id)}) AND ${bookContains(text, allowsSlip)}`;
  return favourites.filter(({ id }) => found.some((book) => book.id === id));
}
