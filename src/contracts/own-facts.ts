/** What a reader's own book holds. It is apart from `own-books.ts`, which the deck loads, because zod is large. */
import { z } from 'zod';
import { BOOK_LIMITS } from './book-limits';
import { textUpTo } from './text';

/** A part that is not valid is left out, and the others are kept. */
const ifSound = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const names = ifSound(z.array(textUpTo(BOOK_LIMITS.nameLength).min(1)).max(BOOK_LIMITS.listLength));

/** What is known of the book besides its title, author and series. */
export const ownFactsSchema = z.object({
  coAuthors: names,
  /** Co-authors, translators and illustrators, where a file does not tell them apart. */
  contributors: names,
  year: ifSound(z.int().min(BOOK_LIMITS.earliestYear).max(BOOK_LIMITS.latestYear)),
  pages: ifSound(z.int().min(1).max(BOOK_LIMITS.pages)),
  averageRating: ifSound(z.number().min(0).max(5)),
  language: ifSound(textUpTo(3).regex(/^[a-z]{2,3}$/)),
  description: ifSound(textUpTo(BOOK_LIMITS.descriptionLength)),
  tags: names,
  subjects: names,
  places: names,
  periods: names,
  /** Never a web address: these come from readers' files too, and the server fetches it. */
  coverUrl: ifSound(textUpTo(100).regex(/^openlibrary:\w+$/)),
});
export type OwnFacts = z.infer<typeof ownFactsSchema>;

/** The valid parts of a stored value, and no key for any other. */
export function soundFacts(stored: unknown): OwnFacts {
  const facts = Object.entries(ownFactsSchema.safeParse(stored).data ?? {});
  return Object.fromEntries(facts.filter(([, fact]) => fact !== undefined));
}
