import type { CatalogueBook, Series } from '@/contracts/book';
import { isAudiobook } from '@/contracts/book-length';
import { otherNamesOf } from '@/contracts/book-names';
import { authorKey, seriesKey, workKey } from '@/contracts/identity';
import { hashText } from '../random';
import { isForeignEdition, isStudyAid } from './editions';
import { Grouping, NONE } from './grouping';
import { groupByNarrator } from './narrators';
import { Omnibuses } from './omnibuses';
import { TagVectors } from './tag-vectors';

interface Described {
  title: string;
  author: string;
  series: Series | null;
}

interface Keys {
  author: string;
  work: string;
  /** The work that this is a part of, if its title says so. */
  whole: string | null;
  series: string | null;
}

/** The numbers of a book, its author and its series in the index. Each is NONE if the catalogue lacks it. */
export interface Place {
  book: number;
  author: number;
  series: number;
  volume: number | null;
  /** For an audiobook that the reader has finished: its narrators, who then count as its author does. */
  narrators?: number[];
}

/** Books credited like this do not share an author. */
export const NOBODY = /^(anonymous|anon|unknown|various|variousauthors|unknownauthor|notabook)?$/;

const PART = /( omnibus)?[,:] (vol(\.|ume) (\d+|one)|(first part|part (1|i|one)))$/i;

// Normalising names is most of the cost of building an index, so a book's keys are kept for the next one.
const foldedKeys = new WeakMap<Described, Keys>();

function keysOf(book: Described): Keys {
  let keys = foldedKeys.get(book);
  if (!keys) {
    const work = workKey(book);
    const name = authorKey(book.author);
    const author = NOBODY.test(name) ? work : name;
    const whole = PART.test(book.title) ? workKey({ ...book, title: book.title.replace(PART, '') }) : null;
    keys = { author, work, whole, series: book.series && seriesKey(book.series.name) };
    foldedKeys.set(book, keys);
  }
  return keys;
}

/** The key of the series as this record names it, which may not be as the catalogue does. */
export function seriesNamedBy(item: Described): string | null {
  return keysOf(item).series;
}

/** What else a catalogue book goes by, as keys that differ from its own. */
interface OtherKeys {
  authors: string[];
  works: string[];
}

const foldedOtherKeys = new WeakMap<CatalogueBook, OtherKeys>();

function otherKeysOf(book: CatalogueBook): OtherKeys {
  let keys = foldedOtherKeys.get(book);
  if (!keys) {
    const own = keysOf(book);
    const names = [...otherNamesOf(book), ...book.authors.slice(1).map((author) => ({ title: book.title, author }))];
    keys = {
      authors: [...new Set(book.authors.map(authorKey))].filter((key) => key !== own.author && !NOBODY.test(key)),
      works: [...new Set(names.map(workKey))].filter((key) => key !== own.work),
    };
    foldedOtherKeys.set(book, keys);
  }
  return keys;
}

/** Series names under which two authors each have a volume of one number: these are different series. */
function sharedSeriesNames(books: readonly CatalogueBook[]): Set<string> {
  const authorOfVolume = new Map<string, string>();
  const shared = new Set<string>();
  for (const book of books) {
    const { series, author } = keysOf(book);
    if (series === null || book.series?.position == null) continue;
    const volume = `${series}#${book.series.position}`;
    if ((authorOfVolume.get(volume) ?? author) !== author) shared.add(series);
    authorOfVolume.set(volume, author);
  }
  return shared;
}

/** The catalogue, numbered from the best-known book down. Inside the engine a book is its number. */
export class BookIndex {
  readonly books: readonly CatalogueBook[];
  readonly size: number;
  readonly authors: Grouping;
  readonly narrators: Grouping;
  readonly hasAudiobooks: boolean;
  readonly series: Grouping;
  readonly works: Grouping;
  readonly tags: TagVectors;
  /** Each book's place in its series, or NaN. */
  readonly volumes: Float32Array;
  /** 1 for a book that may be dealt to somebody: neither hidden, nor a box set, nor a study aid. */
  readonly offered: Uint8Array;
  /** The books that have a place in a series. */
  readonly numbered: Int32Array;
  /** 1 where another book goes by one of its titles, under one of its authors. */
  readonly hasNamesakes: Uint8Array;
  readonly omnibuses: Omnibuses;
  /** The books that only a download holds, in a language other than English. */
  readonly foreign: number[];
  readonly idHashes: Int32Array;
  /** The books that a person typed in. */
  readonly typedIn: number[];
  private readonly numbers: Map<string, number>;
  private readonly firstParts = new Map<string, number>();
  private readonly sharedNames: Set<string>;
  private readonly places = new WeakMap<Described, Place>();

  constructor(catalogue: readonly CatalogueBook[]) {
    const books = catalogue.toSorted((a, b) => b.popularity - a.popularity || (a.id < b.id ? -1 : 1));
    const keys = books.map(keysOf);
    this.books = books;
    this.size = books.length;
    this.numbers = new Map(books.map((book, number) => [book.id, number]));
    this.sharedNames = sharedSeriesNames(books);
    const otherKeys = books.map(otherKeysOf);
    this.authors = new Grouping(
      keys.map((key) => key.author),
      otherKeys.map((other) => other.authors),
    );
    this.narrators = groupByNarrator(books);
    this.hasAudiobooks = books.some(isAudiobook);
    this.series = new Grouping(keys.map((key) => this.seriesKeyOf(key)));
    this.works = new Grouping(
      keys.map((key) => key.work),
      otherKeys.map((other) => other.works),
    );
    this.omnibuses = new Omnibuses(books, this.works);
    this.foreign = [...books.keys()].filter((book) => isForeignEdition(books[book]!));
    this.tags = new TagVectors(books);
    this.volumes = Float32Array.from(books, (book) => book.series?.position ?? NaN);
    this.offered = Uint8Array.from(books, (book) => Number(!book.hidden && !book.isCollection && !isStudyAid(book)));
    this.numbered = new Int32Array([...books.keys()].filter((book) => !Number.isNaN(this.volumes[book])));
    this.hasNamesakes = new Uint8Array(books.length);
    for (const book of this.works.members.filter((namesakes) => namesakes.length > 1).flat())
      this.hasNamesakes[book] = 1;
    keys.forEach(({ whole }, book) => {
      if (whole !== null && (books[book]!.series?.position ?? 1) === 1) this.firstParts.set(whole, book);
    });
    this.idHashes = Int32Array.from(books, (book) => hashText(book.id));
    this.typedIn = books.flatMap((book, number) => (book.source === 'manual' ? number : []));
  }

  numberOf(bookId: string): number {
    return this.numbers.get(bookId) ?? NONE;
  }

  /** The numbers of those ids that the catalogue has. */
  numbersOf(bookIds: readonly string[]): number[] {
    return bookIds.map((id) => this.numberOf(id)).filter((book) => book !== NONE);
  }

  /** The book and its other editions. Volumes of a series that share one title are not editions of each other. */
  editionsOf(book: number): readonly number[] {
    const { works } = this;
    // Two books that merely share a translated title are not one work: one of them must have it as its own.
    const namesakes = works
      .allOf(book)
      .flatMap((work) => works.booksIn(work).filter((other) => work === works.of[book] || work === works.of[other]));
    return namesakes.filter((other) => !(Math.abs(this.volumes[other]! - this.volumes[book]!) > 0));
  }

  locate(item: Described & { bookId: string | null }): Place {
    let place = this.places.get(item);
    if (!place) this.places.set(item, (place = this.search(item)));
    return place;
  }

  /** The omnibuses that hold a reader's book, whether or not the catalogue has that book by itself. */
  omnibusesHolding(item: Described & { bookId: string | null }): readonly number[] {
    const { book } = this.locate(item);
    return book === NONE ? this.omnibuses.holdingWork(keysOf(item).work) : this.omnibuses.holding(book);
  }

  /** "Faust: First Part" for "Faust", and "Tides, Vol. 1" for "Tides Omnibus, Vol. 7". NONE for most books. */
  firstPartOf(item: Described): number {
    const { whole, work } = keysOf(item);
    return this.firstParts.get(whole ?? work) ?? NONE;
  }

  private search(item: Described & { bookId: string | null }): Place {
    let book = item.bookId === null ? NONE : this.numberOf(item.bookId);
    const volume = item.series?.position ?? null;
    if (book === NONE) {
      const namesakes = this.works.booksIn(this.works.find(keysOf(item).work));
      book = namesakes.find((other) => !(Math.abs(this.volumes[other]! - (volume ?? NaN)) > 0)) ?? NONE;
    }
    const author = book === NONE ? this.authors.find(keysOf(item).author) : this.authors.of[book]!;
    if (book !== NONE && this.series.of[book] !== NONE) {
      return { book, author, series: this.series.of[book]!, volume: this.books[book]!.series!.position };
    }
    const series = item.series ? this.series.find(this.seriesKeyOf(keysOf(item))!) : NONE;
    const isNamesake = this.series
      .booksIn(series)
      .some((other) => this.volumes[other] === volume && this.authors.of[other] !== author);
    return { book, author, series: isNamesake ? NONE : series, volume };
  }

  private seriesKeyOf({ series, author }: Keys): string | null {
    return series !== null && this.sharedNames.has(series) ? `${series}/${author}` : series;
  }
}
