import { z } from 'zod';
import { readerSchema } from './accounts';

export const managedReaderSchema = readerSchema.extend({
  autoApprove: z.boolean(),
  hasPassword: z.boolean().describe('False for a reader who was added with a token.'),
  requests: z.number(),
  createdAt: z.string(),
});
export type ManagedReader = z.infer<typeof managedReaderSchema>;

export const readerChangeSchema = managedReaderSchema.pick({ isAdmin: true, autoApprove: true }).partial();
export type ReaderChange = z.infer<typeof readerChangeSchema>;
