import { z } from 'zod';

const placeSchema = z.object({
  table: z.string(),
  row: z.string().describe('Its primary key, such as `id = 42`.'),
  label: z.string().nullable().describe('Its title or name, or its reader’s.'),
  column: z.string(),
  cause: z.string(),
});
export type OddPlace = z.infer<typeof placeSchema>;

const repairSchema = placeSchema.extend({
  id: z.string(),
  oldValue: z.string().nullable(),
  newValue: z.string().nullable(),
  at: z.string(),
});

export const oddRowsSchema = z.object({
  skipped: z.array(placeSchema).describe('The first hundred values that are stored now and cannot be used.'),
  skippedTotal: z.number(),
  repairs: z.array(repairSchema).describe('The first hundred values that were changed, and not yet dismissed.'),
  repairsTotal: z.number(),
});
export type OddRows = z.infer<typeof oddRowsSchema>;
