import { z } from 'zod';
import { bookSchema, otherTitleSchema } from './book';
import { daySchema } from './day';
import { OUTCOME_KEYS } from './outcomes';
import { blockerSchema, ruleHitSchema } from './rules';

export const idSchema = z.string().min(1).max(200);

export const swipeActionSchema = z.enum(['left', 'right', 'up']);
export type SwipeAction = z.infer<typeof swipeActionSchema>;

export const swipeIntentSchema = z
  .enum(['save', 'next', 'start', 'later'])
  .describe(
    'With `right`, in place of a request: `save` shelves it as wanted, `next` also puts it first in Up next, and `start` shelves it as reading. With `left`: `later` changes no shelf.',
  );
export type SwipeIntent = z.infer<typeof swipeIntentSchema>;

export const cardSchema = bookSchema
  .extend({
    bookId: z.string(),
    narrator: z.string().nullable(),
    otherTitle: otherTitleSchema.nullable().describe('Its title in a language that the `languages` rule names.'),
    tellingTags: z.array(z.string()).describe('Up to three of `tags`: those that tell this reader most.'),
    reason: z.string(),
    aiReason: z.string().describe('Repeats `reason`, for older clients.'),
    becauseOf: z.array(z.string()),
    fitsWish: z.boolean().nullable().describe('It has all that the wish asks for. Null when there is no wish.'),
    ruleHits: z.array(ruleHitSchema),
  })
  .meta({ id: 'Card' });
export type Card = z.infer<typeof cardSchema>;

const savedDecision = {
  action: swipeActionSchema,
  markedAsKnown: z.boolean(),
  rating: z.number().nullable(),
  intent: swipeIntentSchema.nullish(),
};

const isCancelled = z.boolean().optional().describe('It made a request, which has since been cancelled or withdrawn.');

export const swipedCardSchema = z.object({ swipeId: z.string(), ...savedDecision, isCancelled, card: cardSchema });
export type SwipedCard = z.infer<typeof swipedCardSchema>;

export const wantedPileSchema = z.object({
  total: z.number().describe('The books on the want-to-read shelf: the sum of the others here.'),
  dealable: z.number(),
  sequels: z.number().describe('They wait until an earlier volume has been read.'),
  ruledOut: z.number().describe('A house rule or a limit in the wish keeps them out.'),
  dismissed: z.number(),
  postponed: z.number().describe('Swiped with the intent `later`, so they wait until tomorrow.'),
  favourites: z.number().describe('They count as read.'),
  hidden: z.number().describe('The admin has hidden them.'),
});
export type WantedPile = z.infer<typeof wantedPileSchema>;

export const deckSchema = z
  .object({
    recommendations: z.array(cardSchema).describe('The unswiped cards, top first.'),
    remaining: z.number(),
    round: z.object({
      id: z.string(),
      total: z.number(),
      swiped: z.array(swipedCardSchema),
      isCutShort: z.boolean().describe('The want-to-read shelf was turned on in mid-round, and had no card to add.'),
    }),
    blockers: z.array(blockerSchema).describe('When nothing could be dealt: the rules to loosen, best first.'),
    wishNotice: z
      .string()
      .nullable()
      .describe('What to say on reaching the cards that do not fit the wish, if no more do.'),
    wanted: wantedPileSchema.nullable().describe('What the deck draws on while `dealFrom` is `want`.'),
    requestsLeft: z.number().nullable().describe("What is left of this week's quota; null without one."),
  })
  .meta({ id: 'Deck' });
export type Deck = z.infer<typeof deckSchema>;

export const deckQuerySchema = z.object({
  keepRound: z.stringbool().default(false).describe('Stays in this round even when no card is left.'),
});

export const decisionSchema = z.object({
  action: swipeActionSchema,
  markedAsKnown: z.boolean().nullish(),
  rating: z.number().min(0.25).max(5).nullish(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** In a reader's own deck. A vote in a book date has no intent. */
export const deckDecisionSchema = decisionSchema.extend({
  intent: swipeIntentSchema.nullish(),
  dateStarted: daySchema.nullish().describe('With the intent `start`: the day where you are.'),
});
export type DeckDecision = z.infer<typeof deckDecisionSchema>;

export const swipeRequestSchema = deckDecisionSchema.extend({
  recommendationId: idSchema,
  swipeId: idSchema.optional(),
});
export type SwipeRequest = z.infer<typeof swipeRequestSchema>;

export const swipeReplySchema = deckSchema.extend({
  success: z.literal(true),
  action: swipeActionSchema,
  markedAsKnown: z.boolean(),
  intent: swipeIntentSchema.nullable(),
  swipeId: z.string(),
  notice: z
    .string()
    .nullish()
    .describe('A shelf that was kept, a request withdrawn, a book that left Up next, or what could not be taken back.'),
});
export type SwipeReply = z.infer<typeof swipeReplySchema>;

export const undoRequestSchema = z.object({ swipeId: idSchema.optional() });
export type UndoRequest = z.infer<typeof undoRequestSchema>;

export const undoReplySchema = deckSchema.extend({
  success: z.literal(true),
  recommendation: cardSchema,
  notice: z.string().nullable().describe('What the undo could not take back, if anything.'),
});
export type UndoReply = z.infer<typeof undoReplySchema>;

export const pageQuerySchema = z.object({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .default(50)
    .transform((limit) => Math.min(limit, 1000)),
  cursor: idSchema.optional(),
});

export const outcomeSchema = z.enum(OUTCOME_KEYS);
export type Outcome = z.infer<typeof outcomeSchema>;

export const swipeHistoryQuerySchema = pageQuerySchema.extend({ outcome: outcomeSchema.optional() });
export type SwipeHistoryQuery = z.infer<typeof swipeHistoryQuerySchema>;

export const swipeHistorySchema = z.object({
  swipes: z.array(z.object({ id: z.string(), ...savedDecision, isCancelled, swipedAt: z.string(), book: bookSchema })),
  total: z.number(),
  nextCursor: z.string().nullable(),
});
export type SwipeHistory = z.infer<typeof swipeHistorySchema>;
