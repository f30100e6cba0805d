import { z } from 'zod';
import { nameSchema, passwordSchema } from './accounts';
import { bookSchema } from './book';
import { DATE_RULE_KEYS, MOST_MEMBERS, OBJECTIONS, VERDICTS } from './date-terms';
import { cardSchema, decisionSchema, idSchema, swipedCardSchema } from './deck';
import { storedPreferencesSchema } from './preferences';
import { activeRules, rulesSchema, type RuleKey } from './rules';
import { textUpTo } from './text';
import { wishUnderstoodSchema } from './wish';
import { MAX_WISH_LENGTH } from './wish-wording';

const dateRulesSchema = rulesSchema.transform(activeRules).superRefine((rules, context) => {
  for (const key of Object.keys(rules) as RuleKey[]) {
    if (!DATE_RULE_KEYS.includes(key)) context.addIssue(`${key} is a rule for one reader, not for a group`);
  }
});

/** The settings that a club carries from one date to the next. */
export const clubTermsSchema = z.object({
  name: nameSchema,
  rules: dateRulesSchema,
  matchPercent: z.int().min(1).max(100).describe('The share of members who must say yes, abstentions aside.'),
  allowRereads: z.boolean(),
  allowJoining: z.boolean(),
});
export type ClubTerms = z.infer<typeof clubTermsSchema>;

const settingsSchema = clubTermsSchema.extend({
  expected: z.int().min(1).max(MOST_MEMBERS).describe('No match is made until this many members have joined.'),
  shortlistOnly: z.boolean().describe('The nominated books are the whole deck.'),
  customPrompt: textUpTo(MAX_WISH_LENGTH).trim().describe('The theme, which is read as a wish is.'),
  nearMisses: z.boolean().describe("Deal the books that nearly won the club's earlier dates."),
  deadline: z.iso.datetime({ offset: true }).nullable(),
});
export type DateSettings = z.infer<typeof settingsSchema>;

export const newDateSchema = settingsSchema.partial();
export type NewDate = z.infer<typeof newDateSchema>;

export const dateChangeSchema = newDateSchema.extend({ closed: z.boolean().optional() });
export type DateChange = z.infer<typeof dateChangeSchema>;

export const dateLinkSchema = z.object({ code: z.string(), url: z.string() });
export type DateLink = z.infer<typeof dateLinkSchema>;

export const joinSchema = z.object({
  name: nameSchema.optional().describe('A reader joins under their own name.'),
  joinId: idSchema.min(32).optional().describe('A random secret. A guest who sends it again gets the same seat.'),
});
export const joinReplySchema = z.object({ token: z.string().nullable().describe('Null for a reader.') });

export const voteRequestSchema = decisionSchema.extend({ cardId: idSchema, swipeId: idSchema.optional() });
export type VoteRequest = z.infer<typeof voteRequestSchema>;

export const changedSchema = z.object({
  success: z.literal(true),
  revision: z.number().describe('The first revision of the date that holds this change.'),
});
export type Changed = z.infer<typeof changedSchema>;

export const voteReplySchema = changedSchema.extend({
  matched: z.boolean(),
  swipeId: z.string(),
  late: z.boolean().describe('Voting had closed. The vote is kept, and counts if voting reopens.'),
});
export type VoteReply = z.infer<typeof voteReplySchema>;

export const nominationSchema = z.object({ bookId: idSchema });
export const winnerSchema = z.object({ cardId: idSchema });
export const dateFavouritesSchema = storedPreferencesSchema.pick({ favoriteBookIds: true });

export const guestAccountSchema = z.object({ name: nameSchema, password: passwordSchema });
export type GuestAccount = z.infer<typeof guestAccountSchema>;

export const guestPolicySchema = z.object({ mayBecomeReaders: z.boolean() });
export type GuestPolicy = z.infer<typeof guestPolicySchema>;

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  isHost: z.boolean(),
  isGuest: z.boolean(),
  isPresent: z.boolean(),
  swiped: z.number(),
  late: z.number().describe('Their votes and undos that came after voting closed.'),
});
export type DateMemberView = z.infer<typeof memberSchema>;

const standingSchema = z.object({ cardId: z.string(), yes: z.number(), isMatch: z.boolean() });
export type Standing = z.infer<typeof standingSchema>;

const droppedSchema = z.object({ cardId: z.string(), why: z.enum(OBJECTIONS), yes: z.number() });
export type Dropped = z.infer<typeof droppedSchema>;

const matchVotesSchema = z.object({
  cardId: z.string(),
  votes: z.array(z.object({ memberId: z.string(), verdict: z.enum(VERDICTS).nullable(), joinedLater: z.boolean() })),
});
export type MatchVotes = z.infer<typeof matchVotesSchema>;

/** A date as one member sees it. The event stream sends it whole, and after that each field that changes. */
export const liveDateSchema = z.object({
  revision: z.number(),
  date: settingsSchema.extend({
    name: z.string(),
    rules: rulesSchema,
    code: z.string(),
    isClosed: z.boolean().describe('By the host, or by the deadline.'),
    winnerCardId: z.string().nullable(),
    nextCode: z.string().nullable().describe("The club's next date."),
    clubCode: z.string(),
    hasPast: z.boolean().describe('The club has an earlier date.'),
    hasPastBooks: z.boolean().describe('The club has chosen a book before, even at a date since deleted.'),
  }),
  theme: wishUnderstoodSchema.nullable(),
  dealtUnder: z.string().nullable().describe("Changes when the host's choices have replaced the cards on screen."),
  members: z.array(memberSchema),
  deck: z.array(cardSchema).describe('Every card that is in play or has a vote.'),
  order: z.array(z.string()).describe('The ids of the cards in play, those nearest to a match first.'),
  ranking: z.array(standingSchema).describe('The best-liked cards and every match; once closed, the shortlist too.'),
  lateYeses: z
    .array(z.object({ cardId: z.string(), yes: z.number() }))
    .describe('Those that came after voting closed.'),
  dropped: z.array(droppedSchema).describe('Cards that have left play, and why.'),
  shortlist: z.array(z.object({ cardId: z.string(), memberId: z.string() })),
  matches: z.array(bookSchema).describe('Oldest first.'),
  matchVotes: z.array(matchVotesSchema),
  me: z.object({
    id: z.string(),
    favoriteBookIds: z.array(z.string()),
    hand: z.array(z.string()),
    isFormer: z.boolean().describe('You keep this seat from 1.0.0, and are no longer in the club.'),
    votes: z
      .array(swipedCardSchema.omit({ card: true, intent: true }).extend({ cardId: z.string() }))
      .describe('Oldest first.'),
  }),
});
export type LiveDate = z.infer<typeof liveDateSchema>;

export const dateStateSchema = liveDateSchema.extend({
  cards: z.array(cardSchema).describe('The cards that the caller has yet to swipe, top first.'),
});
export type DateState = z.infer<typeof dateStateSchema>;

const dateSummarySchema = z.object({
  code: z.string(),
  name: z.string(),
  club: z.object({ code: z.string(), name: z.string(), books: z.number(), meetingAt: z.string().nullable() }),
  startedAt: z.string(),
  isClosed: z.boolean(),
  deadline: z.string().nullable(),
  memberNames: z.array(z.string()),
  matches: z.array(bookSchema),
  winner: bookSchema.nullable(),
});
export type DateSummary = z.infer<typeof dateSummarySchema>;

export const dateListSchema = z.object({ dates: z.array(dateSummarySchema) });

/** What someone with the link sees before joining. */
export interface DateInvitation {
  code: string;
  name: string;
  customPrompt: string;
  hostName: string;
  memberCount: number;
  isClosed: boolean;
  /** Why nobody can join, if so. */
  refusal: string | null;
}
