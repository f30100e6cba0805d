import { Refusal } from '@/contracts/errors';
import { splitSeries, workKey } from '@/contracts/identity';
import { ownBookId } from '@/contracts/own-books';
import type { EntryChange } from '@/contracts/shelves';
import type { CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { ownBookNamed } from '@/server/core/reader/own-copy';
import { anchorOwnBooks } from './anchors';
import type { StoredEntry } from './stored-entry';
import { forgetLookUp } from './write';

type NewName = Pick<EntryChange, 'title' | 'author' | 'series'>;

/** The entry under its new name, matched again by it unless the reader or a file's numbers chose its book. */
export function renamed(entry: StoredEntry, given: NewName, matcher: CatalogueMatcher): StoredEntry {
  const typed = given.title === undefined || given.title === entry.title ? entry : splitSeries(given.title);
  const series = given.series === null ? null : (typed.series ?? entry.series);
  const name = { title: typed.title, author: given.author ?? entry.author, series };
  if (typed === entry && name.author === entry.author && series === entry.series) return entry;

  const isChosen = entry.bookId !== null && (entry.matchFixed || Object.keys(entry.identifiers).length > 0);
  const bookId = isChosen ? entry.bookId : (matcher.match({ ...name, authors: [name.author] })?.id ?? null);
  // So that importing the same file again finds it.
  const named = { title: entry.title, author: entry.author, series: entry.series };
  const lastImported = Object.entries(entry.lastImported).map(
    ([format, said]) => [format, { named, ...said }] as const,
  );
  // A look-up under the old name may have given it a work's key.
  const identifiers = entry.bookId ? entry.identifiers : { ...entry.identifiers, openlibrary: undefined };
  return { ...entry, ...name, bookId, identifiers, lastImported: Object.fromEntries(lastImported) };
}

/** What else a new name means for a book of the reader's own. Call it before the entry is written. */
export async function renameOwnBook(readerId: string, before: StoredEntry, after: StoredEntry): Promise<void> {
  const id = ownBookId(after.id);
  if (workKey(before) !== workKey(after)) {
    if (await ownBookNamed(readerId, after))
      throw new Refusal(409, 'already_shelved', 'Another book on your shelves has that title and author.');
    await forgetLookUp(after.id);
  }
  await anchorOwnBooks(readerId, [{ ...after, id }]);
}
