/** The authors, narrators, titles and series of one catalogue, as a wish would name them. */
import SearchableMap from 'minisearch/SearchableMap';
import type { CatalogueBook } from '@/contracts/book';
import { isAudiobook } from '@/contracts/book-length';
import { FAMOUS, initialsOf } from '@/contracts/book-names';
import { NOBODY, type BookIndex } from '../../catalogue/book-index';
import { readersOf } from '../../catalogue/facets';
import { narratorsOf } from '../../catalogue/narrators';
import { authorKey, foldText } from '@/contracts/identity';
import { shortTitle } from '../../wording';
import type { Meaning } from '../language/meaning';
import { nearestIn } from '../language/words';

/** A surname is clear when one author has this share of the readers of all who bear it. */
const CLEAR_SHARE = 0.55;
const BOOKS_FOR_AN_AUTHOR = 3;

const ARTICLE = /^(the|an?) /;
const SUBTITLE = /: |, Vol| \(/;
const SERIES_WORD = / (series|trilogy|saga|chronicles|cycle|archive|diaries|and the olympians)$/;
const GENERATION = / (jr|sr|iii?)$/;

/** Without spaces or article, so that it need not be split into words as the wish was. */
const keyFor = (words: string): string => words.replace(ARTICLE, '').replaceAll(' ', '');
const seriesKeyFor = (words: string): string => keyFor(words.replace(SERIES_WORD, ''));

interface Keys {
  titles: string[];
  series?: string;
  seriesWords: string[];
  /** The words of each author's name. */
  people: string[][];
}

/** Folding is most of the cost, so a book's keys are kept for the next catalogue. */
const foldedKeys = new WeakMap<CatalogueBook, Keys>();

function keysOf(book: CatalogueBook): Keys {
  const known = foldedKeys.get(book);
  if (known) return known;
  const titles = [book.title, book.title.split(SUBTITLE)[0]!, ...(book.aliases ?? []).map(({ title }) => title)];
  const keys = {
    titles: [...new Set(titles)].map((title) => keyFor(foldText(title))),
    series: book.series ? seriesKeyFor(foldText(book.series.name)) : undefined,
    seriesWords: foldText(book.series?.name ?? '').split(' '),
    people: book.authors.map((name) => foldText(name).replace(GENERATION, '').split(' ')),
  };
  foldedKeys.set(book, keys);
  return keys;
}

export class Names {
  private readonly titles = new Map<string, number>();
  private readonly series = new Map<string, number>();
  private readonly authors = new Map<string, string>();
  /** By whole name and by surname. */
  private readonly narrators = new Map<string, Set<string>>();
  /** By surname, the readers of each author who bears it. */
  private readonly surnames = new Map<string, Map<string, number>>();
  /** Every word of a person's or a series' name. */
  private readonly words = new Set<string>();
  private readonly famousWords = new SearchableMap<boolean>();

  /** A name that is shared goes to the best-known book. */
  constructor(private readonly index: BookIndex) {
    for (let number = index.size - 1; number >= 0; number--) {
      const book = index.books[number]!;
      if (book.hidden) continue;
      const { titles, series, seriesWords, people } = keysOf(book);
      for (const words of [seriesWords, ...people]) for (const word of words) this.words.add(word);
      for (const title of titles) this.titles.set(title, number);
      if (series) this.series.set(series, number);
      people.forEach((words, at) => this.addAuthor(words, book.authors[at]!, readersOf(book)));
      for (const name of narratorsOf(book)) this.addNarrator(name);
      if (book.popularity >= FAMOUS) this.addFamous(book, number);
    }
  }

  private addFamous({ title, series, author }: CatalogueBook, number: number): void {
    for (const words of [title, series?.name ?? '', author].map((name) => foldText(name).split(' '))) {
      for (const word of words) this.famousWords.set(word, true);
      const initials = initialsOf(words);
      if (initials && !this.titles.has(initials)) this.series.set(initials, number);
    }
  }

  isFamous(words: string): boolean {
    return [this.titles, this.series].some(
      (names) => (this.index.books[names.get(keyFor(words)) ?? -1]?.popularity ?? 0) >= FAMOUS,
    );
  }

  hasWord(word: string): boolean {
    return this.words.has(word);
  }

  respell(typo: string): string | undefined {
    return nearestIn(this.famousWords, typo);
  }

  private addAuthor(words: string[], name: string, readers: number): void {
    if (NOBODY.test(words.join(''))) return;
    const spelt = words.filter((word) => word.length > 1);
    const full = [words, spelt, [words[0], words.at(-1)]].filter((one) => one.length > 1);
    for (const one of full) this.authors.set(one.join(''), name);
    for (const surname of words.length > 2 ? [words.at(-1)!, words.slice(-2).join('')] : [words.at(-1)!]) {
      const bearers = this.surnames.get(surname) ?? new Map<string, number>();
      this.surnames.set(surname, bearers.set(name, (bearers.get(name) ?? 0) + readers));
    }
  }

  private addNarrator(name: string): void {
    const words = foldText(name).split(' ');
    for (const word of words) this.words.add(word);
    for (const key of [words.join(''), words.at(-1)!])
      this.narrators.set(key, (this.narrators.get(key) ?? new Set<string>()).add(name));
  }

  narrator(words: string): Meaning | undefined {
    const [name, ...others] = this.narrators.get(words.replaceAll(' ', '')) ?? [];
    if (!name || others.some((other) => authorKey(other) !== authorKey(name))) return undefined;
    const { narrators, books } = this.index;
    const theirs = new Set(narrators.booksIn(narrators.find(authorKey(name))).map((number) => books[number]));
    const matches = (book: CatalogueBook): boolean => theirs.has(book);
    // A recording that names nobody may be theirs.
    const ruledOut = (book: CatalogueBook): boolean =>
      matches(book) || (isAudiobook(book) && narratorsOf(book).length === 0);
    return { kind: 'narrator', label: `narrated by ${name}`, matches, ruledOut };
  }

  author(words: string): Meaning | undefined {
    return words.includes(' ') ? this.authorMeaning(this.authors.get(words.replaceAll(' ', ''))) : undefined;
  }

  surname(words: string): Meaning | undefined {
    const bearers = [...(this.surnames.get(words.replaceAll(' ', '')) ?? [])].sort((a, b) => b[1] - a[1]);
    const all = bearers.reduce((sum, [, readers]) => sum + readers, 0);
    return this.authorMeaning(bearers[0] && bearers[0][1] >= CLEAR_SHARE * all ? bearers[0][0] : undefined);
  }

  /** Whether more books have the word in their title than are by an author of that surname: "Lincoln". */
  isRatherASubject(surname: string): boolean {
    const { authors, books } = this.index;
    const bearers = [...(this.surnames.get(surname)?.keys() ?? [])];
    const written = bearers.flatMap((name) => authors.booksIn(authors.find(authorKey(name))));
    if (written.length === 0) return false;
    const named = books.filter(
      (book) => keysOf(book).titles[0]!.includes(surname) && foldText(book.title).split(' ').includes(surname),
    );
    return named.length > written.length;
  }

  /** A book, or else the start of a series. A title that is also a series' name is often its first book's. */
  example(words: string): Meaning | undefined {
    const key = keyFor(words);
    const titled = this.titles.get(key) ?? Infinity;
    const inSeries = this.series.get(key) ?? Infinity;
    if (Math.min(titled, inSeries) === Infinity) return undefined;
    const number = titled <= inSeries ? titled : this.openerOf(inSeries);
    const { title, series } = this.index.books[number]!;
    const label = `like ${titled <= inSeries ? shortTitle(title) : (series?.name ?? title)}`;
    const { books, omnibuses } = this.index;
    const related = [number, ...omnibuses.holding(number), ...omnibuses.partsOf(number)];
    const known = new Set(
      [...related, ...this.index.series.booksIn(this.index.series.of[number]!)].map((one) => books[one]),
    );
    return { kind: 'example', label, likes: [number], ruledOut: (book) => known.has(book) };
  }

  /** The volumes of the series of that name. */
  volumes(words: string): Meaning | undefined {
    const number = this.series.get(seriesKeyFor(words));
    if (number === undefined || !this.index.books[number]!.series) return undefined;
    const books = new Set(this.index.series.booksIn(this.index.series.of[number]!).map((one) => this.index.books[one]));
    const label = `in ${this.index.books[number]!.series!.name}`;
    return { kind: 'series', label, likes: [this.openerOf(number)], matches: (book) => books.has(book) };
  }

  private openerOf(volume: number): number {
    const { series, volumes } = this.index;
    return series.booksIn(series.of[volume]!).find((book) => volumes[book] === 1) ?? volume;
  }

  private authorMeaning(name: string | undefined): Meaning | undefined {
    if (name === undefined) return undefined;
    const numbers = this.index.authors.booksIn(this.index.authors.find(authorKey(name)));
    const books = new Set(numbers.map((number) => this.index.books[number]));
    const matches = (book: CatalogueBook): boolean => books.has(book);
    // A novelist's one picture book says little of what they are like.
    const isForChildren = (number: number): boolean => this.index.books[number]!.tags.includes('children');
    const usual = numbers.filter((number) => isForChildren(number) === isForChildren(numbers[0]!));
    const likes = usual.slice(0, BOOKS_FOR_AN_AUTHOR);
    const similar: Meaning = { kind: 'example', label: `like ${name}`, likes, ruledOut: matches };
    return { kind: 'author', label: `by ${name}`, likes, matches, variants: { like: similar } };
  }
}
