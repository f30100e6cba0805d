import type { CatalogueBook } from '@/contracts/book';
import { OWN_PREFIX } from '@/contracts/own-books';
import { processCache } from '@/server/platform/config/per-process';
import { db, inTransaction } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { toCatalogueBook, type BookRow } from './book-row';
import { coverSchemes, getLookups } from './lookups';

const BATCH_SIZE = 500;

/** Every book, hidden ones too, at one moment. It never changes; a book that did not change keeps its object. */
export interface Catalogue {
  books: readonly CatalogueBook[];
  byId: ReadonlyMap<string, CatalogueBook>;
}

/** Books by id: the catalogue's, perhaps with some readers' own. */
export interface Books {
  byId: Pick<Catalogue['byId'], 'get'>;
}

export interface Version {
  epoch: string;
  revision: number;
  /** The load under way. Its books are left out until it ends, however early they were written. */
  loadId: string | null;
}

export interface Held extends Version {
  catalogue: Catalogue;
}

/** The catalogue's `Version` as a JSON value, to read along with something else. */
export const VERSION_SQL = sql`(
  SELECT json_build_object('epoch', epoch, 'revision', revision, 'loadId', (SELECT id FROM catalogue_loads))
  FROM catalogue_state)`;

const catalogueCache = () => processCache('catalogue', (): { held?: Held; refreshing?: Promise<Held> } => ({}));

/** The catalogue as this process last read it, for a caller that will compare its version with the database's. */
export async function lastCatalogue(): Promise<Held> {
  return catalogueCache().held ?? currentCatalogue();
}

/** The catalogue as it stands. Costs one small query when nothing changed; call it before a transaction. */
export async function getCatalogue(): Promise<Catalogue> {
  return (await currentCatalogue()).catalogue;
}

/** The same, with its version. */
export async function currentCatalogue(): Promise<Held> {
  const cache = catalogueCache();
  // What a transaction sees may yet be rolled back, so it is never kept.
  if (inTransaction()) return cache.held ?? refresh(undefined);

  const wanted = await readVersion();
  const isCurrent = (held?: Held): held is Held => held?.epoch === wanted.epoch && held.revision >= wanted.revision;
  // A refresh under way may have begun before the change that this caller must see.
  if (!isCurrent(cache.held)) await cache.refreshing;
  if (isCurrent(cache.held)) return cache.held;

  cache.refreshing ??= refresh(cache.held)
    .then((held) => (cache.held = held))
    .finally(() => (cache.refreshing = undefined));
  return cache.refreshing;
}

async function readVersion(): Promise<Version> {
  const [{ version }] = await db().$queryRaw<[{ version: Version | null }]>`SELECT ${VERSION_SQL} AS version`;
  if (!version) throw new Error('The catalogue_state table has lost its row.');
  return version;
}

async function refresh(held: Held | undefined): Promise<Held> {
  const version = await readVersion();
  const base = held?.epoch === version.epoch ? held : undefined;
  const changed = await readBooksSince(base);
  if (base && changed.length === 0) return { ...version, catalogue: base.catalogue };

  const byId = new Map(base?.catalogue.byId);
  for (const book of changed) byId.set(book.id, book);
  return { ...version, catalogue: { books: [...byId.values()], byId } };
}

async function readBooksSince(since: Version | undefined): Promise<CatalogueBook[]> {
  const ids = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM books
    WHERE (revision > ${since?.revision ?? -1} OR load_id = ${since?.loadId ?? null})
      AND NOT EXISTS (SELECT FROM catalogue_loads WHERE id = load_id) AND NOT starts_with(id, ${OWN_PREFIX})
    ORDER BY id`;
  const schemes = ids.length > 0 ? coverSchemes(await getLookups()) : [];
  const books: CatalogueBook[] = [];
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const batch = ids.slice(start, start + BATCH_SIZE).map(({ id }) => id);
    // One JSON value crosses Prisma several times faster than its rows would.
    const [{ json }] = await db().$queryRaw<[{ json: string }]>`
      SELECT coalesce(json_agg(book), '[]')::text AS json FROM (SELECT id, title, author, year, pages, language, description, rating, popularity, hidden, source,
        jsonb_path_query_array(aliases, '$[*] ? (@.title.type() == "string" && @.author.type() == "string")') AS aliases,
        coalesce(tags, '{}') AS tags, coalesce(read_alike_ids, '{}') AS "readAlikeIds",
        co_authors AS "coAuthors", real_names AS "realNames", author_country AS "authorCountry",
        other_titles AS "otherTitles", contains, places, periods, subjects, prizes,
        min_age AS "minAge", heat, content_notes AS "contentNotes",
        series_name AS "seriesName", series_position AS "seriesPosition", is_collection AS "isCollection",
        split_part(cover_url, ':', 1) = ANY(${schemes}) AS "hasCover",
        (extract(epoch FROM created_at) * 1000)::float8 AS "addedAt",
        (SELECT json_object_agg(kind, list) FROM (
          SELECT kind, array_agg(value ORDER BY value) AS list FROM book_identifiers WHERE book_id = books.id GROUP BY kind
        ) kinds) AS identifiers,
        (SELECT json_build_object('library', library, 'url', url, 'narrator', narrator, 'durationMinutes', duration_minutes)
          FROM holdings WHERE book_id = books.id ORDER BY duration_minutes IS NULL, narrator NULLS LAST, id LIMIT 1) AS "libraryCopy"
      FROM books WHERE id = ANY(${batch}) ORDER BY id) book`;
    books.push(...(JSON.parse(json) as BookRow[]).map(toCatalogueBook));
  }
  return books;
}
