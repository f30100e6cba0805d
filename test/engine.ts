import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';

export function makePreferences(overrides: Partial<StoredPreferences> = {}): StoredPreferences {
  return {
    rules: {},
    libraryScope: 'full',
    favoriteBookIds: [],
    customPrompt: '',
    onboardingComplete: true,
    dealFrom: 'catalogue',
    leanings: {},
    ...overrides,
  };
}

/** Read, with no opinion, unless the overrides say more. */
export function makeHistoryItem(book: CatalogueBook, overrides: Partial<HistoryItem> = {}): HistoryItem {
  const { id, title, author, series } = book;
  return { bookId: id, title, author, series, status: 'read', rating: null, liked: false, at: null, ...overrides };
}
