/** The search that takes a wish as well as a title or an author. */
import type { Book } from '@/contracts/book';
import type { BookList, BookQuery } from '@/contracts/catalogue';
import { foldText, titleKey } from '@/contracts/identity';
import { suitsAge } from '@/contracts/suitability';
import { refused } from '@/contracts/wish-wording';
import { browse, isDescription, understandWish } from '@/engine';
import { toBook } from '@/server/core/catalogue/present';
import { searchBooks } from '@/server/core/catalogue/search/search';
import { fixedAgeOf } from '@/server/core/reader/age';
import { getRecommender, readyForWishes } from '@/server/core/recommender/current';
import { recommenderWithOwn } from '@/server/core/recommender/with-own';
import { wishing } from './wishes';

/** "Never Let Me Go Ishiguro" names a book, however much it sounds like a wish. */
function isTitleAndAuthor(q: string, book: Book | undefined): boolean {
  if (!book) return false;
  const [typed, title, names] = [q, book.title, book.authors.join(' ')].map((text) => foldText(text).split(' ')) as [
    string[],
    string[],
    string[],
  ];
  const isWord = (word: string): boolean =>
    word === 'by' || title.includes(word) || names.some((name) => name.startsWith(word));
  return (
    typed.length > 1 &&
    typed.every(isWord) &&
    typed.some((word) => word !== 'by' && title.includes(word) && !names.includes(word)) &&
    typed.some((word) => !title.includes(word))
  );
}

/** A book of that very title comes first, then those that the words describe, and then other titles. */
export async function searchOrBrowse(readerId: string | undefined, query: BookQuery): Promise<BookList> {
  const { q, limit } = query;
  const age = await fixedAgeOf(readerId);
  const named = await searchBooks(query, age, readerId);
  if (q.trim() === '' || isTitleAndAuthor(q, named.books[0])) return named;
  const shared = await getRecommender();
  const typed = titleKey(q);
  const isTitle = named.books.some(({ title }) => titleKey(title) === typed);
  if (named.books.length > 0 && !isDescription(shared, q, Date.now(), isTitle)) return named;

  const recommender = readerId ? (await recommenderWithOwn(shared, readerId)).recommender : shared;
  const { index } = await readyForWishes(recommender);
  const reader = await wishing(readerId, q);
  const fitting = browse(recommender, reader)
    .map((id) => index.books[index.numberOf(id)]!)
    .filter((book) => suitsAge(book, age));
  if (fitting.length === 0) return named;

  const isTyped = ({ title }: Book): boolean =>
    q.trim().includes(' ') ? titleKey(title).startsWith(typed) : titleKey(title) === typed;
  const all = [...named.books.filter(isTyped), ...fitting.slice(0, limit).map(toBook), ...named.books];
  const { wanted, unwanted } = understandWish(recommender, q, reader.now);
  return {
    books: [...new Map(all.map((book) => [book.id, book])).values()].slice(0, limit),
    wish: { labels: [...wanted, ...unwanted.map(refused)], total: fitting.length },
  };
}
