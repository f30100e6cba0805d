import { z } from 'zod';
import { bookSchema } from './book';
import { idSchema } from './deck';

export const wallQuerySchema = z.object({
  like: idSchema.optional().describe('Gives books like this one in place of the wall.'),
  chosen: z.string().max(5100).optional().describe('Ids of books to put first on the wall, separated by commas.'),
});
export type WallQuery = z.infer<typeof wallQuerySchema>;

export const wallSchema = z.object({ books: z.array(bookSchema) });
export type Wall = z.infer<typeof wallSchema>;
