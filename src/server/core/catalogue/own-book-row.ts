/** A shelf entry that the catalogue lacks, read as a book. Nothing that its reader said of it is in here. */
import type { CatalogueBook, Identifiers, Series } from '@/contracts/book';
import { soundFacts, type OwnFacts } from '@/contracts/own-facts';
import { isTag } from '@/contracts/tags';
import { toCatalogueBook } from './book-row';

export interface OwnBookRow {
  id: string;
  title: string;
  author: string;
  series: Series | null;
  isCollection: boolean;
  identifiers: Identifiers;
  /** By format, what the reader's files said. */
  lastImported: Record<string, { details?: unknown }>;
  /** What was looked up. */
  facts?: unknown;
}

/** A file outranks what was looked up, but for the year of one edition. Tags add up. */
export function factsOf({ lastImported, facts }: Pick<OwnBookRow, 'lastImported' | 'facts'>): OwnFacts {
  const found = facts ? soundFacts(facts) : {};
  const files = Object.values(lastImported);
  const details = files.flatMap((file) => (file.details ? soundFacts(file.details) : []));
  const tags = [...new Set([found, ...details].flatMap((one) => one.tags ?? []))].filter(isTag);
  const all: OwnFacts = Object.assign(
    {},
    found,
    ...details,
    found.year && { year: found.year },
    ...files.map(soundFacts),
  );
  return tags.length > 0 ? { ...all, tags } : all;
}

export function toOwnBook(row: OwnBookRow, hasCovers: boolean): CatalogueBook {
  const facts = factsOf(row);
  const book = toCatalogueBook({
    id: row.id,
    title: row.title,
    author: row.author,
    coAuthors: facts.coAuthors ?? [],
    realNames: [],
    authorCountry: null,
    otherTitles: [],
    contains: [],
    year: facts.year ?? null,
    pages: facts.pages ?? null,
    language: facts.language ?? null,
    tags: facts.tags?.filter(isTag) ?? [],
    places: facts.places ?? [],
    periods: facts.periods ?? [],
    subjects: facts.subjects ?? [],
    prizes: [],
    minAge: null,
    heat: null,
    contentNotes: null,
    description: facts.description ?? null,
    rating: facts.averageRating ?? null,
    hasCover: hasCovers && facts.coverUrl !== undefined,
    seriesName: row.series?.name ?? null,
    seriesPosition: row.series?.position ?? null,
    identifiers: row.identifiers,
    libraryCopy: null,
    popularity: 0,
    isCollection: row.isCollection,
    readAlikeIds: [],
    hidden: false,
    source: 'own',
    addedAt: 0,
  });
  book.authors = [...new Set([...book.authors, ...(facts.contributors ?? [])])].filter(Boolean);
  return book;
}
