/** Behaves as Audiobookshelf 2.36 does: pages from 0, always minified, and errors that are not JSON. */
import { readFileSync } from 'node:fs';
import { startFakeServer, type FakeAnswer, type FakeServer, type SeenRequest } from './fake-server';

export const LIBRARY_KEY = 'the-admins-library-key';
export const LISTENER_KEY = 'a-listeners-own-key';

export interface Audiobook {
  id: string;
  title: string | null;
  authors?: string[];
  series?: { name: string; sequence?: string | null }[];
  hasCover?: boolean;
  isMissing?: boolean;
  metadata?: Record<string, unknown>;
}

export interface FakeAudiobookshelf extends FakeServer {
  settings: { url: string; apiKey: string };
  books: Audiobook[];
  /** The listener's. */
  progress: Record<string, unknown>[];
  /** Answers in the server's place, when it gives anything. */
  intercept?: (request: SeenRequest) => FakeAnswer;
}

export function audiobooks(count: number): Audiobook[] {
  return Array.from({ length: count }, (_, at) => ({ id: `a${at}`, title: `Tale ${at}`, authors: [`Teller ${at}`] }));
}

function toItem(book: Audiobook, isExpanded: boolean): object {
  const { id, title, authors = ['Ida Venn'], series = [], hasCover, isMissing = false } = book;
  const metadata = {
    title,
    authorName: authors.join(', '),
    narratorName: 'Noor Hale',
    seriesName: series.map(({ name, sequence }) => (sequence ? `${name} #${sequence}` : name)).join(', '),
    ...{ description: null, isbn: null, asin: null, language: null, publishedYear: null, genres: [] },
    ...(isExpanded && { authors: authors.map((name) => ({ id: name, name })), series }),
    ...book.metadata,
  };
  return {
    id,
    isMissing,
    media: { coverPath: hasCover ? '/data/cover.jpg' : null, duration: 36_600, tags: [], metadata },
  };
}

export async function startFakeAudiobookshelf(books: Audiobook[] = []): Promise<FakeAudiobookshelf> {
  function answer({ path, query, headers, body }: SeenRequest): FakeAnswer {
    const key = headers.authorization?.replace('Bearer ', '');
    if (key !== LIBRARY_KEY && key !== LISTENER_KEY) return { status: 401, body: 'Unauthorized' };
    const route = path.replace(/^\/audio\/api|.*/, (found) => (found === '/audio/api' ? '' : 'outside'));
    if (route === '/me')
      return { json: { username: 'wren', mediaProgress: key === LISTENER_KEY ? fake.progress : [] } };
    if (route === '/libraries') {
      const libraries = ['podcast', 'book'].map((mediaType) => ({ id: `${mediaType}s`, name: mediaType, mediaType }));
      return { json: { libraries } };
    }
    if (route === '/libraries/books/items') {
      const [limit, page] = [Number(query.get('limit')), Number(query.get('page'))];
      const results = fake.books.slice(page * limit, (page + 1) * limit).map((book) => toItem(book, false));
      return { json: { results, total: fake.books.length, limit, page } };
    }
    if (route === '/items/batch/get') {
      const ids: string[] = JSON.parse(body).libraryItemIds;
      const libraryItems = fake.books.filter(({ id }) => ids.includes(id)).map((book) => toItem(book, true));
      return ids.length > 0 ? { json: { libraryItems } } : { status: 403, body: 'Invalid payload' };
    }
    const hasCover = fake.books.some(({ id, hasCover }) => hasCover && route === `/items/${id}/cover`);
    return hasCover ? { body: readFileSync('public/icons/icon-192.png') } : undefined;
  }

  const server = await startFakeServer((request) => fake.intercept?.(request) ?? answer(request));
  const settings = { url: `${server.url}/audio`, apiKey: LIBRARY_KEY };
  const fake: FakeAudiobookshelf = { ...server, settings, books, progress: [] };
  return fake;
}
