import { z } from 'zod';
import { bookSchema, fullBookSchema } from './book';
import { waysToGetSchema } from './requests';
import { entrySchema } from './shelves';
import { textUpTo } from './text';

const leaningSchema = z.enum(['more', 'less']);
export type Leaning = z.infer<typeof leaningSchema>;

const facetSchema = z.object({
  facet: z.string().describe('Such as `tag:horror`, `author:Ann Patchett`, `length:short` or `decade:1990`.'),
  label: z.string(),
  drawnTo: z.number().describe('Books of this kind that were liked, read or wanted.'),
  putOff: z.number().describe('Books of this kind that were rejected, given up or rated low.'),
  leaning: leaningSchema.nullable(),
});
export type Facet = z.infer<typeof facetSchema>;

const facets = z.array(facetSchema);

const ratingsSchema = z.object({ count: z.number(), average: z.number().nullable() });

const picksOutcomeSchema = z
  .object({
    read: z.number(),
    reading: z.number(),
    dnf: z.number(),
    want: z.number(),
    ratings: ratingsSchema,
    otherRatings: ratingsSchema,
  })
  .describe('The books that you first met in the deck, by shelf, and their ratings beside those of your other books.');
export type PicksOutcome = z.infer<typeof picksOutcomeSchema>;

export const tasteSummarySchema = z.object({
  picks: picksOutcomeSchema,
  books: z.number().describe('The books that shape the deck.'),
  unmatched: z.number().describe('Those of them that the catalogue lacks, which count by author and series.'),
  outOfScope: z.number().describe('Books that `libraryScope` leaves out.'),
  charts: z.object({
    genres: facets,
    moods: facets,
    themes: facets,
    authors: facets,
    lengths: facets,
    decades: facets,
  }),
});
export type TasteSummary = z.infer<typeof tasteSummarySchema>;

export const leaningChangeSchema = z.object({
  facet: textUpTo(300).regex(/^(tag|author|length|decade):.{1,200}$/, 'use a facet such as "tag:horror"'),
  leaning: leaningSchema.nullable(),
});
export type LeaningChange = z.infer<typeof leaningChangeSchema>;

export const bookPageSchema = z.object({
  book: fullBookSchema,
  entry: entrySchema.pick({ id: true, status: true, rating: true, dateStarted: true, dateRead: true }).nullable(),
  isFavourite: z.boolean(),
  why: z
    .object({ reason: z.string(), becauseOf: z.array(bookSchema) })
    .nullable()
    .describe('Null when nothing in your history points to this book.'),
  series: z.array(z.object({ book: bookSchema, standing: z.enum(['read', 'next']).nullable() })).describe('In order.'),
  similar: z.array(bookSchema),
  ways: waysToGetSchema,
  credits: z.array(z.string()),
  mayFillIn: z.boolean().describe('Open Library may be about to give it a cover and a description.'),
});
export type BookPage = z.infer<typeof bookPageSchema>;
