import { z } from 'zod';
import { entrySummarySchema, shelfStatusSchema } from './shelves';
import { COLUMN_ROLES, MAX_CHOICES_LENGTH, MAX_NAMED_COLUMNS } from './import-choices';
import { textUpTo } from './text';

const listOrderSchema = z.enum(['title-first', 'author-first']);
const correctionSchema = z.object({ title: z.string().max(1000).regex(/\S/), author: z.string().max(1000) });
export type Correction = z.infer<typeof correctionSchema>;

/** A parameter that holds JSON. */
function json<Schema extends z.ZodType>(schema: Schema) {
  return textUpTo(MAX_CHOICES_LENGTH)
    .transform((text, { issues }): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        issues.push({ code: 'custom', message: 'must be JSON', input: text });
        return z.NEVER;
      }
    })
    .pipe(schema);
}

/** The answers to what a file leaves open, as an address or a command line gives them. */
export const importOptionsSchema = z
  .object({
    encoding: textUpTo(40).describe('The encoding of a text file, such as `windows-1250` or `macintosh`.'),
    unstated: z.enum(['read', 'want']).describe('The shelf for books whose row gives no reading status.'),
    dateOrder: z.enum(['dmy', 'mdy']).describe('How to read 3/4/2024, when nothing in the file tells.'),
    columns: textUpTo(MAX_CHOICES_LENGTH)
      .transform((text) => text.split(',').map((role) => role.trim() || 'ignore'))
      .pipe(z.array(z.enum(COLUMN_ROLES)).max(MAX_NAMED_COLUMNS))
      .describe(`What each column holds, from the left, separated by commas: ${COLUMN_ROLES.join(', ')}.`),
    header: z.stringbool().describe('With `columns`: false when the first row is a book.'),
    shelves: json(z.record(z.string().max(200), shelfStatusSchema)).describe(
      'What the file’s own shelves mean, as JSON: `{"someday": "want"}`.',
    ),
    listOrder: listOrderSchema.describe('Which way round the lines of a list are.'),
    corrections: json(z.record(z.string().max(7).regex(/^\d+$/), correctionSchema)).describe(
      'The right title and author by row, as JSON: `{"3": {"title": "Stand by Me", "author": ""}}`.',
    ),
    matchTitles: z.stringbool().describe('False leaves a title with no author unmatched, though only one book has it.'),
    restoreRemoved: z.stringbool().describe('Brings back the books that you have removed from your shelves.'),
    askColumns: z.stringbool().describe('A sheet with no title column gives its `layout` and no books, not an error.'),
  })
  .partial();
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export const importQuerySchema = importOptionsSchema.extend({
  dryRun: z.stringbool().default(false),
  sample: z.coerce.number().int().min(0).optional().describe('Lists at most this many entries and skipped rows.'),
});

const layoutSchema = z.object({
  hasHeader: z.boolean(),
  columns: z.array(z.object({ name: z.string(), role: z.enum(COLUMN_ROLES), examples: z.array(z.string()) })),
});
export type SheetLayout = z.infer<typeof layoutSchema>;

const rowToCheckSchema = z.object({
  row: z.number(),
  title: z.string(),
  author: z.string(),
  line: z.string().optional().describe('The line of a list, before it was split.'),
  why: z.enum(['unmatched', 'matchedByTitle', 'skipped', 'corrected']),
});
export type RowToCheck = z.infer<typeof rowToCheckSchema>;

const skippedRowSchema = z.object({ row: z.number(), why: z.string() });
export type SkippedRow = z.infer<typeof skippedRowSchema>;

export const importSchema = z
  .object({
    id: z.string().nullable().describe('For undo. Null after a dry run, or when nothing changed.'),
    format: z.string(),
    formatName: z.string(),
    rows: z.number().describe('`imported` plus `merged` plus `unreadable`.'),
    ratedRows: z.number(),
    imported: z.number(),
    matched: z.number(),
    unmatched: z.number(),
    added: z.number(),
    updated: z.number(),
    merged: z.number().describe('Rows that repeat a book of an earlier row, and were folded into it.'),
    unreadable: z.number(),
    swipes: z.number().describe("Restored from BookDate's own JSON."),
    requests: z.number().describe("Restored from BookDate's own JSON."),
    shelves: z.record(shelfStatusSchema, z.number()),
    unstated: z.object({ count: z.number(), shelvedAs: z.enum(['read', 'want']) }),
    ambiguousDate: z.string().nullable().describe('An example of the dates that need `dateOrder`.'),
    removed: z.number().describe('Rows for books that you have removed. They count as `unreadable`, unless restored.'),
    layout: layoutSchema.nullable().describe('How a sheet’s columns were read. Null for a service’s export.'),
    unknownShelves: z
      .array(z.object({ name: z.string(), count: z.number() }))
      .describe('The commonest shelves whose meaning only `shelves` can give.'),
    listOrder: z
      .object({ order: listOrderSchema, isSure: z.boolean() })
      .nullable()
      .describe('For a list whose lines could be either way round.'),
    matchedByTitle: z.number().describe('Rows with no author, whose title only one book has.'),
    toCheck: z.array(rowToCheckSchema).describe('The first rows that may need `corrections`.'),
    warnings: z.array(z.string()),
    skipped: z.array(skippedRowSchema).describe('The unreadable rows, then the merged ones.'),
    entries: z.array(entrySummarySchema),
  })
  .meta({ id: 'Import' });
export type Import = z.infer<typeof importSchema>;

export interface ImportProgress {
  step: 'reading' | 'matching' | 'saving';
  /** Of the whole import, from 0 to 1. */
  done: number;
}

export const pastImportsSchema = z.object({
  imports: z
    .array(z.object({ id: z.string(), formatName: z.string(), added: z.number(), updated: z.number(), at: z.string() }))
    .describe('Those that can still be undone, newest first.'),
});
export type PastImports = z.infer<typeof pastImportsSchema>;

export const undoneImportSchema = z.object({
  removed: z.number(),
  restored: z.number(),
  kept: z.number().describe('Books changed since the import, and so left as they are.'),
});
export type UndoneImport = z.infer<typeof undoneImportSchema>;
