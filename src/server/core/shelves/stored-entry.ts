import { Refusal } from '@/contracts/errors';
import type { ShelfStatus } from '@/contracts/history';
import { entryIdIn, isOwnBookId } from '@/contracts/own-books';
import type { OwnFacts } from '@/contracts/own-facts';
import type { EntryFacts } from '@/formats/history/history';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';

const BATCH_SIZE = 1000;
const STATEMENT_BYTES = 500_000;

/** What a file said of the fields that a reader can also change here. */
export type Said = Pick<StoredEntry, 'status' | 'rating' | 'dateRead'>;

/** What else a row gave to know its book by, which matters while the book is unmatched. */
export interface Clues {
  coAuthors?: string[];
  contributors?: string[];
  year?: number;
  /** What it said of the book itself. */
  details?: OwnFacts;
  /** What it called a book that the reader has since renamed. */
  named?: Pick<StoredEntry, 'title' | 'author' | 'series'>;
}

/** A row of `shelf_entries` as plain data. */
export interface StoredEntry extends EntryFacts {
  id: string;
  bookId: string | null;
  title: string;
  author: string;
  matchFixed: boolean;
  status: ShelfStatus;
  /** `YYYY-MM-DD`. */
  dateStarted: string | null;
  /** By format. */
  lastImported: Record<string, Said & Clues>;
}

export function readEntries(where: Prisma.Sql): Promise<StoredEntry[]> {
  // One JSON value crosses the driver several times faster than its rows would.
  return db().$queryRaw<{ entries: string | null }[]>`
    SELECT json_agg(entry)::text AS entries FROM (
      SELECT id, book_id AS "bookId", title, author, is_collection AS "isCollection", identifiers,
        CASE WHEN series_name IS NOT NULL THEN json_build_object('name', series_name, 'position', series_position) END AS series,
        match_fixed AS "matchFixed", status, rating, liked, review, notes,
        date_started AS "dateStarted", date_read AS "dateRead",
        to_char(added_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS "addedAt",
        coalesce(custom_shelves, '{}') AS "customShelves", last_imported AS "lastImported"
      FROM shelf_entries WHERE ${where}
    ) entry`.then(([row]) => JSON.parse(row?.entries ?? '[]') as StoredEntry[]);
}

export async function findEntry(readerId: string, id: string): Promise<StoredEntry> {
  const [entry] = await readEntries(sql`id = ${id} AND reader_id = ${readerId}`);
  if (!entry) throw new Refusal(404, 'no_such_entry', 'That book is no longer on your shelves.');
  return entry;
}

export async function entryForBook(readerId: string, bookId: string): Promise<StoredEntry | undefined> {
  const isIt = isOwnBookId(bookId) ? sql`id = ${entryIdIn(bookId)}` : sql`book_id = ${bookId}`;
  return (await readEntries(sql`reader_id = ${readerId} AND ${isIt}`))[0];
}

/** In the order given, leaving out any that have gone. */
export async function entriesByIds(ids: string[]): Promise<StoredEntry[]> {
  // A thousand long reviews in one statement would hold the database for seconds.
  const parts = await db().$queryRaw<{ ids: string }[]>`
    SELECT json_agg(id)::text AS ids FROM (
      SELECT id, sum(coalesce(octet_length(review), 0) + coalesce(octet_length(notes), 0)
        + coalesce(octet_length(custom_shelves::text), 0)) OVER (ORDER BY id) AS bytes
      FROM shelf_entries WHERE id = ANY(${ids})
    ) sized GROUP BY bytes / ${STATEMENT_BYTES}::int`;
  const byId = new Map<string, StoredEntry>();
  for (const part of parts) {
    for (const entry of await readEntries(sql`id = ANY(${JSON.parse(part.ids)})`)) byId.set(entry.id, entry);
  }
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** A reader's entries, newest first, a short query at a time so that others get the database in between. */
export async function* entryBatches(readerId: string, where = sql`true`): AsyncGenerator<StoredEntry[]> {
  const [row] = await db().$queryRaw<{ ids: string | null }[]>`
    SELECT json_agg(id ORDER BY added_at DESC NULLS LAST)::text AS ids FROM shelf_entries WHERE reader_id = ${readerId} AND ${where}`;
  const ids = JSON.parse(row?.ids ?? '[]') as string[];
  for (let start = 0; start < ids.length; start += BATCH_SIZE)
    yield await entriesByIds(ids.slice(start, start + BATCH_SIZE));
}

/** An entry by its columns' names, for `jsonb_populate_record`, which reads a missing key as null. */
export type EntryColumns = Record<string, unknown> & { id: string; book_id?: string };

function toColumns(entry: StoredEntry): EntryColumns {
  return {
    id: entry.id,
    book_id: entry.bookId ?? undefined,
    title: entry.title,
    author: entry.author,
    series_name: entry.series?.name,
    series_position: entry.series?.position,
    is_collection: entry.isCollection,
    identifiers: entry.identifiers,
    match_fixed: entry.matchFixed,
    status: entry.status,
    rating: entry.rating ?? undefined,
    liked: entry.liked,
    date_started: entry.dateStarted ?? undefined,
    date_read: entry.dateRead ?? undefined,
    added_at: entry.addedAt ?? undefined,
    review: entry.review ?? undefined,
    notes: entry.notes ?? undefined,
    custom_shelves: entry.customShelves,
    last_imported: entry.lastImported,
  };
}

/** Every column but the entry's id, reader and book. */
export const FACT_COLUMNS =
  'title author series_name series_position is_collection identifiers match_fixed status rating liked date_started date_read added_at review notes custom_shelves last_imported'.split(
    ' ',
  );

export function toRewrite(
  before: StoredEntry | null,
  after: StoredEntry | null,
): { before?: EntryColumns; after?: EntryColumns } {
  return { before: before ? toColumns(before) : undefined, after: after ? toColumns(after) : undefined };
}
