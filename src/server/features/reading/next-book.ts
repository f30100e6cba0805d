import type { Book } from '@/contracts/book';
import { bookIdOf } from '@/contracts/own-books';
import type { NextBook } from '@/contracts/shelves';
import { isSuitable } from '@/contracts/suitability';
import { nextVolume } from '@/engine';
import { toBook } from '@/server/core/catalogue/present';
import { loadTaste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { recommenderWithOwn } from '@/server/core/recommender/with-own';
import { waysToGet } from '@/server/core/requests/own-requests';
import { findEntry } from '@/server/core/shelves/stored-entry';

/** What to offer a reader who has just put a book down. */
export async function nextBookAfter(readerId: string, entryId: string): Promise<NextBook> {
  const entry = await findEntry(readerId, entryId);
  const taste = await loadTaste(readerId);
  const suits = (book: Book): boolean => isSuitable(book, taste.preferences.rules);

  const { recommender } = await recommenderWithOwn(await getRecommender(), readerId);
  const volume = entry.status === 'read' && nextVolume(recommender, taste, bookIdOf(entry));
  if (volume && suits(volume))
    return { next: { book: toBook(volume), from: 'series', ways: await waysToGet(readerId, volume.id) } };
  return { next: null };
}
