/** The values that recur in BookDate's own export. */
import { z } from 'zod';
import { daySchema } from '@/contracts/day';
import { soundFacts } from '@/contracts/own-facts';
import { ratingSchema, shelfStatusSchema } from '@/contracts/shelves';
import { textUpTo } from '@/contracts/text';
import { cleanText } from '../table/table';
import { MAX_TITLE_LENGTH } from './fields';

export const text = (length: number): z.ZodType<string> => textUpTo(length).transform(cleanText);
export const name = text(MAX_TITLE_LENGTH);

const isRealYear = (date: string) => date >= '1000';
export const moment = z.iso
  .datetime()
  .refine(isRealYear)
  .transform((at) => new Date(at).toISOString());

/** A book by more than its id, which another install would not know. */
export const savedBookSchema = z.object({ id: name, title: name, author: name });
export type SavedBook = z.infer<typeof savedBookSchema>;

export const MAX_REMOVALS = 10_000;
const MAX_FORMATS = 20;

export const seriesSchema = z.object({ name, position: z.number().nullable() }).nullable().default(null);
const names = z.array(name).max(12).optional();
const year = z.int().min(-10_000).max(10_000).optional();

/** A fact that is not valid is left out. */
export const factsSchema = z
  .record(z.string(), z.unknown())
  .transform((facts) =>
    soundFacts(
      JSON.parse(JSON.stringify(soundFacts(facts)), (_key, fact) =>
        typeof fact === 'string' ? cleanText(fact) : fact,
      ),
    ),
  );

/** What each format last said of the book, without which importing that file again would undo the reader's edits. */
export const importedSchema = z
  .record(
    z.string().regex(/^[a-z]{1,20}$/),
    z.object({
      status: shelfStatusSchema,
      rating: ratingSchema.nullable(),
      dateRead: daySchema.nullable(),
      coAuthors: names,
      contributors: names,
      year,
      details: factsSchema.optional(),
      named: z.object({ title: name, author: name, series: seriesSchema }).optional(),
    }),
  )
  .refine((formats) => Object.keys(formats).length <= MAX_FORMATS);
export type LastImported = z.infer<typeof importedSchema>[string];

export const savedRemovalSchema = z.object({
  title: name,
  author: name,
  series: seriesSchema,
  status: shelfStatusSchema,
});
export type SavedRemoval = z.infer<typeof savedRemovalSchema>;
