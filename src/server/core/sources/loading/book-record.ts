import { createHash } from 'node:crypto';
import { IDENTIFIER_KINDS, type Identifiers, type SourceBook } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { AGES } from '@/contracts/suitability';
import { isTag } from '@/contracts/tags';
import { cleanText } from '@/formats/table/table';

export interface Facts extends Omit<SourceBook, 'key' | 'readAlikeKeys'> {
  /** Names to use only if no other record gives one. */
  givesWay?: ('title' | 'author')[];
}

/** What one source says about one book. A book's fields are worked out from all its records. */
export interface BookRecord {
  source: string;
  key: string;
  bookId: string;
  facts: Facts;
  readAlikeIds: string[];
  /** Of what the source last gave, so that an unchanged record is skipped unread. */
  hash: string;
}

export interface BookIdentifier {
  kind: string;
  value: string;
  bookId: string;
}

const NO_AUTHOR = 'Unknown author';

/** Only what the database will accept, so that one odd book cannot fail a whole load. */
export function factsOf(book: SourceBook): Facts {
  const seriesName = line(book.series?.name, BOOK_LIMITS.nameLength);
  const tags = [...new Set(book.tags)].filter(isTag);
  const facts: Facts = {
    title: line(book.title, BOOK_LIMITS.titleLength) ?? '',
    author: line(book.author, BOOK_LIMITS.nameLength) ?? NO_AUTHOR,
    year: within(Math.round(book.year ?? NaN), BOOK_LIMITS.earliestYear, BOOK_LIMITS.latestYear),
    pages: within(Math.round(book.pages ?? NaN), 1, BOOK_LIMITS.pages),
    language: book.language?.match(/^[a-z]{2,3}$/)?.[0],
    tags: tags.length > 0 ? tags : undefined,
    description: cleanText(book.description?.slice(0, BOOK_LIMITS.descriptionLength) ?? '') || undefined,
    rating: within(book.rating, 0.1, 5),
    popularity: within(book.popularity, 0, 1),
    coverUrl: line(book.coverUrl, BOOK_LIMITS.urlLength),
    series: seriesName
      ? { name: seriesName, position: within(book.series?.position, 0, BOOK_LIMITS.seriesPosition) ?? null }
      : undefined,
    aliases: book.aliases,
    identifiers: storableIdentifiers(book.identifiers),
    isCollection: book.isCollection || undefined,
    coAuthors: lines(book.coAuthors, BOOK_LIMITS.nameLength),
    realNames: lines(book.realNames, BOOK_LIMITS.nameLength),
    authorCountry: book.authorCountry,
    otherTitles: lines(book.otherTitles, BOOK_LIMITS.titleLength),
    contains: lines(book.contains, BOOK_LIMITS.titleLength),
    places: lines(book.places, BOOK_LIMITS.nameLength),
    periods: lines(book.periods, BOOK_LIMITS.nameLength),
    subjects: lines(book.subjects, BOOK_LIMITS.nameLength),
    prizes: lines(book.prizes, BOOK_LIMITS.nameLength),
    minAge: within(book.minAge, AGES.youngest, AGES.adult),
    heat: book.heat,
    contentNotes: book.contentNotes,
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as Facts;
}

/** Later facts replace earlier ones, but identifiers add up: they may be other editions'. */
export function addFacts(earlier: Facts, later: Facts): Facts {
  const identifiers = storableIdentifiers(earlier.identifiers, later.identifiers);
  return { ...earlier, ...later, identifiers };
}

export function identifiersOf({ bookId, facts }: BookRecord): BookIdentifier[] {
  return Object.entries(facts.identifiers ?? {}).flatMap(([kind, values]) =>
    values.map((value) => ({ kind, value, bookId })),
  );
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 16);
}

function storableIdentifiers(...sets: (Identifiers | undefined)[]): Identifiers | undefined {
  const kinds = IDENTIFIER_KINDS.flatMap((kind) => {
    const values = sets.flatMap((set) => set?.[kind] ?? []).filter((value) => /^[\w-]{1,40}$/.test(value));
    return values.length > 0 ? [[kind, [...new Set(values)]]] : [];
  });
  return kinds.length > 0 ? Object.fromEntries(kinds) : undefined;
}

function line(text: string | undefined, maxLength: number): string | undefined {
  return cleanText(text?.replace(/\s+/g, ' ').slice(0, maxLength) ?? '') || undefined;
}

function lines(texts: string[] | undefined, maxLength: number): string[] | undefined {
  return texts && [...new Set(texts.slice(0, BOOK_LIMITS.listLength).flatMap((text) => line(text, maxLength) ?? []))];
}

function within(value: number | null | undefined, min: number, max: number): number | undefined {
  return value != null && value >= min && value <= max ? value : undefined;
}
