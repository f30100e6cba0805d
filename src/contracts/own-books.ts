/** A shelf entry that the catalogue lacks is a book of its reader's own. */

/** The start of such a book's id. The rest is its entry's. */
export const OWN_PREFIX = 'own~';

export const ownBookId = (entryId: string): string => OWN_PREFIX + entryId;
export const entryIdIn = (ownBookId: string): string => ownBookId.slice(OWN_PREFIX.length);
export const isOwnBookId = (bookId: string): boolean => bookId.startsWith(OWN_PREFIX);

/** The id by which an entry's book is dealt, requested and nominated. */
export function bookIdOf({ id, bookId }: { id: string; bookId: string | null }): string {
  return bookId ?? ownBookId(id);
}
