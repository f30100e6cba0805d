import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import { DEFAULT_PREFERENCES, type StoredPreferences } from '@/contracts/preferences';
import { deal, Recommender, type DealRequest, type Dealt } from '@/engine';
import { makeBook } from './factories';

export const NOW = Date.UTC(2026, 0, 1);

export function makePreferences(overrides: Partial<StoredPreferences> = {}): StoredPreferences {
  return { ...DEFAULT_PREFERENCES, ...overrides };
}

/** Read, with no opinion, unless the overrides say more. */
export function makeHistoryItem(book: CatalogueBook, overrides: Partial<HistoryItem> = {}): HistoryItem {
  const { id, title, author, series } = book;
  return { bookId: id, title, author, series, status: 'read', rating: null, liked: false, at: null, ...overrides };
}

export function liked(book: CatalogueBook, overrides: Partial<HistoryItem> = {}): HistoryItem {
  return makeHistoryItem(book, { liked: true, at: NOW, ...overrides });
}

export function makeShelf(count: number, overrides: Partial<CatalogueBook> = {}): CatalogueBook[] {
  return Array.from({ length: count }, () => makeBook(overrides));
}

export function makeSeries(name: string, positions: number[], overrides: Partial<CatalogueBook> = {}): CatalogueBook[] {
  return positions.map((position) =>
    makeBook({ author: `Writer of ${name}`, series: { name, position }, ...overrides }),
  );
}

type DealOptions = Partial<Omit<DealRequest, 'preferences'>> & { preferences?: Partial<StoredPreferences> };

/** Deals a round with no model. `dealt` is the picks' books. */
export function dealFrom(
  books: CatalogueBook[],
  { preferences, ...options }: DealOptions = {},
): Dealt & { dealt: CatalogueBook[] } {
  const request = { history: [], placed: [], count: 20, seed: 'test', now: NOW, ...options };
  const result = deal(new Recommender(books), { ...request, preferences: makePreferences(preferences) });
  return { ...result, dealt: result.picks.map((pick) => books.find((book) => book.id === pick.bookId)!) };
}
