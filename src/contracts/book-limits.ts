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
} as const;
