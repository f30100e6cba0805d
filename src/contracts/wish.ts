import { z } from 'zod';
import { textUpTo } from './text';
import { MAX_WISH_LENGTH } from './wish-wording';

export const wishPartSchema = z.object({
  label: z.string(),
  stance: z
    .enum(['wanted', 'unwanted', 'unsure', 'unchecked', 'unknown'])
    .describe('`unsure` could mean yes or no, and is left out for now. `unchecked` is not recorded in the catalogue.'),
  without: z.string().describe('The wish with this part dropped.'),
  asWanted: z.string().nullable().describe('The wish with this part asked for, where that would be a change.'),
  asUnwanted: z.string().nullable(),
});
export type WishPart = z.infer<typeof wishPartSchema>;

export const wishUnderstoodSchema = z
  .object({
    wanted: z.array(z.string()),
    unwanted: z.array(z.string()),
    ignored: z.array(z.string()),
    parts: z.array(wishPartSchema),
  })
  .describe('How a wish was read, as phrases to show.');
export type WishUnderstood = z.infer<typeof wishUnderstoodSchema>;

export const wishIdeasSchema = z.object({
  ideas: z.array(z.string()).describe('Wishes that suit the reader’s taste.'),
});
export type WishIdeas = z.infer<typeof wishIdeasSchema>;

export const wishQuerySchema = z.object({ q: textUpTo(MAX_WISH_LENGTH).default('') });

export const wishPreviewSchema = z.object({
  understood: wishUnderstoodSchema,
  fitting: z.number().describe('How many books that fit it could be dealt to you.'),
});
export type WishPreview = z.infer<typeof wishPreviewSchema>;
