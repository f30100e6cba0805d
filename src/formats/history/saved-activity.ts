/** The swipes and requests in BookDate's own export. */
import { z } from 'zod';
import { daySchema } from '@/contracts/day';
import { swipeActionSchema, swipeIntentSchema } from '@/contracts/deck';
import { intentFits } from '@/contracts/intents';
import { MAX_NOTE_LENGTH } from '@/contracts/request-limits';
import { requestStatusSchema } from '@/contracts/requests';
import { ratingSchema, shelfStatusSchema } from '@/contracts/shelves';
import { countOf } from '@/contracts/wording';
import { MAX_ROWS, tooManyRows } from '../table/limits';
import { moment, savedBookSchema, text } from './saved-values';

const MAX_REASON_LENGTH = 3000;

const swipeSchema = z
  .object({
    book: savedBookSchema,
    action: swipeActionSchema,
    markedAsKnown: z.boolean().default(false),
    rating: ratingSchema.nullable().default(null),
    intent: swipeIntentSchema.nullable().default(null),
    reason: text(MAX_REASON_LENGTH).nullable().default(null),
    previousEntry: z
      .object({
        status: shelfStatusSchema,
        rating: ratingSchema.nullable(),
        liked: z.boolean(),
        dateStarted: daySchema.nullish(),
      })
      .nullable()
      .default(null),
    createdAt: moment,
  })
  .refine(({ action, markedAsKnown, rating }) => (markedAsKnown ? action === 'right' : rating === null))
  .refine((swipe) => !swipe.intent || intentFits(swipe.intent, swipe));
export type SavedSwipe = z.infer<typeof swipeSchema>;

const requestSchema = z.object({
  book: savedBookSchema,
  status: requestStatusSchema,
  note: text(MAX_NOTE_LENGTH).nullable().default(null),
  createdAt: moment,
  decidedAt: moment.nullable().default(null),
});
export type SavedRequest = z.infer<typeof requestSchema>;

export interface SavedActivity {
  swipes: SavedSwipe[];
  requests: SavedRequest[];
}

/** Adds a warning for each kind that has items which cannot be read. */
export function readActivity(file: Record<keyof SavedActivity, unknown[]>, warnings: string[]): SavedActivity {
  function read<Item>(items: unknown[], schema: z.ZodType<Item>, noun: string): Item[] {
    if (items.length > MAX_ROWS) throw tooManyRows();
    const valid: Item[] = [];
    for (const item of items) {
      const { data } = schema.safeParse(item);
      if (data) valid.push(data);
    }
    if (valid.length < items.length)
      warnings.push(`${countOf(items.length - valid.length, noun)} could not be read, so cannot be restored.`);
    return valid;
  }
  return {
    swipes: read(file.swipes, swipeSchema, 'swipe'),
    requests: read(file.requests, requestSchema, 'request'),
  };
}
