/**
 * Komga lists series, then books. Only a series' own feed gives plain titles, and only the other feeds give numbers,
 * as in `Discworld 4: Mort`.
 */
import { commonest } from '@/contracts/commonest';
import { foldText } from '@/contracts/identity';
import { positionOf, type LibraryItem } from '../library';
import type { Entry, Feed } from './feed';
import type { OpdsSession } from './session';
import { isBook, noneIfMissing, toItem, type Dialect } from './standard';

const API = '/opds/v1.2';
const ONE_SERIES = /\/series\/(?!latest$)[^/]+$/;
const SERIES_PREFIX = /^.+? \d+(\.\d+)?: (?=.)/;
const FORMAT_AND_SIZE = /^\w* ?- [\d.,]+ ?\w?i?B\s*/;
const BARE_NUMBER = /^((volume|vol\.?|v|tome|book|issue|chapter) ?)?#?\d{1,3}(\.\d+)?$/i;
/** All libraries, then one of them, then a series. */
const MAX_DEPTH = 2;

export const komga: Dialect = {
  name: 'Komga',
  recognises: (root) => root.maker.includes('/gotson/komga') && root.url.pathname.includes(API),
  async *list(session, root, isGlance) {
    const home = root.url.origin + root.url.pathname.slice(0, root.url.pathname.indexOf(API));
    let longTitles: Map<string, string> | undefined;

    async function wholeSeries(first: Feed): Promise<LibraryItem[]> {
      const books: LibraryItem[] = [];
      for await (const { entries } of session.pages(first)) {
        books.push(...entries.filter(isBook).map((entry) => toBook(entry, home)));
        if (isGlance) return books;
      }
      if (!isSeries(first.title, books)) return books;
      longTitles ??= await titlesById(session, new URL(`${home}${API}/books/latest`));
      return books.map((book) => inSeries(book, first.title, longTitles!.get(book.key)));
    }

    async function* walk(first: Feed, depth: number): AsyncGenerator<LibraryItem[]> {
      if (ONE_SERIES.test(first.url.pathname)) return yield await wholeSeries(first);
      for await (const { entries } of session.pages(first)) {
        const books = entries.filter(isBook).map((entry) => toBook(entry, home));
        if (books.length > 0) yield books.map((book) => ({ ...book, title: book.title.replace(SERIES_PREFIX, '') }));
        for (const { navigation, title } of depth < MAX_DEPTH ? entries.filter((entry) => !isBook(entry)) : []) {
          if (navigation) yield* walk({ ...(await session.read(navigation)), title }, depth + 1);
        }
      }
    }

    const isHome = /\/catalog\/?$/.test(root.url.pathname);
    yield* walk(isHome ? await session.read(new URL(`${home}${API}/series`)) : root, 0);
  },
};

function toBook(entry: Entry, home: string): LibraryItem {
  return {
    ...toItem(entry),
    // A name comes once for each of its roles.
    authors: [...new Set(entry.authors)],
    description: entry.description.replace(FORMAT_AND_SIZE, ''),
    link: `${home}/book/${encodeURIComponent(entry.id)}`,
  };
}

/** Komga calls every folder a series, be it one book's, an author's or a heap. Dealing would hold back its "sequels". */
function isSeries(name: string, books: LibraryItem[]): boolean {
  const wordsOf = (text: string): string => foldText(text).split(' ').sort().join();
  const [only] = books;
  if (!only || (books.length === 1 && ` ${foldText(name)} `.includes(` ${foldText(only.title)} `))) return false;
  const credited = books.filter(({ authors }) => authors.length > 0);
  const [author, count] = commonest(credited.flatMap(({ authors }) => authors.map(wordsOf)));
  return credited.length === 0 || (count > credited.length / 2 && author !== wordsOf(name));
}

function inSeries(book: LibraryItem, name: string, longTitle = ''): LibraryItem {
  const number = longTitle.startsWith(name) ? longTitle.slice(name.length).split(': ')[0] : '';
  const title = BARE_NUMBER.test(book.title) && book.title !== name ? `${name}, ${book.title}` : book.title;
  return { ...book, title, series: { name, position: positionOf(number) } };
}

async function titlesById(session: OpdsSession, url: URL): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  const first = await session.read(url).catch(noneIfMissing);
  for await (const { entries } of first ? session.pages(first) : []) {
    for (const { id, title } of entries) titles.set(id, title);
  }
  return titles;
}
