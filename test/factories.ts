import type { CatalogueBook } from '@/contracts/book';

let made = 0;

export function makeBook(overrides: Partial<CatalogueBook> = {}): CatalogueBook {
  made += 1;
  return {
    id: `book-${made}`,
    title: `Title ${made}`,
    author: `Author ${made}`,
    year: 2000,
    pages: 300,
    language: 'en',
    tags: [],
    description: null,
    rating: null,
    coverUrl: null,
    series: null,
    identifiers: {},
    libraryCopy: null,
    popularity: 0.5,
    isCollection: false,
    readAlikeIds: [],
    hidden: false,
    source: 'test',
    addedAt: 0,
    ...overrides,
  };
}
