import { z } from 'zod';

export const librarySyncSchema = z
  .object({
    isSyncing: z.boolean(),
    books: z.number(),
    syncedAt: z.string().nullable().describe('When the library was last read to the end.'),
    problem: z.string().nullable().describe('Why the last sync was not whole.'),
  })
  .meta({ id: 'LibrarySync' });
export type LibrarySync = z.infer<typeof librarySyncSchema>;

const libraryLinkSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    linked: z.object({ username: z.string(), finished: z.number(), problem: z.string().nullable() }).nullable(),
  })
  .meta({ id: 'LibraryLink' });
/** A library that takes a reader's own key, and whether this reader has given one. */
export type LibraryLink = z.infer<typeof libraryLinkSchema>;

export const libraryLinksSchema = z.object({ libraries: z.array(libraryLinkSchema) });

export const libraryKeySchema = z.object({ apiKey: z.string().trim().min(1, 'enter the key').max(2000) });
