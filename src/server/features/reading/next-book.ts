import type { Book } from '@/contracts/book';
import { bookIdOf } from '@/contracts/own-books';
import type { NextBook } from '@/contracts/shelves';
import { isSuitable, suitsAge } from '@/contracts/suitability';
import { nextVolume } from '@/engine';
import { toBook } from '@/server/core/catalogue/present';
import { loadTaste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { recommenderWithOwn } from '@/server/core/recommender/with-own';
import { waysToGet } from '@/server/core/requests/own-requests';
import { findEntry } from '@/server/core/shelves/stored-entry';
import { listUpNext } from '@/server/core/shelves/up-next';

/** What to offer a reader who has just put a book down. */
export async function nextBookAfter(readerId: string, entryId: string): Promise<NextBook> {
  const entry = await findEntry(readerId, entryId);
  const taste = await loadTaste(readerId);
  const { recommender } = await recommenderWithOwn(await getRecommender(), readerId);
  const volume = entry.status === 'read' && nextVolume(recommender, taste, bookIdOf(entry));
  if (volume && isSuitable(volume, taste.preferences.rules)) return offer(readerId, toBook(volume), 'series');

  const { entries } = await listUpNext(readerId);
  const queued = entries
    .flatMap(({ book, ownBook }) => book ?? ownBook ?? [])
    .find((book) => suitsAge(book, taste.fixedAge));
  return queued ? offer(readerId, queued, 'up-next') : { next: null };
}

async function offer(readerId: string, book: Book, from: 'series' | 'up-next'): Promise<NextBook> {
  return { next: { book, from, ways: await waysToGet(readerId, book.id) } };
}
