import { isOwnBookId, ownBookId } from '@/contracts/own-books';
import type { History } from '@/formats/history/history';
import type { SavedBook } from '@/formats/history/saved-values';
import { findSaved, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import type { Anchor } from '@/server/core/shelves/anchors';
import type { StoredEntry } from '@/server/core/shelves/stored-entry';
import { bookFor, type Plan } from './plan';

export interface SavedBooks {
  /** The id that the book has here, or will once the import is made. */
  idOf(saved: SavedBook): string | undefined;
  /** The entry that the book will have once the import is made. */
  entryOf(saved: SavedBook): StoredEntry | undefined;
  /** The reader's own books that `idOf` has named. */
  own: Anchor[];
}

/** Finds the books that an export's swipes, requests and favourites name. */
export function savedBooksOf({ records }: History, { entries }: Plan, matcher: CatalogueMatcher): SavedBooks {
  const recordOf = new Map(records.map((record) => [record.link?.book?.id ?? record.link?.own?.id, record]));
  const entryAt = new Map(entries.map(({ row, after }) => [row, after]));
  const own: Anchor[] = [];

  // By its shelf entry where there is one, so that both end up on the same book.
  function idOf(saved: SavedBook): string | undefined {
    const record = recordOf.get(saved.id);
    if (!record) return findSaved(matcher, saved)?.id;
    const entry = entryAt.get(record.row);
    const shared = isOwnBookId(saved.id) ? undefined : bookFor(record, matcher)?.id;
    if (shared || !entry || entry.bookId) return shared ?? entry?.bookId ?? undefined;
    own.push({ ...entry, id: ownBookId(entry.id) });
    return ownBookId(entry.id);
  }
  const entryOf = ({ id }: SavedBook) => entryAt.get(recordOf.get(id)?.row ?? -1);
  return { idOf, entryOf, own };
}
