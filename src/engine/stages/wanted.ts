/** What stands in for Standard in the want-to-read deck. The reader chose these books, so very little holds one back. */
import type { HistoryItem } from '@/contracts/history';
import { seriesNamedBy, type BookIndex } from '../catalogue/book-index';
import { NONE } from '../catalogue/grouping';
import { keepsBookOut, type Familiarity } from './standard';

/** The wanted books, those that may be dealt, and how many wait for each reason. */
export interface Wanted {
  all: number[];
  open: number[];
  sequels: number;
  dismissed: number;
  postponed: number;
  hidden: number;
}

/** The last whole volume read, by the name that the reader's own entries give each series. */
function reachedByName(history: readonly HistoryItem[]): Map<string | null, number> {
  const reached = new Map<string | null, number>();
  for (const item of history) {
    const volume = item.series?.position;
    if (item.status !== 'read' || volume == null || !Number.isInteger(volume)) continue;
    const name = seriesNamedBy(item);
    reached.set(name, Math.max(volume, reached.get(name) ?? 0));
  }
  return reached;
}

export function sortWanted(
  index: BookIndex,
  history: readonly HistoryItem[],
  familiarity: Familiarity,
  now: number,
): Wanted {
  const reached = reachedByName(history);
  const [dismissed, postponed] = [new Set<number>(), new Set<number>()];
  for (const item of history)
    if (item.status === 'dismissed' && keepsBookOut(item, now))
      (item.isPostponed ? postponed : dismissed).add(index.locate(item).book);

  // A service and the catalogue may name one series differently, so the volume before may be known to either.
  function isWaiting(item: HistoryItem, book: number): boolean {
    const volume = index.volumes[book]!;
    if (!(volume > 1) || familiarity.reached[index.series.of[book]!]! >= Math.ceil(volume) - 1) return false;
    return (reached.get(seriesNamedBy(item)) ?? 0) < Math.ceil(item.series?.position ?? volume) - 1;
  }

  const wanted: Wanted = { all: [], open: [], sequels: 0, dismissed: 0, postponed: 0, hidden: 0 };
  for (const item of history) {
    if (item.status !== 'want') continue;
    const { book } = index.locate(item);
    wanted.all.push(book);
    if (book === NONE || index.books[book]!.hidden) wanted.hidden++;
    else if (isWaiting(item, book)) wanted.sequels++;
    else if (dismissed.has(book)) wanted.dismissed++;
    else if (postponed.has(book)) wanted.postponed++;
    else wanted.open.push(book);
  }
  return wanted;
}
