/** Finds a file's books among those that the reader has, or once had, though it spells them differently. */
import { isPlaceholderAuthor, titleKey } from '@/contracts/identity';
import { pacer } from '@/contracts/pacing';
import type { SavedRemoval } from '@/formats/history/saved-values';
import type { CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { WorkIndex, type Work, type WorkQuery } from '@/server/core/catalogue/matching/work-index';
import { PROGRESS } from '@/server/core/shelves/combine';
import type { StoredEntry } from '@/server/core/shelves/stored-entry';
import type { Incoming } from './planned-entry';

/** More books of one title than a reader has, and few enough that a file of nothing else is matched quickly. */
export const MOST_NAMESAKES = 20;

async function indexOf<Item extends Work>(works: Item[]): Promise<WorkIndex<Item>> {
  const pace = pacer();
  const index = new WorkIndex<Item>([], MOST_NAMESAKES);
  for (const work of works) {
    index.add(work);
    await pace();
  }
  return index;
}

function queryOf({ entry, clues }: Incoming): WorkQuery {
  return { ...entry, authors: [entry.author, ...(clues.coAuthors ?? [])] };
}

/** Another service spells the same unmatched book differently, and a reader's own file may leave out the author. */
export async function findUnderOtherTitles(
  books: Incoming[],
  shelved: StoredEntry[],
  isOwnFile: boolean,
): Promise<void> {
  const pace = pacer();
  const claimed = new Set(books.map((incoming) => incoming.shelved));
  const newcomers = books.filter((incoming) => !incoming.shelved);
  const unclaimed = shelved.filter((entry) => !claimed.has(entry));
  if (newcomers.length === 0 || unclaimed.length === 0) return;
  const index = await indexOf(unclaimed);
  for (const incoming of newcomers) {
    const { entry } = incoming;
    const namesake = isOwnFile ? index.matchTitle(entry) : null;
    const found = index.match(queryOf(incoming)) ?? (entry.author && namesake?.author ? null : namesake);
    if (found && !claimed.has(found) && (!found.bookId || !entry.bookId)) claimed.add((incoming.shelved = found));
    await pace();
  }
}

/** A removed book stays removed, unless a file says that the reader has since got further with it. */
export async function removalTest(
  removals: SavedRemoval[],
  { match }: CatalogueMatcher,
): Promise<(incoming: Incoming) => boolean> {
  if (removals.length === 0) return () => false;
  const pace = pacer();
  const nameless = ({ title, series }: Pick<SavedRemoval, 'title' | 'series'>) =>
    `${titleKey(title)}/${series?.position}`;
  const index = await indexOf(removals.map((removal, at) => ({ ...removal, id: String(at) })));
  const byKey = new Map<string | undefined | null, SavedRemoval>();
  for (const removal of removals) {
    const key = isPlaceholderAuthor(removal.author)
      ? nameless(removal)
      : match({ ...removal, authors: [removal.author] })?.id;
    if (key) byKey.set(key, removal);
    await pace();
  }
  return (incoming) => {
    const { entry, isUnstated } = incoming;
    const removal =
      byKey.get(entry.bookId) ??
      (isPlaceholderAuthor(entry.author) ? byKey.get(nameless(entry)) : index.match(queryOf(incoming)));
    return Boolean(removal && (isUnstated || PROGRESS[entry.status] <= PROGRESS[removal.status]));
  };
}
