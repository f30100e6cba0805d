/**
 * Finds books by title, author and series. MiniSearch's radix tree supplies prefixes and near spellings; the scoring is
 * ours and runs on typed arrays, as the obvious book depends on how much of a title was typed and how well known it is.
 */
import SearchableMap from 'minisearch/SearchableMap';
import type { Alias, CatalogueBook } from '@/contracts/book';
import { FAMOUS, initialsOf, otherNamesOf } from '@/contracts/book-names';
import { pacer } from '@/contracts/pacing';
import { termsOf, type Term } from './spellings';
import { weightOf, wordsOf } from './words';

const [TITLE, AUTHOR, SERIES, SUBTITLE, FIELDS] = [0, 1, 2, 3, 4] as const;
const MAX_QUERY_WORDS = 16;
const MAX_WORD_LENGTH = 40;

/** A book must match more than this share of the query, so one stray word in three is forgiven. */
const MIN_MATCHED_SHARE = 0.6;
const WEIGHTS = { query: 4, field: 1.2, popularity: 2, wordOrder: 0.15, collection: -0.6, otherTitle: -0.45 };
/** Naming a whole author or series says a little less than naming a whole title. */
const FIELD_WORTH = { author: 0.95, firstOfSeries: 0.95, laterInSeries: 0.7 };

/** A reader knows their own book as well as they do a widely read one. */
const OWN_POPULARITY = 0.75;

type Wanted = (book: CatalogueBook) => boolean;

interface Hit {
  book: CatalogueBook;
  score: number;
  namesSeries: boolean;
}

function fieldsOf(name: Alias, book: CatalogueBook): string[] {
  const [title = '', ...subtitle] = name.title.split(/: | \(/);
  return [title, name.author, book.series?.name ?? '', subtitle.join(' ')];
}

/** Its own name first. */
function namesOf(book: CatalogueBook): Alias[] {
  const { title, author, authors } = book;
  const byOthers = authors.length > 1 ? [...authors.slice(1), authors.join(' ')] : [];
  return [{ title, author }, ...byOthers.map((other) => ({ title, author: other })), ...otherNamesOf(book)];
}

function readsTheSame(a: CatalogueBook, b: CatalogueBook): boolean {
  const text = (book: CatalogueBook) => JSON.stringify([namesOf(book), book.series?.name]);
  return a === b || text(a) === text(b);
}

/** Volumes found by their series' name swap places among themselves, to read 1, 2, 3. The best match stays first. */
function inSeriesOrder([best, ...rest]: CatalogueBook[], volumes: Set<CatalogueBook>): CatalogueBook[] {
  const isMovable = (book: CatalogueBook): boolean => volumes.has(book) && (book.series?.position ?? 0) >= 1;
  const waiting = rest.filter(isMovable).sort((a, b) => a.series!.position! - b.series!.position!);
  const nextOf = ({ series }: CatalogueBook) =>
    waiting.splice(
      waiting.findIndex((book) => book.series!.name === series!.name),
      1,
    );
  return best ? [best, ...rest.flatMap((book) => (isMovable(book) ? nextOf(book) : book))] : [];
}

export class BookIndex {
  /** For each word, where it occurs: `slot * FIELDS + field`. */
  private readonly postings = new Map<string, number[]>();
  private readonly vocabulary = new SearchableMap<true>();
  private readonly byInitials = new Map<string, string[]>();
  private readonly fieldWeights: number[] = [];
  private readonly titles: string[] = [];
  /** Few who type "dom" are starting on a Portuguese title, so a book's other titles count for less than its own. */
  private readonly titleWorth: number[] = [];
  /** Each of a book's names has a slot, from the first of these up to the second. */
  private readonly slotsOf = new Map<string, [from: number, to: number]>();
  /** Empty where a book has been removed or renamed. */
  private slots: (CatalogueBook | undefined)[] = [];

  /** Makes these the books to search. Only new and renamed ones cost anything. */
  async update(books: Iterable<CatalogueBook>): Promise<void> {
    const pace = pacer();
    const before = this.slots;
    this.slots = before.map(() => undefined);
    for (const book of books) {
      const [from = -1, to] = this.slotsOf.get(book.id) ?? [];
      const known = before[from];
      if (known && readsTheSame(known, book)) this.slots.fill(book, from, to);
      else {
        const names = namesOf(book);
        this.slotsOf.set(book.id, [this.slots.length, this.slots.length + names.length]);
        for (const name of names) this.add(name, book);
        await pace();
      }
    }
  }

  /** The books of any index `beside` this one are ranked together with its own. */
  search(query: string, limit: number, wanted: Wanted = () => true, beside?: BookIndex): CatalogueBook[] {
    const indexes = beside ? [this, beside] : [this];
    const words = this.spelledOut(wordsOf(query))
      .slice(0, MAX_QUERY_WORDS)
      .map((word) => word.slice(0, MAX_WORD_LENGTH));
    if (words.length === 0)
      return indexes
        .flatMap((index) => index.withExactTitle(query.trim()))
        .filter(wanted)
        .slice(0, limit);

    const found = indexes.flatMap((index) => index.hits(words, limit, wanted)).sort((a, b) => b.score - a.score);
    const volumes = new Set(found.filter(({ namesSeries }) => namesSeries).map(({ book }) => book));
    return inSeriesOrder([...new Set(found.map(({ book }) => book))], volumes).slice(0, limit);
  }

  /** A famous book's name for its initials, unless they could be the start of a word. */
  private spelledOut(words: string[]): string[] {
    const name = words.length === 1 ? this.byInitials.get(words[0]!) : undefined;
    return name && this.vocabulary.atPrefix(words[0]!).size === 0 ? name : words;
  }

  private hits(words: string[], limit: number, wanted: Wanted): Hit[] {
    const terms = termsOf(words, this.vocabulary);
    const total = terms.reduce((sum, { word }) => sum + weightOf(word), 0);
    const { matched, trusted, inField } = this.match(terms);
    const share = (at: number): number => Math.min(1, inField[at]! / (this.fieldWeights[at] || 1));

    const found: { book: CatalogueBook; slot: number; score: number }[] = [];
    let floor = -Infinity;
    const keepBest = (count: number): void => {
      found.sort((a, b) => b.score - a.score).splice(count);
      floor = found[count - 1]?.score ?? floor;
    };
    for (let slot = 0; slot < this.slots.length; slot += 1) {
      const book = matched[slot]! / total > MIN_MATCHED_SHARE && this.slots[slot];
      if (!book) continue;
      const at = slot * FIELDS;
      const seriesWorth = book.series?.position === 1 ? FIELD_WORTH.firstOfSeries : FIELD_WORTH.laterInSeries;
      const field = Math.max(
        share(at + TITLE),
        share(at + AUTHOR) * FIELD_WORTH.author,
        share(at + SERIES) * seriesWorth,
      );
      const score =
        (WEIGHTS.query * trusted[slot]!) / total +
        WEIGHTS.field * (field + 0.3 * share(at + TITLE) * share(at + AUTHOR) + 0.05 * share(at + SUBTITLE)) +
        WEIGHTS.popularity * (book.source === 'own' ? OWN_POPULARITY : book.popularity) +
        (book.isCollection ? WEIGHTS.collection : 0) +
        this.titleWorth[slot]!;
      if (score > floor && wanted(book) && found.push({ book, slot, score }) > 4 * limit + 200) keepBest(limit + 50);
    }

    // Only the best few are read again, for word order and for a title typed in full.
    keepBest(limit + 50);
    const phrase = words.join(' ');
    return found.map(({ book, slot, score }) => {
      const title = wordsOf(this.titles[slot]!).join(' ');
      return {
        book,
        score: score + WEIGHTS.wordOrder * (title === phrase ? 2 : Number(title.startsWith(phrase))),
        namesSeries: share(slot * FIELDS + SERIES) > share(slot * FIELDS + TITLE),
      };
    });
  }

  /** Per book, the weight of the query that it matches, plain and by trust; per field, the weight that was matched. */
  private match(terms: Term[]): { matched: Float32Array; trusted: Float32Array; inField: Float32Array } {
    const matched = new Float32Array(this.slots.length);
    const trusted = new Float32Array(this.slots.length);
    const inField = new Float32Array(this.slots.length * FIELDS);
    const bookSeenBy = new Uint8Array(matched.length);
    const fieldSeenBy = new Uint8Array(inField.length);
    terms.forEach(({ word, spellings }, place) => {
      const weight = weightOf(word);
      // Most trusted first, so that each book counts a term once, at its best.
      for (const [spelling, trust] of [...spellings].sort((a, b) => b[1] - a[1])) {
        const fieldWeight = Math.min(weight, weightOf(spelling)) * trust;
        for (const at of this.postings.get(spelling)!) {
          if (fieldSeenBy[at]! > place) continue;
          fieldSeenBy[at] = place + 1;
          inField[at]! += fieldWeight;
          const slot = Math.floor(at / FIELDS);
          if (bookSeenBy[slot]! > place) continue;
          bookSeenBy[slot] = place + 1;
          matched[slot]! += weight;
          trusted[slot]! += weight * trust;
        }
      }
    });
    return { matched, trusted, inField };
  }

  /** For a title with no letters, such as "?". */
  private withExactTitle(title: string): CatalogueBook[] {
    return [...new Set(this.slots)].filter((book): book is CatalogueBook => book?.title === title);
  }

  private add(name: Alias, book: CatalogueBook): void {
    const slot = this.slots.push(book) - 1;
    const fields = fieldsOf(name, book);
    this.titles.push(fields[TITLE]!);
    this.titleWorth.push(name.title === book.title ? 0 : WEIGHTS.otherTitle);
    if (book.popularity >= FAMOUS && name.title === book.title) {
      for (const words of [fields[TITLE]!, fields[SERIES]!].map(wordsOf)) {
        const initials = initialsOf(words);
        if (initials) this.byInitials.set(initials, words);
      }
    }
    fields.forEach((text, field) => {
      let weight = 0;
      for (const word of text ? wordsOf(text) : []) {
        weight += weightOf(word);
        const places = this.postings.get(word);
        if (places) places.push(slot * FIELDS + field);
        else {
          this.postings.set(word, [slot * FIELDS + field]);
          this.vocabulary.set(word, true);
        }
      }
      this.fieldWeights.push(weight);
    });
  }
}
