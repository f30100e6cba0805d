import { z } from 'zod';
import { bookSchema, seriesSchema } from './book';
import { BOOK_LIMITS } from './book-limits';
import { daySchema } from './day';
import { idSchema, pageQuerySchema } from './deck';
import { SHELF_STATUSES } from './history';
import { bookRequestSchema, waysToGetSchema } from './requests';
import { textUpTo } from './text';

export const MAX_REVIEW_LENGTH = 50_000;

export const shelfStatusSchema = z.enum(SHELF_STATUSES);
export const ratingSchema = z.number().min(0.25).max(5);

/** What an import says about each book. */
export const entrySummarySchema = z.object({
  title: z.string(),
  author: z.string(),
  status: shelfStatusSchema,
  rating: z.number().nullable(),
  dateRead: z.string().nullable().describe('YYYY-MM-DD'),
  bookId: z.string().nullable().describe('Null while the catalogue lacks the book.'),
});

export const entrySchema = entrySummarySchema
  .extend({
    id: z.string(),
    series: seriesSchema.nullable(),
    liked: z.boolean(),
    dateStarted: z.string().nullable().describe('YYYY-MM-DD'),
    addedAt: z.string().nullable(),
    review: z.string().nullable(),
    notes: z.string().nullable(),
    customShelves: z.array(z.string()),
    book: bookSchema.nullable(),
    ownBook: bookSchema
      .nullable()
      .describe('While the catalogue lacks it: the book, under an id that only you can use.'),
    request: bookRequestSchema.optional().describe('Only on the `requested` shelf.'),
  })
  .meta({ id: 'Entry' });
export type Entry = z.infer<typeof entrySchema>;

/** `requested` is the wanted books that have a request; `want` holds those too. */
export const shelfSchema = z.enum(['all', 'requested', ...SHELF_STATUSES]);
export type Shelf = z.infer<typeof shelfSchema>;

export const shelfQuerySchema = pageQuerySchema.extend({
  cursor: textUpTo(300)
    .regex(/^\d{1,9}$/, 'must be a `nextCursor` from an earlier reply')
    .optional(),
  shelf: shelfSchema.default('all'),
  q: z.string().max(200).optional().describe('Words of the title, any author or the series.'),
  sort: z.enum(['added', 'read', 'rating', 'title', 'author']).default('added'),
  only: z.enum(['liked', 'unrated', 'reviewed', 'unmatched']).optional(),
  customShelf: z.string().max(200).optional(),
  bookIds: z.string().max(10_000).optional().describe('Only the entries for these books, separated by commas.'),
});
export type ShelfQuery = z.infer<typeof shelfQuerySchema>;

export const shelfPageSchema = z.object({
  entries: z.array(entrySchema),
  total: z.number(),
  nextCursor: z.string().nullable(),
  favourites: z.array(bookSchema).optional().describe('With `q`: the favourites that fit it and are on no shelf.'),
});
export type ShelfPage = z.infer<typeof shelfPageSchema>;

export const shelfCountsSchema = z.object({
  shelves: z.record(shelfSchema, z.number()),
  dealableWanted: z.number().describe('Wanted books that the catalogue holds. The others can be dealt too.'),
  customShelves: z.array(z.object({ name: z.string(), count: z.number() })),
});
export type ShelfCounts = z.infer<typeof shelfCountsSchema>;

export const nextBookSchema = z.object({
  next: z
    .object({ book: bookSchema, from: z.enum(['series', 'up-next']), ways: waysToGetSchema })
    .nullable()
    .describe('The next volume of a series that you are enjoying, or else the head of Up next.'),
});
export type NextBook = z.infer<typeof nextBookSchema>;

const nameUpTo = (length: number, missing: string) =>
  textUpTo(length)
    .transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .pipe(z.string().regex(/[^\s\p{Cf}]/u, missing));

const bookName = {
  title: nameUpTo(BOOK_LIMITS.titleLength, 'give a title'),
  author: nameUpTo(BOOK_LIMITS.nameLength, 'give an author'),
};

const dates = {
  dateStarted: daySchema.nullable(),
  dateRead: daySchema.nullable(),
  today: daySchema.describe(
    'The day where you are. With it, starting or finishing a book sets a date that you leave out.',
  ),
};

const from = shelfStatusSchema
  .nullable()
  .describe('The shelf that you last saw it on, or null for none. A book finished since then stays read, with a 409.');

export const entryChangeSchema = z
  .object({
    ...bookName,
    status: shelfStatusSchema,
    from,
    rating: ratingSchema.nullable(),
    ...dates,
    series: z.null().describe('Takes the book out of its series. A title such as `Mort (Discworld, #4)` gives one.'),
    bookId: idSchema.nullable().describe('Fixes the match. Null says that the catalogue does not hold this book.'),
  })
  .partial();
export type EntryChange = z.infer<typeof entryChangeSchema>;

export const newEntrySchema = z
  .object({ bookId: idSchema.describe('Or else a title and an author, for any book.'), ...bookName, from, ...dates })
  .partial()
  .extend({ status: shelfStatusSchema, rating: ratingSchema.nullable().optional() })
  .refine(({ bookId, title }) => bookId ?? title, { path: ['title'], error: 'give a title and an author, or a bookId' })
  .refine(({ bookId, title, author }) => bookId ?? author ?? !title, { path: ['author'], error: 'give an author' });
export type NewEntry = z.infer<typeof newEntrySchema>;

export const removalQuerySchema = z.object({
  cancelRequest: z.stringbool().default(false).describe('Without it, a wanted book that you have requested stays.'),
});
