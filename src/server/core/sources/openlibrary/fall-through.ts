/** What a reader's search finds at Open Library. The page asks for it apart, so local results never wait. */
import { LRUCache } from 'lru-cache';
import { isConnectorError } from '@/connectors/connector-error';
import type { Book } from '@/contracts/book';
import type { AddWork, OpenLibraryResults } from '@/contracts/catalogue';
import { Refusal } from '@/contracts/errors';
import { toSourceBook, type SearchDocument } from '@/formats/openlibrary/records';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { REQUEST_PATIENCE } from '../loading/lease';
import { loadSource } from '../loading/load-source';
import { requireOpenLibrary, search } from './client';

const REMEMBER_MS = 3_600_000;
const REMEMBERED_SEARCHES = 200;

export async function searchOpenLibrary(q: string): Promise<OpenLibraryResults> {
  const works: OpenLibraryResults['works'] = [];
  const [documents, catalogue] = await Promise.all([searchOnce(q).catch(refuse), catalogueMatcher()]);
  const seen = new WorkIndex();
  for (const book of documents.flatMap((found) => toSourceBook(found) ?? [])) {
    const { key, title, author, year = null, tags = [] } = book;
    const query = { ...book, authors: [author] };
    if (catalogue.match(query) ?? seen.match(query)) continue;
    seen.add({ ...book, id: key });
    works.push({ key, title, author, year, tags });
  }
  return { works };
}

/** The details are those of Open Library's own answer, so a reader cannot put words of their own in the catalogue. */
export async function addFromOpenLibrary({ q, key }: AddWork): Promise<Book> {
  const found = (await searchOnce(q).catch(refuse)).find((document) => document.key === key);
  const book = found && toSourceBook(found);
  if (!book) throw new Refusal(404, 'no_such_work', 'Open Library no longer lists that book. Search again.');
  const { bookIds } = await loadSource({ id: 'openlibrary', books: [book] }, REQUEST_PATIENCE);
  const added = (await getCatalogue()).byId.get(bookIds.get(book.key)!);
  if (!added || added.hidden) throw new Refusal(409, 'book_hidden', 'The admin has hidden that book.');
  return toBook(added);
}

async function searchOnce(typed: string): Promise<SearchDocument[]> {
  await requireOpenLibrary();
  const q = typed.toLowerCase().replace(/\s+/g, ' ').slice(0, 200);
  const recent = processCache(
    'openlibrary-searches',
    () =>
      new LRUCache<string, SearchDocument[]>({
        max: REMEMBERED_SEARCHES,
        ttl: REMEMBER_MS,
        ignoreFetchAbort: true,
        fetchMethod: (words) => search({ q: words }),
      }),
  );
  return recent.forceFetch(q);
}

function refuse(error: unknown): never {
  if (!isConnectorError(error)) throw error;
  if (error.kind === 'rate_limited')
    throw new Refusal(429, 'openlibrary_busy', 'Open Library is busy. Try again in a minute.', 60);
  throw new Refusal(424, 'openlibrary_failed', error.message);
}
