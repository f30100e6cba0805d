import { z } from 'zod';
import { bookSchema, otherTitleSchema } from './book';
import { idSchema, pageQuerySchema } from './deck';
import { MAX_LINKS, MAX_NOTE_LENGTH } from './request-limits';
import { textUpTo } from './text';

export const requestStatusSchema = z.enum(['pending', 'approved', 'available', 'declined']);
export type RequestStatus = z.infer<typeof requestStatusSchema>;

export const bookRequestSchema = z
  .object({
    id: z.string(),
    bookId: z.string(),
    title: z.string(),
    author: z.string(),
    book: bookSchema,
    reader: z.object({ id: z.string(), name: z.string() }),
    status: requestStatusSchema,
    note: z.string().nullable(),
    isNews: z.boolean().describe('The status has changed since the reader last looked.'),
    isSolo: z.boolean().describe('The reader is alone on this install, so nobody approves anything.'),
    createdAt: z.string(),
    decidedAt: z.string().nullable(),
  })
  .meta({ id: 'Request' });
export type BookRequest = z.infer<typeof bookRequestSchema>;

export const requestQuerySchema = pageQuerySchema.extend({
  limit: pageQuerySchema.shape.limit.prefault(1000),
  cursor: textUpTo(300)
    .regex(/^\d{1,14}_.{1,200}$/, 'must be a `nextCursor` from an earlier reply')
    .optional(),
  mine: z.stringbool().optional().describe("Only an admin's own."),
});
export type RequestQuery = z.infer<typeof requestQuerySchema>;

export const requestPageSchema = z.object({
  requests: z.array(bookRequestSchema),
  total: z.number(),
  nextCursor: z.string().nullable(),
});
export type RequestPage = z.infer<typeof requestPageSchema>;

export const cancelReplySchema = z.object({
  success: z.literal(true),
  notice: z.string().nullable().describe('What could not be taken back, if anything.'),
});
export type CancelReply = z.infer<typeof cancelReplySchema>;

const linkSchema = z.object({ label: z.string(), url: z.string() });
export type BookLink = z.infer<typeof linkSchema>;

export const waysToGetSchema = z.object({
  request: bookRequestSchema.nullable(),
  isSolo: z.boolean(),
  requestsLeft: z.number().nullable(),
  library: z.string().nullable().describe('The name of a library that holds it, so that it needs no request.'),
  isPaused: z.boolean().describe('The weekly quota is 0.'),
  otherTitle: otherTitleSchema
    .nullable()
    .describe('What the links search for, if the `languages` rule needs a translation.'),
  links: z.array(linkSchema),
});
export type WaysToGet = z.infer<typeof waysToGetSchema>;

export const requestNewsSchema = z.object({
  unseen: z.number().describe("How many of the reader's requests have changed since they last looked."),
  latest: z.object({ message: z.string(), at: z.string() }).nullable(),
  waiting: z.number().describe('For an admin, how many books wait for a decision.'),
});
export type RequestNews = z.infer<typeof requestNewsSchema>;

export const requestDecisionSchema = z.object({
  ids: z.array(idSchema).min(1).max(1000),
  status: requestStatusSchema,
  from: requestStatusSchema.optional().describe('The status that the admin saw. A request that has left it is stale.'),
  note: z.string().trim().max(MAX_NOTE_LENGTH).optional(),
});
export type RequestDecision = z.infer<typeof requestDecisionSchema>;

export const decidedSchema = z.object({
  changed: z.number(),
  stale: z.number().describe('How many had moved on, and were left alone. When all had, the answer is 409.'),
});
export type Decided = z.infer<typeof decidedSchema>;

export const deliveryStateSchema = z.enum(['waiting', 'sending', 'sent', 'failed', 'cancelled']);

export const pageNumberSchema = z.coerce.number().int().min(1).max(100_000).default(1);

export const queueQuerySchema = z.object({ status: requestStatusSchema.default('pending'), page: pageNumberSchema });
export type QueueQuery = z.infer<typeof queueQuerySchema>;

const queueRowSchema = z.object({
  book: bookSchema,
  requests: z
    .array(bookRequestSchema.pick({ id: true, reader: true, status: true, note: true, createdAt: true }))
    .describe("Every reader's request for the book, whatever its status."),
  forwards: z.array(z.object({ connection: z.string(), state: deliveryStateSchema, detail: z.string().nullable() })),
  links: z.array(linkSchema),
});
export type QueueRow = z.infer<typeof queueRowSchema>;

export const queueSchema = z.object({
  status: requestStatusSchema,
  rows: z.array(queueRowSchema),
  counts: z.record(requestStatusSchema, z.number()).describe('Of books.'),
  page: z.number(),
  pages: z.number(),
});
export type Queue = z.infer<typeof queueSchema>;

const PLACEHOLDERS = /\{(title|author|isbn)\}/g;

const linkTemplateSchema = z.object({
  label: z.string().trim().min(1, 'give the link a name').max(40),
  url: z
    .string()
    .trim()
    .max(500, { abort: true })
    .refine(
      (url) => /^https?:\/\/[^/?#{\\]+([/?#]|$)/i.test(url) && URL.canParse(url),
      'give an address that starts with http:// or https://',
    )
    .refine((url) => !/[{}]/.test(url.replace(PLACEHOLDERS, '')), 'only {title}, {author} and {isbn} are filled in'),
});

export const requestSettingsSchema = z.object({
  weeklyQuota: z.int().min(0).max(1000).nullable(),
  links: z.array(linkTemplateSchema).max(MAX_LINKS),
});
export type RequestSettings = z.infer<typeof requestSettingsSchema>;
