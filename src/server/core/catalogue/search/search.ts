import type { CatalogueBook } from '@/contracts/book';
import type { BookList, BookQuery } from '@/contracts/catalogue';
import { suitsAge } from '@/contracts/suitability';
import { toIsbn13 } from '@/formats/table/isbn';
import { processCache } from '@/server/platform/config/per-process';
import { ownBooksOf } from '../own-books';
import { toBook } from '../present';
import { getCatalogue, type Catalogue } from '../snapshot';
import { BookIndex } from './book-index';
import { searchWithVolume } from './volumes';

interface Searchable {
  index: BookIndex;
  of?: Catalogue;
  byPopularity?: CatalogueBook[];
  updating: Promise<void>;
}

/** The catalogue, and this reader's own books. */
export async function searchBooks(
  query: BookQuery,
  age: number | null = null,
  readerId?: string | null,
): Promise<BookList> {
  const own = readerId && query.q.trim() !== '' ? await ownBooksOf(readerId) : undefined;
  return { books: (await searchCatalogue(query, (book) => !book.hidden && suitsAge(book, age), own)).map(toBook) };
}

function indexOfOwn(own: Catalogue): Promise<BookIndex> {
  const indexes = processCache('own-search', () => new WeakMap<Catalogue, Promise<BookIndex>>());
  if (!indexes.has(own)) {
    const index = new BookIndex();
    indexes.set(
      own,
      index.update(own.books).then(() => index),
    );
  }
  return indexes.get(own)!;
}

/** A prequel, numbered 0 or 0.5, is no more the place to start than a sequel is. */
const distanceFromOpener = ({ series }: CatalogueBook): number => Math.abs((series?.position ?? 1) - 1);

/** With nothing typed, the most widely read books. */
export async function searchCatalogue(
  { q, limit }: BookQuery,
  wanted: (book: CatalogueBook) => boolean,
  own?: Catalogue,
): Promise<CatalogueBook[]> {
  const catalogue = await getCatalogue();
  const state = processCache('search', (): Searchable => ({ index: new BookIndex(), updating: Promise.resolve() }));
  const isbn = /^(isbn\S*)?[\dx\s-]{10,20}$/i.test(q.trim()) ? toIsbn13(q) : null;
  if (isbn)
    return [...catalogue.books, ...(own?.books ?? [])].filter(
      (book) => book.identifiers.isbn13?.includes(isbn) && wanted(book),
    );

  await (state.updating = state.updating.then(async () => {
    if (state.of === catalogue) return;
    await state.index.update(catalogue.books);
    [state.of, state.byPopularity] = [catalogue, undefined];
  }));
  if (q.trim() !== '') {
    const beside = own && (await indexOfOwn(own));
    return searchWithVolume(q, (words, also) =>
      state.index.search(words, limit, (book) => wanted(book) && also(book), beside),
    ).slice(0, limit);
  }
  state.byPopularity ??= catalogue.books.toSorted(
    (a, b) => b.popularity - a.popularity || distanceFromOpener(a) - distanceFromOpener(b),
  );
  return state.byPopularity.filter(wanted).slice(0, limit);
}
