/** A library's items in the catalogue's terms. */
import type { LibraryItem } from '@/connectors/libraries/library';
import type { SourceBook } from '@/contracts/book';
import { splitSeries } from '@/contracts/identity';
import { pacer } from '@/contracts/pacing';
import { plainBlurb } from '@/formats/catalogue/blurb';
import { likelyCoAuthors, withoutContributors } from '@/formats/catalogue/co-authors';
import { fromHeadings } from '@/formats/catalogue/headings';
import { languageCode } from '@/formats/catalogue/language';
import { readNames } from '@/formats/history/names';
import { toIsbn13 } from '@/formats/table/isbn';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import type { Source } from '@/server/core/sources/loading/plan';
import { coverReference } from './covers';

export function sourceIdOf(connectionId: string): string {
  return `library:${connectionId}`;
}

export async function toSource(connectionId: string, items: LibraryItem[], isComplete: boolean): Promise<Source> {
  const matcher = await catalogueMatcher();
  const books: SourceBook[] = [];
  const matched = new Map<string, string>();
  const pace = pacer();
  for (const item of items) {
    const book = toSourceBook(connectionId, item);
    books.push(book);
    // The loader tries only the first name, which may be a translator's or a co-author's.
    const known = item.authors.length > 1 && matcher.match({ ...book, authors: item.authors });
    if (known) matched.set(item.key, known.id);
    await pace();
  }
  return { id: sourceIdOf(connectionId), books, isComplete, matched };
}

function toSourceBook(connectionId: string, item: LibraryItem): SourceBook {
  const { title, series, isCollection } = splitSeries(item.title);
  const isbn13 = toIsbn13(item.isbn ?? '');
  const asin = item.asin
    ?.trim()
    .toUpperCase()
    .match(/^[A-Z\d]{10}$/)?.[0];
  const [author = '', ...others] = item.authors.flatMap(asOnCover);
  const labels = fromHeadings(item.subjects);
  return {
    key: item.key,
    title,
    author,
    coAuthors: likelyCoAuthors(others, labels.tags),
    year: item.year,
    language: languageCode(item.language ?? ''),
    ...labels,
    description: plainBlurb(item.description, author),
    coverUrl: item.cover && coverReference(connectionId, item.cover),
    series: item.series ?? series ?? undefined,
    isCollection,
    identifiers: { ...(isbn13 && { isbn13: [isbn13] }), ...(asin && { asin: [asin] }) },
  };
}

/** A library keeps a name as its keeper typed it, which may be `Le Guin, Ursula`. */
function asOnCover(name: string): string[] {
  return name.includes(',') && withoutContributors([name]).length > 0 ? readNames(name) : [name];
}
