/** A full-text index of titles and blurbs. It outlives a catalogue, as most books are the same in the next. */
import { stemmer } from 'stemmer';
import type { CatalogueBook } from '@/contracts/book';
import { foldText } from '@/contracts/identity';
import { DEPTH, depthOf } from '../../catalogue/label-index';
import { StemIndex } from './stem-index';

/** Together these bound its memory. A blurb says what its book is about early on. */
const MOST_BOOKS = 30_000;
const BLURB_LENGTH = 700;
/** How many of the best matches are read through for the whole phrase. */
const MOST_READ = 60;
const MOST_TELLING = 25;
/** Added to the number of books that have a stem, so that a name is not taken to tell much. */
const RARE = 5;
const LONGEST_ENDING = 5;
const TITLE_WEIGHT = 2;
/** Without its ending such a word is often another: "Titanic" and "Titan", "organic" and "organ". */
const CHANGED_BY_STEMMING = /\b[a-z]{4,}ic\b/g;
const SMALL_WORDS = new Set(
  'a an the and or of in on at to for from by as is are was were be it its he she his her him they their them that this with who has have had but not'.split(
    ' ',
  ),
);

interface Match {
  bookId: string;
  /** From 0 to 1, against the best match. */
  score: number;
  rank: number;
}

const blurbOf = ({ description }: CatalogueBook): string => description?.slice(0, BLURB_LENGTH) ?? '';

/** These stems in a row, with any endings and small words. A stem is only letters and digits, so it is safe here. */
function patternOf(stems: string[]): RegExp {
  const words = stems.map((stem) => `${stem.replace(/(?<=...)[ie]$/, '')}\\p{L}{0,${LONGEST_ENDING}}`);
  return new RegExp(`(?<!\\p{L})${words.join(`[ -](?:(?:${[...SMALL_WORDS].join('|')}) )*`)}(?!\\p{L})`, 'gu');
}

export class BlurbIndex {
  private readonly stems = new Map<string, string>();
  private readonly ordinary = new Set<string>();
  /** How many books have each stem. */
  private readonly counts = new Map<string, number>();
  /** The same well-known books are the examples of wish after wish. */
  private readonly exampleStems = new WeakMap<CatalogueBook, string[]>();
  private readonly indexed = new Map<string, CatalogueBook>();
  /** One for each `DEPTH`, as most searches are of the books that lack labels. */
  private readonly byDepth = Object.values(DEPTH).map(() => ({ titles: new StemIndex(), blurbs: new StemIndex() }));
  private target?: readonly CatalogueBook[];
  private current?: readonly CatalogueBook[];

  isCurrentFor(books: readonly CatalogueBook[]): boolean {
    return this.current === books;
  }

  /** Brings it up to date with books given best known first, pausing after each so that a caller can let other work run. */
  *update(books: readonly CatalogueBook[]): Generator<void> {
    if (this.isCurrentFor(books)) return;
    [this.target, this.current] = [books, undefined];
    // An install's own books have few readers, and are the ones with nothing but a blurb.
    const isDownloaded = ({ source }: CatalogueBook): number => Number(source === 'openlibrary');
    const kept = new Set(books.toSorted((a, b) => isDownloaded(a) - isDownloaded(b)).slice(0, MOST_BOOKS));
    for (const book of [...this.indexed.values()].filter((one) => !kept.has(one))) {
      if (this.indexed.get(book.id) === book) this.remove(book);
      yield;
    }
    for (const book of kept) {
      if (this.indexed.get(book.id) !== book) this.add(book);
      yield;
    }
    // An update to another catalogue may have run during a pause.
    if (this.target === books) this.current = books;
  }

  private remove(book: CatalogueBook): void {
    this.change('remove', book);
    this.indexed.delete(book.id);
  }

  private add(book: CatalogueBook): void {
    const earlier = this.indexed.get(book.id);
    if (earlier) this.remove(earlier);
    this.change('add', book);
    this.indexed.set(book.id, book);
    for (const word of blurbOf(book).match(/\b[a-z]{3,}/g) ?? []) this.ordinary.add(this.stemOf(word));
  }

  private change(how: 'add' | 'remove', book: CatalogueBook): void {
    const { titles, blurbs } = this.byDepth[depthOf(book)]!;
    const [inTitle, inBlurb] = [this.termsIn(book.title), this.termsIn(blurbOf(book))];
    titles[how](book.id, inTitle);
    blurbs[how](book.id, inBlurb);
    for (const stem of new Set([...inTitle, ...inBlurb]))
      this.counts.set(stem, (this.counts.get(stem) ?? 0) + (how === 'add' ? 1 : -1));
  }

  /** By id, the score of each book of that depth that has this stem in its title or blurb. */
  private scores(stem: string, depth: number): Map<string, number> {
    const { titles, blurbs } = this.byDepth[depth]!;
    const scores = blurbs.scores(stem);
    for (const [id, score] of titles.scores(stem)) scores.set(id, (scores.get(id) ?? 0) + TITLE_WEIGHT * score);
    return scores;
  }

  /** The stems that set these books apart from the rest, each with a weight of up to 1. */
  tellingStems(books: CatalogueBook[]): Map<string, number> {
    const shared = new Map<string, number>();
    for (const book of books) {
      if (!this.exampleStems.has(book))
        this.exampleStems.set(book, [...new Set(this.termsIn(`${book.title} ${blurbOf(book)}`))]);
      for (const stem of this.exampleStems.get(book)!) shared.set(stem, (shared.get(stem) ?? 0) + 1);
    }
    const repeated = [...shared].filter(([, length]) => length > 1 || books.length === 1);
    const weighed = repeated.map(([stem, length]) => {
      const surprise = Math.log(length / books.length / ((this.counts.get(stem)! + RARE) / this.indexed.size));
      return [stem, (books.length > 1 ? length - 1 : 1) * surprise] as const;
    });
    const best = weighed
      .filter(([, weight]) => weight > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_TELLING);
    return new Map(best.map(([stem, weight]) => [stem, weight / best[0]![1]]));
  }

  /** By id, how well the blurb-only books that have any of these words or stems match, from 0 to 1. */
  relevance(words: string, stems: Map<string, number>): Map<string, number> {
    const weights = new Map([...stems, ...this.termsIn(words, stemmer).map((stem) => [stem, 1] as const)]);
    const totals = new Map<string, number>();
    for (const [stem, weight] of weights) {
      for (const [id, score] of this.scores(stem, DEPTH.blurbOnly))
        totals.set(id, (totals.get(id) ?? 0) + weight * score);
    }
    const best = Math.max(0, ...totals.values());
    return new Map(Array.from(totals, ([id, total]) => [id, total / best]));
  }

  isOrdinary(word: string): boolean {
    return this.ordinary.has(stemmer(word));
  }

  /** The books of at most that depth that have every word of a phrase, the best of each depth first. */
  having(phrase: string, depth: number = DEPTH.full): Match[] {
    const stems = this.termsIn(phrase, stemmer);
    return this.byDepth.slice(0, depth + 1).flatMap((_fields, at) => {
      const byStem = stems.map((stem) => this.scores(stem, at));
      const found = [...(byStem[0]?.keys() ?? [])]
        .filter((id) => byStem.every((scores) => scores.has(id)))
        .map((id) => ({ id, total: byStem.reduce((sum, scores) => sum + scores.get(id)!, 0) }))
        .sort((a, b) => b.total - a.total);
      return found.map(({ id, total }, rank) => ({ bookId: id, score: total / found[0]!.total, rank }));
    });
  }

  /** The same, with how often each has the phrase whole. Several words count double, being seldom together by chance. */
  mentions(phrase: string, depth: number): (Match & { times: number })[] {
    const terms = this.termsIn(phrase, stemmer);
    const whole = patternOf(terms);
    const textOf = (id: string): string => `${this.indexed.get(id)!.title}\n${blurbOf(this.indexed.get(id)!)}`;
    const timesIn = (id: string): number => textOf(id).toLowerCase().match(whole)?.length ?? 0;
    const unstemmed = foldText(phrase).match(CHANGED_BY_STEMMING) ?? [];
    return this.having(phrase, depth)
      .filter(({ bookId }) => unstemmed.every((word) => foldText(textOf(bookId)).includes(word)))
      .map((match) => ({
        ...match,
        times: match.rank < MOST_READ ? Math.min(terms.length, 2) * timesIn(match.bookId) : 0,
      }));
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
