import type { CatalogueBook } from '@/contracts/book';
import { NONE } from './catalogue/grouping';
import { Ranking } from './ranking';
import type { Recommender } from './recommender';
import { asLiked } from './signals';
import { Scores } from './stages/scores';
import { closeEditions } from './stages/standard';

const MOST_BY_ONE_AUTHOR = 2;

/** The books that these link to and that a reader could start with, the most alike first. */
export function linkedTo(recommender: Recommender, books: number[]): Ranking {
  const { index, prior } = recommender;
  const items = books.map((book) => asLiked(index, book));
  const { values } = new Scores(
    recommender,
    items.map((item) => ({ item, place: index.locate(item), weight: 1, isFresh: true })),
  );
  const linked = [...new Set(books.flatMap((book) => [...recommender.linksOf(book).targets]))].filter(
    (book) => Number.isNaN(index.volumes[book]) || index.volumes[book] === 1,
  );
  // Discounted by fame, or every book would be like the few that everyone has read.
  for (const book of linked) values[book]! /= 1 + 2 * prior[book]!;
  return Ranking.of(linked, values);
}

/** The ids of the books most like this one that a reader could start with: none from its own series, and no sequels. */
export function similarBooks(
  recommender: Recommender,
  bookId: string,
  count: number,
  wanted: (book: CatalogueBook) => boolean = () => true,
): string[] {
  const { index } = recommender;
  const source = index.numberOf(bookId);
  if (source === NONE) return [];
  const open = index.offered.slice();
  closeEditions(open, index, source);
  for (const book of index.series.booksIn(index.series.of[source]!)) open[book] = 0;
  for (const book of index.foreign) if (index.books[book]!.language !== index.books[source]!.language) open[book] = 0;

  const ranking = linkedTo(recommender, [source]);
  const similar: number[] = [];
  for (let rank = 0, book = ranking.at(0); book !== NONE && similar.length < count; book = ranking.at(++rank)) {
    const sameAuthor = similar.filter((other) => index.authors.of[other] === index.authors.of[book]);
    if (!open[book] || !wanted(index.books[book]!) || sameAuthor.length >= MOST_BY_ONE_AUTHOR) continue;
    similar.push(book);
    closeEditions(open, index, book);
  }
  return similar.map((book) => index.books[book]!.id);
}
