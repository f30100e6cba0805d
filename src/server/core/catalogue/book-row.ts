import type { CatalogueBook, Identifiers } from '@/contracts/book';
import { readOtherTitle } from '@/contracts/book-names';
import { withParents } from '@/contracts/tags';
import { termNamed, type TermKind } from '@/contracts/vocabulary';
import { languageCode } from '@/formats/catalogue/language';

/** A row of `books`, as the snapshot selects it. */
export interface BookRow extends Omit<
  CatalogueBook,
  'authors' | 'otherTitles' | 'series' | 'coverUrl' | 'identifiers'
> {
  otherTitles: string[];
  seriesName: string | null;
  seriesPosition: number | null;
  hasCover: boolean | null;
  identifiers: Identifiers | null;
}

/** "WWII" typed in Prisma Studio is the Second World War. What the vocabulary lacks stays as it was typed. */
function terms(kind: TermKind, typed: string[]): string[] {
  return [...new Set(typed.filter(Boolean).map((text) => termNamed(kind, text) ?? text))];
}

/** "English" typed there is `en`. Nearly every book has a code of two letters, which is spared the look-up. */
function language(typed: string): string {
  return /^[a-z]{2}$/.test(typed) ? typed : (languageCode(typed) ?? typed);
}

/** Written out, since a spread gives each object a shape of its own, which costs memory and slows every pass. */
export function toCatalogueBook(row: BookRow): CatalogueBook {
  const isOther = (name: string): boolean => name !== '' && name !== row.author;
  const [coAuthors, realNames] = [row.coAuthors.filter(isOther), row.realNames.filter(isOther)];
  return {
    id: row.id,
    title: row.title,
    author: row.author,
    coAuthors,
    realNames,
    authors: [...new Set([row.author, ...coAuthors, ...realNames])],
    authorCountry: row.authorCountry ? terms('places', [row.authorCountry])[0]! : null,
    otherTitles: row.otherTitles.filter(Boolean).map(readOtherTitle),
    contains: row.contains,
    year: row.year,
    pages: row.pages,
    language: row.language ? language(row.language) : null,
    tags: withParents(row.tags),
    places: terms('places', row.places),
    periods: terms('periods', row.periods),
    subjects: terms('subjects', row.subjects),
    prizes: terms('prizes', row.prizes),
    minAge: row.minAge,
    heat: row.heat || null,
    contentNotes: row.contentNotes,
    description: row.description || null,
    rating: row.rating,
    coverUrl: row.hasCover ? `/api/covers/${encodeURIComponent(row.id)}` : null,
    series: row.seriesName ? { name: row.seriesName, position: row.seriesPosition } : null,
    identifiers: row.identifiers ?? {},
    libraryCopy: row.libraryCopy,
    popularity: row.popularity,
    isCollection: row.isCollection,
    readAlikeIds: row.readAlikeIds,
    aliases: row.aliases?.filter(({ title, author }) => title !== row.title || author !== row.author),
    hidden: row.hidden,
    source: row.source,
    addedAt: row.addedAt,
  };
}
