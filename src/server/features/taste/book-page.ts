import type { Book } from '@/contracts/book';
import { isOwnBookId } from '@/contracts/own-books';
import { suitsAge } from '@/contracts/suitability';
import type { BookPage } from '@/contracts/taste';
import { explain, seriesInOrder, similarBooks } from '@/engine';
import { creditsFor } from '@/server/core/catalogue/credits';
import { toBook, toFullBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { visibleBook } from '@/server/core/catalogue/visible';
import { bookAsHad } from '@/server/core/reader/own-copy';
import { loadTaste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { recommenderWithOwn } from '@/server/core/recommender/with-own';
import { waysToGet } from '@/server/core/requests/own-requests';
import { entryForBook } from '@/server/core/shelves/stored-entry';
import { lookUpSoon } from '@/server/core/sources/openlibrary/upcoming';

const SIMILAR_COUNT = 12;

/** One book as one reader sees it, or null. A hidden book is still there for a reader who has shelved it. */
export async function loadBookPage(readerId: string, id: string): Promise<BookPage | null> {
  const book = (await bookAsHad(readerId, id)) ?? (await visibleBook({ readerId }, id));
  if (!book) return null;
  const bookId = book.id;
  const shared = await getRecommender();
  const { recommender } = isOwnBookId(bookId) ? await recommenderWithOwn(shared, readerId) : { recommender: shared };
  const { index } = recommender;
  const shelved = await entryForBook(readerId, bookId);
  const entry = shelved
    ? {
        id: shelved.id,
        status: shelved.status,
        rating: shelved.rating,
        dateStarted: shelved.dateStarted,
        dateRead: shelved.dateRead,
      }
    : null;
  if (book.hidden && !entry) return null;

  const taste = await loadTaste(readerId);
  const suits = (one: Book): boolean => suitsAge(one, taste.fixedAge);
  if (!suits(book)) return null;
  const mayFillIn = await lookUpSoon(`page ${readerId}`, [bookId], await getCatalogue());
  const shown = (id: string): Book => toBook(index.books[index.numberOf(id)]!);
  const why = explain(recommender, { ...taste, now: Date.now() }, bookId);
  return {
    book: toFullBook(book),
    entry,
    isFavourite: taste.preferences.favoriteBookIds.includes(bookId),
    why: why && { reason: why.reason, becauseOf: why.becauseOf.map(shown).filter(suits) },
    series: seriesInOrder(recommender, taste, bookId)
      .map((volume) => ({
        book: shown(volume.bookId),
        standing: volume.standing,
      }))
      .filter((volume) => suits(volume.book)),
    similar: similarBooks(recommender, bookId, SIMILAR_COUNT, suits).map(shown),
    ways: await waysToGet(readerId, bookId),
    credits: await creditsFor(bookId),
    mayFillIn: mayFillIn && !book.coverUrl,
  };
}
