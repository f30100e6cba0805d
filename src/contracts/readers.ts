import { z } from 'zod';
import { readerSchema } from './accounts';
import { ageSchema } from './rules';

export const managedReaderSchema = readerSchema.extend({
  autoApprove: z.boolean(),
  fixedAge: ageSchema.nullable().describe('The reader meets no book for an older age, and cannot lift this.'),
  hasPassword: z.boolean().describe('False for a reader who was added with a token.'),
  requests: z.number(),
  createdAt: z.string(),
});
export type ManagedReader = z.infer<typeof managedReaderSchema>;

export const readerChangeSchema = managedReaderSchema
  .pick({ isAdmin: true, autoApprove: true, fixedAge: true })
  .partial();
export type ReaderChange = z.infer<typeof readerChangeSchema>;
