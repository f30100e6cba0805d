/** What the browser needs of an import's options, without their schemas. */

/** What a column of someone's own sheet can hold. */
export const COLUMN_ROLES = [
  'ignore',
  'title',
  'subtitle',
  'author',
  'givenName',
  'surname',
  'status',
  'rating',
  'dateRead',
  'dateStarted',
  'dateAdded',
  'series',
  'volume',
  'isbn',
  'review',
  'notes',
  'shelves',
  'genre',
  'liked',
  'abandoned',
  'pages',
  'year',
  'averageRating',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const MAX_NAMED_COLUMNS = 100;
export const MAX_SHELF_NAME_LENGTH = 60;

/** The choices travel in the address, whose length servers limit. */
export const MAX_CHOICES_LENGTH = 7000;
