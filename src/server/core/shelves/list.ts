import { SHELF_STATUSES } from '@/contracts/history';
import { bookIdOf } from '@/contracts/own-books';
import { showsFavourites } from '@/contracts/shelf-names';
import type { Entry, Shelf, ShelfCounts, ShelfPage, ShelfQuery } from '@/contracts/shelves';
import { ENTRY_BOOK_ID, withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { listRequests } from '@/server/core/requests/list';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { join, raw, sql } from '@/server/platform/db/prisma';
import { favouritesContaining } from './favourites';
import { entryContains, natural, plain } from './search';
import { settleShelves } from './settle';
import { entriesByIds, type StoredEntry } from './stored-entry';

const MAX_CUSTOM_SHELVES = 200;

const IS_REQUESTED = sql`${ENTRY_BOOK_ID} IN (SELECT book_id FROM requests WHERE requests.reader_id = shelf_entries.reader_id)`;

const BY_TITLE = sql`regexp_replace(lower(${natural(plain(sql`title`))}), '^["“‘'']?((the|an?) )?', ''), series_position`;
const THEN_BY_TITLE = sql`${natural(sql`title`)}, series_position`;
const LAST_READ = sql`coalesce(CASE WHEN status = 'reading' THEN date_started END, date_read)`;

const ORDERS: Record<ShelfQuery['sort'], Prisma.Sql> = {
  added: sql`added_at DESC NULLS LAST, ${THEN_BY_TITLE}`,
  read: sql`${LAST_READ} DESC NULLS LAST, added_at DESC NULLS LAST, ${THEN_BY_TITLE}`,
  rating: sql`coalesce(rating, CASE WHEN liked THEN 4 END) DESC NULLS LAST, date_read DESC NULLS LAST, ${THEN_BY_TITLE}`,
  title: BY_TITLE,
  author: sql`nullif(split_part(regexp_replace(lower(${plain(sql`author`)}), ',? [js]r\\.?$', ''), ' ', -1), ''), author, series_name, series_position, ${THEN_BY_TITLE}`,
};

const FILTERS: Record<NonNullable<ShelfQuery['only']>, Prisma.Sql> = {
  liked: sql`(liked OR rating >= 4)`,
  unrated: sql`rating IS NULL`,
  reviewed: sql`review IS NOT NULL`,
  unmatched: sql`book_id IS NULL`,
};

function onShelf(shelf: Shelf): Prisma.Sql {
  if (shelf === 'all') return sql`true`;
  return shelf === 'requested' ? IS_REQUESTED : sql`status = ${shelf}::shelf_status`;
}

export async function toEntries(entries: StoredEntry[]): Promise<Entry[]> {
  const { byId } = await withOwnBooks(await getCatalogue(), entries.map(bookIdOf));
  return entries.map(({ identifiers, isCollection, matchFixed, lastImported, ...shown }) => {
    const found = byId.get(bookIdOf(shown));
    const book = found ? toBook(found) : null;
    return { ...shown, book: shown.bookId ? book : null, ownBook: shown.bookId ? null : book };
  });
}

async function withRequests(readerId: string, entries: Entry[]): Promise<Entry[]> {
  const requests = await listRequests({ readerId, bookId: { in: entries.map(bookIdOf) } });
  const byBook = new Map(requests.map((request) => [request.bookId, request]));
  return entries.map((entry) => ({ ...entry, request: byBook.get(bookIdOf(entry)) }));
}

/** A search that finds nothing is tried again, allowing a slip in each word. */
export async function listShelf(readerId: string, query: ShelfQuery): Promise<ShelfPage> {
  await settleShelves(readerId);
  const page = await pageOf(readerId, query, false);
  return query.q && page.total === 0 && !page.favourites?.length ? pageOf(readerId, query, true) : page;
}

async function pageOf(readerId: string, query: ShelfQuery, allowsSlip: boolean): Promise<ShelfPage> {
  const conditions = [sql`reader_id = ${readerId}`, onShelf(query.shelf)];
  if (query.q) conditions.push(entryContains(query.q, allowsSlip));
  if (query.only) conditions.push(FILTERS[query.only]);
  if (query.customShelf) conditions.push(sql`${query.customShelf} = ANY(custom_shelves)`);
  if (query.bookIds) conditions.push(sql`${ENTRY_BOOK_ID} = ANY(${query.bookIds.split(',')})`);

  const offset = Number(query.cursor ?? 0);
  const [page] = await db().$queryRaw<[{ total: number; ids: string[] }]>`
    WITH found AS (
      SELECT id, title, author, series_name, series_position, status, rating, liked, date_started, date_read, added_at
      FROM shelf_entries WHERE ${join(conditions, ' AND ')}
    )
    SELECT (SELECT count(*) FROM found)::int AS total,
      ARRAY(SELECT id FROM found ORDER BY ${ORDERS[query.sort]}, id LIMIT ${query.limit} OFFSET ${offset}) AS ids`;
  const entries = await toEntries(await entriesByIds(page.ids));
  const next = offset + query.limit;
  return {
    entries: query.shelf === 'requested' ? await withRequests(readerId, entries) : entries,
    total: page.total,
    nextCursor: next < page.total ? String(next) : null,
    ...(query.q && showsFavourites(query) && { favourites: await favouritesContaining(readerId, query.q, allowsSlip) }),
  };
}

export async function countShelves(readerId: string): Promise<ShelfCounts> {
  await settleShelves(readerId);
  const shelves: Shelf[] = ['all', 'requested', ...SHELF_STATUSES];
  const columns = shelves.map((shelf) => sql`count(*) FILTER (WHERE ${onShelf(shelf)})::int AS ${raw(`"${shelf}"`)}`);
  const [{ dealableWanted, ...counts }] = await db().$queryRaw<[Record<Shelf | 'dealableWanted', number>]>`
    SELECT ${join(columns)}, count(book_id) FILTER (WHERE status = 'want')::int AS "dealableWanted"
    FROM shelf_entries WHERE reader_id = ${readerId}`;
  const customShelves = await db().$queryRaw<ShelfCounts['customShelves']>`
    SELECT name, count(*)::int AS count FROM shelf_entries, unnest(custom_shelves) name
    WHERE reader_id = ${readerId} GROUP BY name ORDER BY count DESC, name LIMIT ${MAX_CUSTOM_SHELVES}`;
  return { shelves: counts, dealableWanted, customShelves };
}
