import { z } from 'zod';
import { bookSchema, fullBookSchema } from './book';
import { BOOK_LIMITS } from './book-limits';
import { idSchema } from './deck';
import { contentNotesSchema } from './rules';
import { AGES, HEATS } from './suitability';
import { TAGS } from './tags';
import { textUpTo } from './text';

const MAX_RESULTS = 200;

const searchText = textUpTo(1000);

export const bookQuerySchema = z.object({
  q: searchText
    .default('')
    .describe('Title, author, series or ISBN, or the words of a wish. Without it, the most widely read books.'),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .default(20)
    .transform((limit) => Math.min(limit, MAX_RESULTS)),
});
export type BookQuery = z.infer<typeof bookQuerySchema>;

export const bookListSchema = z.object({
  books: z.array(bookSchema),
  wish: z
    .object({ labels: z.array(z.string()), total: z.number() })
    .optional()
    .describe('Present if `q` was read as a wish: how, and how many books fit it.'),
});
export type BookList = z.infer<typeof bookListSchema>;

export const openLibraryQuerySchema = z.object({ q: searchText.trim().min(1, 'type something to look for') });

export const openLibraryResultsSchema = z.object({
  works: z
    .array(
      z.object({
        key: z.string(),
        title: z.string(),
        author: z.string(),
        year: z.number().nullable(),
        tags: z.array(z.string()),
      }),
    )
    .describe('Only those that the catalogue lacks.'),
});
export type OpenLibraryResults = z.infer<typeof openLibraryResultsSchema>;

export const addWorkSchema = openLibraryQuerySchema.extend({
  key: idSchema.describe('One of the works that `q` found.'),
});
export type AddWork = z.infer<typeof addWorkSchema>;

export const lookupsSchema = z.object({
  openLibrary: z.boolean(),
  contact: z
    .union([z.literal(''), textUpTo(200).check(z.email('give an email address'))], 'give an email address')
    .describe('Sent to Open Library, which then allows more requests.'),
  webCovers: z.boolean().describe('Fetch the covers that goodbooks and your own lists point to.'),
});
export type Lookups = z.infer<typeof lookupsSchema>;

const tally = z.object({ done: z.number(), total: z.number() });

export const lookupProgressSchema = z.object({
  isOn: z.boolean(),
  mayTurnOn: z.boolean(),
  unknown: z.number().describe('Your books of which neither the catalogue nor Open Library has said anything.'),
  found: z.number().describe('Your books that Open Library had.'),
  books: tally.describe('Those that can be looked up in batches.'),
  authors: tally.describe('Your most-liked authors, whose other works are fetched afterwards.'),
  fault: z.string().nullable().describe('Why the rest is waiting. It is tried again within ten minutes.'),
});
export type LookupProgress = z.infer<typeof lookupProgressSchema>;

export const downloadableSchema = z.enum(['goodbooks', 'openlibrary']);
export type Downloadable = z.infer<typeof downloadableSchema>;

export const startLoadSchema = z.object({ source: downloadableSchema });

const loadTaskSchema = z.object({
  state: z.enum(['running', 'failed']),
  message: z.string().describe('The step under way, or why it failed.'),
  fraction: z.number(),
});
export type LoadTask = z.infer<typeof loadTaskSchema>;

export const catalogueOverviewSchema = z.object({
  books: z.number(),
  hidden: z.number(),
  sources: z.array(z.object({ id: z.string(), name: z.string(), credit: z.string(), books: z.number() })),
  downloads: z.record(
    downloadableSchema,
    z.object({
      isLoaded: z.boolean(),
      isOutdated: z.boolean().describe('An earlier release loaded it, and read less of it.'),
      task: loadTaskSchema.nullable(),
    }),
  ),
  lookups: lookupsSchema,
  enrichment: z.object({ checked: z.number(), found: z.number(), fault: z.string().nullable() }),
});
export type CatalogueOverview = z.infer<typeof catalogueOverviewSchema>;

const line = (max: number) =>
  z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(max, { abort: true })
    .regex(/^\P{Cc}*$/u, 'use printable characters');

const listOf = (item: z.ZodType<string, string>) => z.array(item).max(BOOK_LIMITS.listLength);

const term = line(BOOK_LIMITS.nameLength).describe('One that BookDate knows, or that the book already has.');

const editableSchema = z.object({
  title: line(BOOK_LIMITS.titleLength),
  author: line(BOOK_LIMITS.nameLength),
  year: z.int().min(BOOK_LIMITS.earliestYear).max(BOOK_LIMITS.latestYear).nullable(),
  pages: z.int().min(1).max(BOOK_LIMITS.pages).nullable(),
  language: line(BOOK_LIMITS.nameLength).nullable().describe('A name such as "English", or a code such as "en".'),
  description: z.string().trim().max(BOOK_LIMITS.descriptionLength).nullable(),
  tags: z.array(term).max(TAGS.length),
  seriesName: line(BOOK_LIMITS.nameLength).nullable(),
  seriesPosition: z.number().min(0).max(BOOK_LIMITS.seriesPosition).nullable(),
  coAuthors: listOf(line(BOOK_LIMITS.nameLength)),
  realNames: listOf(line(BOOK_LIMITS.nameLength)),
  authorCountry: term.nullable(),
  otherTitles: listOf(line(BOOK_LIMITS.titleLength)).describe('Each after its language: "de: Der Vorleser".'),
  contains: listOf(line(BOOK_LIMITS.titleLength)),
  places: listOf(term),
  periods: listOf(term),
  subjects: listOf(term),
  prizes: listOf(term),
  minAge: z.int().min(AGES.youngest).max(AGES.adult).nullable(),
  heat: z.enum(HEATS).nullable(),
  contentNotes: contentNotesSchema.nullable(),
  isCollection: z.boolean(),
  hidden: z.boolean(),
});

export const bookEditSchema = editableSchema.partial().strict();
export type BookEdit = z.infer<typeof bookEditSchema>;

export const adminBookQuerySchema = bookQuerySchema.extend({ show: z.enum(['all', 'hidden']).default('all') });
export type AdminBookQuery = z.infer<typeof adminBookQuerySchema>;

export const adminBookSchema = fullBookSchema.extend({
  hidden: z.boolean(),
  isCollection: z.boolean(),
  sources: z.array(z.string()),
  canRevert: z.boolean().describe('It has been edited, and has a source to go back to.'),
});
export type AdminBook = z.infer<typeof adminBookSchema>;

export const adminBookListSchema = z.object({ books: z.array(adminBookSchema) });
export type AdminBookList = z.infer<typeof adminBookListSchema>;

export const mergeSchema = z.object({ into: idSchema.describe('The book to keep.') });

export const listQuerySchema = z.object({
  dryRun: z.stringbool().default(false),
  name: z.string().trim().max(300).optional().describe("What to call the list, such as its file's name."),
});

const listChangeSchema = z.object({
  title: z.string(),
  author: z.string(),
  fields: z.array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
  unusedName: z.string().nullable().describe("The list's own name for the book, when that differs and is not taken."),
});
export type ListChange = z.infer<typeof listChangeSchema>;

export const listReportSchema = z.object({
  rows: z.number(),
  added: z.number().describe('New books.'),
  known: z.number().describe('Rows for books that the catalogue has.'),
  rejected: z.array(z.object({ row: z.number(), title: z.string(), why: z.string() })),
  notes: z.array(z.string()),
  sample: z.array(z.object({ title: z.string(), author: z.string(), year: z.number().nullable(), isNew: z.boolean() })),
  changes: z.array(listChangeSchema).describe('In a preview: the first known books that the list differs about.'),
  changed: z.number().describe('In a preview: how many such books there are.'),
});
export type ListReport = z.infer<typeof listReportSchema>;

export const ownListsSchema = z.object({
  lists: z.array(z.object({ id: z.string(), name: z.string(), books: z.number(), addedAt: z.string().nullable() })),
});
export type OwnLists = z.infer<typeof ownListsSchema>;
export type OwnList = OwnLists['lists'][number];
