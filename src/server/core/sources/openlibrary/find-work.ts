import type { SourceBook } from '@/contracts/book';
import { splitSeries } from '@/contracts/identity';
import { toSourceBook, type SearchDocument } from '@/formats/openlibrary/records';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { loadSource } from '../loading/load-source';
import { fetchWork, search } from './client';

export interface Wanted {
  title: string;
  author: string;
}

/** The work with that title by that author, whatever else the search turned up. Undefined if there is any doubt. */
export async function findWork({ title, author }: Wanted, signal?: AbortSignal): Promise<SearchDocument | undefined> {
  // Its titles often lack a subtitle or a first article, and it wants every word that it is given.
  const mainTitle = splitSeries(title)
    .title.split(': ')[0]!
    .replace(/^(the|an?) (?=.)/i, '');
  const found = await search({ title: mainTitle.slice(0, 200), author: author.slice(0, 100) }, signal);
  // It often holds one work several times over, and the most read is the best kept.
  const candidates = found
    .toSorted((a, b) => (b.readinglog_count ?? 0) - (a.readinglog_count ?? 0))
    .map((document) => ({ id: document.key, title: document.title, author: document.author_name[0] ?? '', document }));
  return new WorkIndex(candidates).match({ title, authors: [author] })?.document;
}

/** A search result with its description, which only the work's own record has. */
export async function describe(found: SearchDocument, signal?: AbortSignal): Promise<SourceBook | undefined> {
  const work = await fetchWork(found.key, signal);
  return toSourceBook({ ...found, key: work?.key ?? found.key }, work);
}

/**
 * Adds a book to the catalogue if Open Library surely has it, and gives its id. Null if it does not.
 * Throws a `Refusal` when Open Library is off, and a `ConnectorError` when it fails.
 */
export async function addVerifiedBook(wanted: Wanted, signal?: AbortSignal): Promise<string | null> {
  const found = await findWork(wanted, signal);
  const book = found && (await describe(found, signal));
  if (!book) return null;
  return (await loadSource({ id: 'openlibrary', books: [book] }, { signal })).bookIds.get(book.key) ?? null;
}
