import { LRUCache } from 'lru-cache';
import { DISMISSAL_DAYS, POSTPONEMENT_HOURS, type HistoryItem } from '@/contracts/history';
import { isOwnBookId } from '@/contracts/own-books';
import type { StoredPreferences } from '@/contracts/preferences';
import { ENTRY_BOOK_ID } from '@/server/core/catalogue/own-books';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { withFixedAge } from './age';
import { preferencesSql, siftPreferences } from './preferences';

const HOUR_MS = 60 * 60 * 1000;
const REMEMBERED_READERS = 500;

/** Everything that a reader has said, as the engine takes it. */
export interface Taste {
  history: readonly HistoryItem[];
  /** With any fixed age among the rules. */
  preferences: StoredPreferences;
  fixedAge: number | null;
}

const remembered = (): LRUCache<string, { stamp: string; taste: Taste }> =>
  processCache('tastes', () => new LRUCache({ max: REMEMBERED_READERS }));

/** The reader's taste at a history stamp. It is read again only when the stamp has moved. */
export async function tasteAt(readerId: string, stamp: string): Promise<Taste> {
  const held = remembered().get(readerId);
  if (held?.stamp === stamp) return held.taste;
  const taste = await readTaste(readerId);
  rememberTaste(readerId, stamp, taste);
  return taste;
}

/** Stamps are random, so one from a transaction that rolls back is simply never asked for. */
export function rememberTaste(readerId: string, stamp: string, taste: Taste): void {
  remembered().set(readerId, { stamp, taste });
}

export async function loadTaste(readerId: string): Promise<Taste> {
  const { historyStamp } = await db().reader.findUniqueOrThrow({
    where: { id: readerId },
    select: { historyStamp: true },
  });
  return tasteAt(readerId, historyStamp);
}

type HistoryRow = Omit<HistoryItem, 'series'> & { seriesName: string | null; seriesPosition: number | null };

const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * HOUR_MS);

async function readTaste(readerId: string): Promise<Taste> {
  // One JSON value crosses Prisma several times faster than its rows would.
  const [{ json, preferences, fixedAge }] = await db().$queryRaw<
    [{ json: string; preferences: unknown; fixedAge: number | null }]
  >`
    SELECT coalesce(json_agg(item), '[]')::text AS json, ${preferencesSql(readerId)} AS preferences,
      (SELECT fixed_age FROM readers WHERE id = ${readerId}) AS "fixedAge"
    FROM (
      SELECT ${ENTRY_BOOK_ID} AS "bookId", title, author, series_name AS "seriesName", series_position AS "seriesPosition",
        status::text, rating, liked, (extract(epoch FROM coalesce(date_read, added_at)) * 1000)::float8 AS at,
        CASE WHEN book_id IS NULL AND NOT match_fixed THEN last_imported #> '{goodreads,year}' END AS year,
        false AS "isPostponed"
      FROM shelf_entries WHERE reader_id = ${readerId}
      UNION ALL
      SELECT book_id, title, author, series_name, series_position,
        'dismissed', NULL, false, (extract(epoch FROM swipes.created_at) * 1000)::float8, NULL, action = 'left'
      FROM swipes JOIN books ON books.id = book_id
      WHERE reader_id = ${readerId} AND undone_at IS NULL AND (
        action = 'up' AND swipes.created_at > ${hoursAgo(DISMISSAL_DAYS * 24)}
        OR action = 'left' AND intent = 'later' AND swipes.created_at > ${hoursAgo(POSTPONEMENT_HOURS)})
    ) item`;
  const history = (JSON.parse(json) as HistoryRow[])
    .map((row) =>
      toItem({ ...row, series: row.seriesName ? { name: row.seriesName, position: row.seriesPosition } : null }),
    )
    .sort(inFixedOrder);
  const stored = siftPreferences(readerId, preferences).value;
  return { history, preferences: { ...stored, rules: withFixedAge(stored.rules, fixedAge) }, fixedAge };
}

/** Written out, since a spread gives each object a shape of its own, which slows every pass over a long history. */
function toItem(item: HistoryItem): HistoryItem {
  const { bookId, title, author, series, year = null, status, isPostponed = false, rating, liked, at } = item;
  return { bookId, title, author, series, year, status, isPostponed, rating, liked, at };
}

const compare = (x: string, y: string): number => (x < y ? -1 : Number(x > y));
/** By name where the id is only this account's, so that a restored export gives the same deck. */
const keyOf = ({ bookId, title }: HistoryItem): string => (bookId === null || isOwnBookId(bookId) ? title : bookId);

/** Sums of floats depend on their order, so one history must always come in one order for undo to be exact. */
function inFixedOrder(a: HistoryItem, b: HistoryItem): number {
  return (
    compare(keyOf(a), keyOf(b)) ||
    compare(a.status, b.status) ||
    compare(a.author, b.author) ||
    compare(a.bookId ?? '', b.bookId ?? '') ||
    (a.at ?? 0) - (b.at ?? 0)
  );
}

export function shelfItemFor(history: readonly HistoryItem[], bookId: string): HistoryItem | undefined {
  return history.find((item) => item.bookId === bookId && item.status !== 'dismissed');
}

/** The taste with one more item, in the place that reading it again would give that item. */
export function withItem(taste: Taste, item: HistoryItem, replaced?: HistoryItem): Taste {
  const history = taste.history.filter((other) => other !== replaced);
  let [from, to] = [0, history.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (inFixedOrder(history[middle]!, item) > 0) to = middle;
    else from = middle + 1;
  }
  history.splice(from, 0, toItem(item));
  return { ...taste, history };
}
