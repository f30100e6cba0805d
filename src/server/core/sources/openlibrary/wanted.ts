/** The shelf entries and the books that Open Library could say more about, and how far the asking has got with each. */
import type { WorkQuery } from '@/server/core/catalogue/matching/work-index';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';
import { BY_GOODREADS_ID, BY_ISBN } from './find-work';

export interface Wanted extends WorkQuery {
  /** Of its row in `openlibrary_lookups`. It changes with whatever would be sent. */
  key: string;
  /** The last way that was tried, or 0. */
  step: number;
  /** Null for a reader's own book. */
  bookId: string | null;
  entry: { id: string; readerId: string; matchFixed: boolean } | null;
}

const BOOK_HAS_GAPS = sql`NOT book.hidden
  AND (coalesce(book.description, '') = '' OR coalesce(book.tags, '{}') = '{}' OR coalesce(book.cover_url, '') NOT LIKE 'library:%')
  AND NOT EXISTS (SELECT FROM book_records WHERE book_id = book.id AND source = 'openlibrary')`;

const ENTRY_KEY = sql`md5(concat_ws('|', entry.id, entry.title, entry.author, entry.identifiers -> 'isbn13', entry.identifiers -> 'goodreads'))`;

/** A find no longer counts once an own book has lost what it gave, as by being renamed and named back. */
export const ENTRIES_WITH_LOOKUPS = sql`shelf_entries entry
  LEFT JOIN openlibrary_lookups lookup ON lookup.key = ${ENTRY_KEY} AND lookup.due_at > now()
    AND (lookup.work_key IS NULL OR entry.book_id IS NOT NULL OR entry.facts IS NOT NULL)`;

const ENTRY_HAS_GAPS = sql`lookup.work_key IS NULL
  AND (entry.book_id IS NULL OR EXISTS (SELECT FROM books book WHERE book.id = entry.book_id AND ${BOOK_HAS_GAPS}))`;

/** The batch that an entry is waiting for, as its step, or null. */
export const NEXT_BATCH = sql`CASE
  WHEN coalesce(lookup.step, 0) < ${BY_ISBN.step} AND entry.identifiers #> '{isbn13,0}' IS NOT NULL THEN ${BY_ISBN.step}::int
  WHEN coalesce(lookup.step, 0) < ${BY_GOODREADS_ID.step} AND entry.identifiers #> '{goodreads,0}' IS NOT NULL
    THEN ${BY_GOODREADS_ID.step}::int END`;

export const IS_WAITING = sql`(${NEXT_BATCH} IS NOT NULL AND ${ENTRY_HAS_GAPS})`;

const seriesOf = (row: Prisma.Sql): Prisma.Sql =>
  sql`CASE WHEN ${row}.series_name IS NOT NULL THEN json_build_object('name', ${row}.series_name, 'position', ${row}.series_position) END`;

/** A reader's own books come first, and of those the wanted ones. The rest is chance, so no batch fails twice alike. */
export function wantedEntries(where: Prisma.Sql, limit: number): Promise<Wanted[]> {
  return db().$queryRaw<Wanted[]>`
    SELECT ${ENTRY_KEY} AS key, coalesce(lookup.step, 0) AS step, entry.book_id AS "bookId", entry.title,
      json_build_array(entry.author) AS authors, ${seriesOf(sql`entry`)} AS series, entry.is_collection AS "isCollection",
      entry.identifiers, json_build_object('id', entry.id, 'readerId', entry.reader_id, 'matchFixed', entry.match_fixed) AS entry
    FROM ${ENTRIES_WITH_LOOKUPS} WHERE ${where} AND ${ENTRY_HAS_GAPS}
    ORDER BY entry.book_id IS NOT NULL, entry.status <> 'want', random() LIMIT ${limit}`;
}

export function wantedBooks(ids: string[]): Promise<Wanted[]> {
  return db().$queryRaw<Wanted[]>`
    SELECT md5(title || '|' || author) AS key, coalesce(lookup.step, 0) AS step, id AS "bookId", title,
      to_json(author || coalesce(co_authors, '{}') || coalesce(real_names, '{}')) AS authors,
      ${seriesOf(sql`book`)} AS series, is_collection AS "isCollection", NULL AS entry,
      (SELECT coalesce(json_object_agg(kind, list), '{}') FROM (
        SELECT kind, array_agg(value ORDER BY value) AS list FROM book_identifiers WHERE book_id = book.id GROUP BY kind
      ) kinds) AS identifiers
    FROM books book LEFT JOIN openlibrary_lookups lookup ON key = md5(title || '|' || author) AND due_at > now()
    WHERE id = ANY(${ids}) AND lookup.work_key IS NULL AND ${BOOK_HAS_GAPS}`;
}
