import { z } from 'zod';
import { cleanText } from '@/formats/table/table';

const MAX_CANDIDATES = 20;

const name = z.string().max(300).transform(cleanText).pipe(z.string().min(1));
const candidateSchema = z.object({ title: name, author: name });
export type Candidate = z.infer<typeof candidateSchema>;

const itemsSchema = z
  .array(candidateSchema.nullable().catch(null))
  .transform((items) => items.filter((item) => item !== null).slice(0, MAX_CANDIDATES));
const listSchema = z.union([itemsSchema, z.object({ books: itemsSchema }).transform(({ books }) => books)]);

/** The books in the first block that lists any. A model that is not held to a schema wraps them in talk and fences. */
export function candidatesIn(texts: string[]): Candidate[] {
  for (const text of texts) {
    const answer = text.split('</think>').at(-1)!;
    for (const [open, close] of ['{}', '[]']) {
      const { data } = listSchema.safeParse(
        jsonOrNull(answer.slice(answer.indexOf(open!), answer.lastIndexOf(close!) + 1)),
      );
      if (data?.length) return data;
    }
  }
  return [];
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
