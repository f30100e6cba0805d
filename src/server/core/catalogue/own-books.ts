/** Reads readers' own books. An id that a caller sent goes through `visible.ts` instead. */
import { LRUCache } from 'lru-cache';
import type { CatalogueBook } from '@/contracts/book';
import { entryIdIn, isOwnBookId, OWN_PREFIX } from '@/contracts/own-books';
import { pacer } from '@/contracts/pacing';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { raw, sql } from '@/server/platform/db/prisma';
import { getLookups } from './lookups';
import { toOwnBook, type OwnBookRow } from './own-book-row';
import { lastCatalogue, type Books, type Catalogue } from './snapshot';

const REMEMBERED_BOOKS = 60_000;

/** `bookIdOf` for a row of `shelf_entries`. */
export const ENTRY_BOOK_ID = raw(`coalesce(shelf_entries.book_id, '${OWN_PREFIX}' || shelf_entries.id)`);

const SERIES = sql`CASE WHEN series_name IS NOT NULL THEN json_build_object('name', series_name, 'position', series_position) END`;

const entriesWhere = (where: Prisma.Sql): Prisma.Sql => sql`
  SELECT ${OWN_PREFIX} || id AS id, title, author, ${SERIES} AS series, is_collection AS "isCollection", identifiers,
    last_imported AS "lastImported", facts
  FROM shelf_entries WHERE ${where}`;

async function readRows(rows: Prisma.Sql): Promise<OwnBookRow[]> {
  // One JSON value crosses Prisma several times faster than its rows would.
  const [{ json }] = await db().$queryRaw<[{ json: string }]>`
    SELECT coalesce(json_agg(book), '[]')::text AS json FROM (${rows}) book`;
  return JSON.parse(json) as OwnBookRow[];
}

/** A book that has left its reader's shelves is still known by name to the swipes and dates that it was in. */
export function readOwnRows(ids: string[]): Promise<OwnBookRow[]> {
  return readRows(sql`${entriesWhere(sql`id = ANY(${ids.map(entryIdIn)})`)}
    UNION ALL
    SELECT id, title, author, ${SERIES}, false, '{}', '{}', NULL FROM books
    WHERE id = ANY(${ids}) AND NOT EXISTS (SELECT FROM shelf_entries WHERE id = substr(books.id, ${OWN_PREFIX.length + 1}::int))`);
}

async function toBooks(rows: OwnBookRow[]): Promise<Catalogue> {
  const hasCovers = rows.length > 0 && (await getLookups()).openLibrary;
  const pace = pacer();
  const books: CatalogueBook[] = [];
  for (const row of rows) {
    books.push(toOwnBook(row, hasCovers));
    await pace();
  }
  return { books, byId: new Map(books.map((book) => [book.id, book])) };
}

export function together(first: Books, second: Books): Books {
  return { byId: { get: (id) => first.byId.get(id) ?? second.byId.get(id) } };
}

/** Adds the own books among these ids, which must come from rows that the caller may see. Free when there are none. */
export async function withOwnBooks(known: Books, ids: readonly string[]): Promise<Books> {
  const missing = [...new Set(ids.filter((id) => isOwnBookId(id) && !known.byId.get(id)))];
  return missing.length === 0 ? known : together(known, await toBooks(await readOwnRows(missing)));
}

const remembered = () =>
  processCache(
    'own-books',
    () =>
      new LRUCache<string, { version: string; own: Catalogue }>({
        maxSize: REMEMBERED_BOOKS,
        sizeCalculation: ({ own }) => Math.min(own.books.length + 100, REMEMBERED_BOOKS),
      }),
  );

/** All of a reader's own books. It is the same object until one of them changes, whatever shelves they move to. */
export async function ownBooksOf(readerId: string, knownStamp?: string): Promise<Catalogue> {
  const stamp =
    knownStamp ??
    (await db().reader.findUnique({ where: { id: readerId }, select: { ownBooksStamp: true } }))?.ownBooksStamp;
  // The epoch is renewed when covers are turned on or off.
  const version = `${stamp} ${(await lastCatalogue()).epoch}`;
  const held = remembered().get(readerId);
  if (held?.version === version) return held.own;
  const own = await toBooks(await readRows(entriesWhere(sql`reader_id = ${readerId} AND book_id IS NULL`)));
  remembered().set(readerId, { version, own });
  return own;
}
