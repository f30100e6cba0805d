import type { CatalogueBook } from '@/contracts/book';
import type { Baskets, SourceEvidence } from '@/contracts/evidence';
import { authorKey, seriesKey } from '@/contracts/identity';
import { readersOf } from '../catalogue/facets';
import { Grouping, NONE } from '../catalogue/grouping';
import { TUNING } from '../tuning';
import { Cooccurrence } from './cooccurrence';

/** Training's time grows with the square of this. Other books get links from content. */
const MOST_BOOKS = 20_000;
/** With this many ratings and shelves in all, a book's learned links are trusted without the catalogue's. */
const ENOUGH_TO_STAND_ALONE = 50;
const UNDERCOUNT_DOUBT = 20;
const MOST_UNDERCOUNT = 16;
const USUAL_HISTORY = 50;
/** For 1 to 5 stars. Even a disliked book says what someone picks up. */
const WEIGHT_OF_STARS = [0.2, 0.3, 0.6, 1, 1.1];
const LIKED_FROM_STARS = 3.75;
/** A shelf that holds more of the books than this, such as `to-read`, says nothing of them. */
const WIDEST_SHELF = 0.3;

export type TrainingBook = Pick<CatalogueBook, 'id' | 'author' | 'series' | 'popularity' | 'rating'>;

type Kind = 'ratings' | 'shelves';
type Visit = (basket: number, book: number, value: number, basketSize: number) => void;

function median(values: Float32Array): number {
  return values.toSorted()[values.length >> 1] ?? 1;
}

/** Every source's ratings and shelves, over one numbering of the books that have any. */
export class PooledEvidence {
  books: TrainingBook[] = [];
  readonly wellKnown: Uint8Array;
  private numbers: Int32Array[] = [];

  /** The `keys` of each source are book ids. */
  constructor(
    catalogue: readonly TrainingBook[],
    private readonly sources: readonly SourceEvidence[],
  ) {
    this.number([...catalogue]);
    const mentions = this.tally(['ratings', 'shelves'], () => 1);
    const kept = [...mentions.keys()]
      .filter((book) => mentions[book]! > 0)
      .sort((a, b) => mentions[b]! - mentions[a]!)
      .slice(0, MOST_BOOKS);
    this.number(kept.map((book) => catalogue[book]!));
    this.wellKnown = Uint8Array.from(kept, (book) => Number(mentions[book]! >= ENOUGH_TO_STAND_ALONE));
  }

  /**
   * A factor for each book that corrects an unfair sample of ratings: above 1 where it has fewer ratings for its
   * readership than the median book. A `power` of 1 corrects in full, and 0 not at all.
   */
  undercounts(power: number): Float32Array {
    const ratios = this.tally(['ratings'], () => 1).map(
      (count, book) => readersOf(this.books[book]!) / (count + UNDERCOUNT_DOUBT),
    );
    const usual = median(ratios);
    return ratios.map((ratio) => Math.min(MOST_UNDERCOUNT, Math.max(1 / MOST_UNDERCOUNT, ratio / usual)) ** power);
  }

  /** How many readers liked both of two books. */
  likes(): Cooccurrence {
    return new Cooccurrence(this.basketsOf('ratings'), this.books.length, (visit) =>
      this.forEach('ratings', (reader, book, stars) => visit(reader, book, Number(stars >= LIKED_FROM_STARS))),
    );
  }

  /**
   * How much each two books occur together in a basket: one reader's ratings, a shelf, an author's books or a series.
   * The last three give neighbours to a book with few ratings.
   */
  everything(): Cooccurrence {
    const { books } = this;
    const weights = TUNING.training;
    const fame = Float32Array.from(books, readersOf);
    const usualFame = median(fame);
    const contentScale = fame.map((readers) => (readers / usualFame) ** weights.contentFame);

    const ratingScale = this.undercounts(weights.resample);
    const widest = Math.max(WIDEST_SHELF * books.length, 2);
    const shelfWeight = (readers: number, size: number): number =>
      size > widest ? 0 : Math.log1p(readers) * Math.log(1 + books.length / size);
    const shelfScale = this.tally(['shelves'], (readers, size) => shelfWeight(readers, size) ** 2).map(
      (squares, book) => (squares > 0 ? contentScale[book]! * Math.sqrt(weights.shelves / squares) : 0),
    );

    const authors = new Grouping(books.map((book) => authorKey(book.author)));
    const series = new Grouping(books.map((book) => book.series && seriesKey(book.series.name)));
    const firstShelf = this.basketsOf('ratings');
    const firstAuthor = firstShelf + this.basketsOf('shelves');
    const firstSeries = firstAuthor + authors.members.length;
    return new Cooccurrence(firstSeries + series.members.length, books.length, (visit) => {
      this.forEach('ratings', (reader, book, stars, size) => {
        // A short history is often only part of one, and its missing books say less.
        const wholeness = Math.sqrt(Math.sqrt(Math.min(size / USUAL_HISTORY, 4)));
        visit(reader, book, WEIGHT_OF_STARS[Math.max(1, Math.round(stars)) - 1]! * wholeness * ratingScale[book]!);
      });
      this.forEach('shelves', (shelf, book, readers, size) =>
        visit(firstShelf + shelf, book, shelfWeight(readers, size) * shelfScale[book]!),
      );
      contentScale.forEach((scale, book) => {
        visit(firstAuthor + authors.of[book]!, book, scale * Math.sqrt(weights.author));
        if (series.of[book] !== NONE) visit(firstSeries + series.of[book]!, book, scale * Math.sqrt(weights.series));
      });
    });
  }

  private number(books: TrainingBook[]): void {
    const numberOfId = new Map(books.map((book, number) => [book.id, number]));
    this.books = books;
    this.numbers = this.sources.map(({ keys }) => Int32Array.from(keys, (id) => numberOfId.get(id) ?? NONE));
  }

  private basketsOf(kind: Kind): number {
    return this.sources.reduce((sum, source) => sum + source[kind].starts.length - 1, 0);
  }

  private forEach(kind: Kind, visit: Visit): void {
    let basket = 0;
    this.sources.forEach((source, sourceNumber) => {
      const { starts, books, values }: Baskets = source[kind];
      const numbers = this.numbers[sourceNumber]!;
      for (let own = 0; own < starts.length - 1; own++, basket++) {
        for (let at = starts[own]!, end = starts[own + 1]!; at < end; at++) {
          const book = numbers[books[at]!]!;
          if (book !== NONE) visit(basket, book, values[at]!, end - starts[own]!);
        }
      }
    });
  }

  private tally(kinds: Kind[], amount: (value: number, basketSize: number) => number): Float32Array {
    const sums = new Float32Array(this.books.length);
    for (const kind of kinds) this.forEach(kind, (_basket, book, value, size) => (sums[book]! += amount(value, size)));
    return sums;
  }
}
