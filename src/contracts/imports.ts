import { z } from 'zod';
import { entrySummarySchema, shelfStatusSchema } from './shelves';

export const importOptionsSchema = z.object({
  unstated: z.enum(['read', 'want']).optional().describe('The shelf for books whose row gives no reading status.'),
  dateOrder: z.enum(['dmy', 'mdy']).optional().describe('How to read 3/4/2024, when nothing in the file tells.'),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export const importQuerySchema = importOptionsSchema.extend({
  dryRun: z.stringbool().default(false),
  sample: z.coerce.number().int().min(0).optional().describe('Lists at most this many entries and skipped rows.'),
});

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
