import type { CatalogueBook } from '@/contracts/book';

let made = 0;

export function makeBook(overrides: Partial<CatalogueBook> = {}): CatalogueBook {
  made += 1;
  const author = overrides.author ?? `Author ${made}`;
  return {
    id: `book-${made}`,
    title: `Title ${made}`,
    author,
    coAuthors: [],
    realNames: [],
    authors: [author, ...(overrides.coAuthors ?? []), ...(overrides.realNames ?? [])],
    authorCountry: null,
    otherTitles: [],
    contains: [],
    year: 2000,
    pages: 300,
    language: 'en',
    tags: [],
    places: [],
    periods: [],
    subjects: [],
    prizes: [],
    minAge: null,
    heat: null,
    contentNotes: null,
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
