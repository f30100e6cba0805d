import { z } from 'zod';
import { identifiersSchema } from './book';

export const eventTypeSchema = z.enum([
  'request.created',
  'request.approved',
  'request.declined',
  'request.available',
  'request.cancelled',
]);
export type EventType = z.infer<typeof eventTypeSchema>;

/** What outside services are told about one reader's request. A webhook gets it as it stands. */
export const requestEventSchema = z.object({
  type: eventTypeSchema,
  timestamp: z.string(),
  data: z.object({
    requestId: z.string(),
    reader: z.object({ name: z.string() }),
    book: z.object({
      id: z.string(),
      title: z.string(),
      author: z.string(),
      year: z.number().nullable(),
      identifiers: identifiersSchema,
    }),
    note: z.string().nullable(),
    /** The admin's queue; null when no other device can reach this server. */
    url: z.string().nullable(),
  }),
});
export type RequestEvent = z.infer<typeof requestEventSchema>;
