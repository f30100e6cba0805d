/** What a book's fields may hold, whoever writes them. */
export const BOOK_LIMITS = {
  titleLength: 500,
  nameLength: 300,
  descriptionLength: 10_000,
  urlLength: 2000,
  earliestYear: -3000,
  latestYear: 2200,
  pages: 100_000,
  seriesPosition: 10_000,
  /** Of authors, other titles, places, subjects and the like. */
  listLength: 50,
} as const;

/** How many works to keep from Open Library's dumps. Memory grows with the number kept. */
export const DUMP_WORKS = { usual: 50_000, most: 120_000 } as const;
