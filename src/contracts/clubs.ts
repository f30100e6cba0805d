import { z } from 'zod';
import { bookSchema } from './book';
import { clubTermsSchema } from './dates';
import { rulesSchema } from './rules';
import { textUpTo } from './text';

export const clubChangeSchema = clubTermsSchema.partial();
export type ClubChange = z.infer<typeof clubChangeSchema>;

export const meetingSchema = z.object({
  at: z.iso.datetime({ offset: true }).nullable().describe('Null calls the meeting off.'),
  place: textUpTo(200)
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .default(''),
});
export type Meeting = z.infer<typeof meetingSchema>;

export const clubRatingSchema = z.object({ stars: z.int().min(1).max(5).nullable().describe('Null takes them back.') });

export const claimSchema = z.object({
  token: textUpTo(200).optional().describe("The guest's token, if it is not in a cookie."),
});

const clubBookSchema = z.object({
  id: z.string(),
  book: bookSchema,
  chosenAt: z.string().nullable(),
  hasDate: z.boolean().describe('The date that it won has not been deleted.'),
  meeting: z.object({ at: z.string(), place: z.string() }).nullable(),
  ratings: z.array(z.object({ memberId: z.string(), stars: z.number() })),
  mean: z.number().nullable(),
});
export type ClubBookView = z.infer<typeof clubBookSchema>;

const clubDateSchema = z.object({
  code: z.string(),
  startedAt: z.string(),
  customPrompt: z.string(),
  deadline: z.string().nullable(),
  isClosed: z.boolean(),
  clubBookId: z.string().nullable().describe('Its winner.'),
  hasSeat: z.boolean().describe('You were in it.'),
});
export type ClubDateView = z.infer<typeof clubDateSchema>;

const clubMemberSchema = z.object({ id: z.string(), name: z.string(), isHost: z.boolean(), isGuest: z.boolean() });

export const clubSchema = clubTermsSchema.extend({
  name: z.string(),
  rules: rulesSchema,
  code: z.string(),
  me: clubMemberSchema,
  members: z.array(clubMemberSchema),
  books: z.array(clubBookSchema).describe('The current one first.'),
  dates: z.array(clubDateSchema).describe('The latest first.'),
});
export type ClubView = z.infer<typeof clubSchema>;

/** A guest's place that this browser holds, and that the reader who is signed in could take over. */
export interface Claim {
  clubCode: string;
  clubName: string;
  guestName: string;
  readerName: string;
  /** The reader is in the club as themselves too. */
  isMember: boolean;
}
