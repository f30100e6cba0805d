/** A full-text index of titles and blurbs. It outlives a catalogue, as most books are the same in the next. */
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import type { CatalogueBook } from '@/contracts/book';
import { foldText } from '@/contracts/identity';

/** Together these bound its memory. A blurb says what its book is about early on. */
const MOST_BOOKS = 30_000;
const BLURB_LENGTH = 700;
/** How many of the best matches are read through for the whole phrase. */
const MOST_READ = 120;
const LONGEST_ENDING = 5;
const TITLE_WEIGHT = 2;
const SMALL_WORDS = new Set(
  'a an the and or of in on at to for from by as is are was were be it its he she his her him they their them that this with who has have had but not'.split(
    ' ',
  ),
);

export interface Mention {
  bookId: string;
  /** From 0 to 1, against the best match. */
  score: number;
  /** How often it is there whole. A phrase of several words counts double, as it is seldom there by chance. */
  times: number;
}

const blurbOf = ({ description }: CatalogueBook): string => description?.slice(0, BLURB_LENGTH) ?? '';

/** These stems in a row, with any endings and small words. A stem is only letters and digits, so it is safe here. */
function patternOf(stems: string[]): RegExp {
  const words = stems.map((stem) => `${stem.replace(/(?<=...)[ie]$/, '')}\\p{L}{0,${LONGEST_ENDING}}`);
  return new RegExp(`(?<!\\p{L})${words.join(`[ -](?:(?:${[...SMALL_WORDS].join('|')}) )*`)}(?!\\p{L})`, 'giu');
}

export class BlurbIndex {
  private readonly stems = new Map<string, string>();
  private readonly ordinary = new Set<string>();
  private readonly indexed = new Map<string, CatalogueBook>();
  private readonly search = new MiniSearch<CatalogueBook>({
    fields: ['title', 'description'],
    extractField: (book, field) => (field === 'description' ? blurbOf(book) : book[field as 'id' | 'title']),
    tokenize: (text) => this.termsIn(text),
    processTerm: (term) => term,
    searchOptions: { combineWith: 'AND', boost: { title: TITLE_WEIGHT } },
  });
  private current?: readonly CatalogueBook[];

  isCurrentFor(books: readonly CatalogueBook[]): boolean {
    return this.current === books;
  }

  /** Brings it up to date with books given best known first, pausing after each so that a caller can let other work run. */
  *update(books: readonly CatalogueBook[]): Generator<void> {
    if (this.isCurrentFor(books)) return;
    this.current = undefined;
    // An install's own books have few readers, and are the ones with nothing but a blurb.
    const kept = new Set(books.filter((book, rank) => rank < MOST_BOOKS || book.source !== 'openlibrary'));
    for (const book of [...this.indexed.values()].filter((one) => !kept.has(one))) {
      if (this.indexed.get(book.id) === book) this.remove(book);
      yield;
    }
    for (const book of kept) {
      if (this.indexed.get(book.id) !== book) this.add(book);
      yield;
    }
    this.current = books;
  }

  private remove(book: CatalogueBook): void {
    this.search.remove(book);
    this.indexed.delete(book.id);
  }

  private add(book: CatalogueBook): void {
    const earlier = this.indexed.get(book.id);
    if (earlier) this.remove(earlier);
    this.search.add(book);
    this.indexed.set(book.id, book);
    for (const word of blurbOf(book).match(/\b[a-z]{3,}/g) ?? []) this.ordinary.add(this.stemOf(word));
  }

  isOrdinary(word: string): boolean {
    return this.ordinary.has(stemmer(word));
  }

  /** The books that have every word of a phrase, best first. */
  mentions(phrase: string, wanted: (book: CatalogueBook) => boolean): Mention[] {
    const terms = this.termsIn(phrase, stemmer);
    const whole = patternOf(terms);
    const found = this.search
      .search(terms.join(' '), { tokenize: (text) => text.split(' ') })
      .filter(({ id }) => wanted(this.indexed.get(id)!));
    return found.map(({ id, score }, rank) => {
      const book = this.indexed.get(id)!;
      const times =
        rank < MOST_READ
          ? (`${book.title}
${blurbOf(book)}`.match(whole)?.length ?? 0)
          : 0;
      return { bookId: id, score: score / found[0]!.score, times: terms.length > 1 ? 2 * times : times };
    });
  }

  /** A book's stems are remembered, as they recur. A reader's are not, or they would pile up. */
  private termsIn(text: string, stem = (word: string): string => this.stemOf(word)): string[] {
    return foldText(text)
      .split(' ')
      .filter((word) => word && !SMALL_WORDS.has(word))
      .map((word) => stem(word));
  }

  private stemOf(word: string): string {
    let stem = this.stems.get(word);
    if (stem === undefined) this.stems.set(word, (stem = stemmer(word)));
    return stem;
  }
}
