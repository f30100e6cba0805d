/** The loader's SQL. Rows travel as one JSON value, which is many times faster than `createMany`. */
import { db } from '@/server/platform/db/client';
import { identifiersOf, type BookIdentifier, type BookRecord } from './book-record';
import type { BookColumns } from './combine';

const COLUMNS = [
  'title',
  'author',
  'year',
  'pages',
  'language',
  'description',
  'tags',
  'series_name',
  'series_position',
  'is_collection',
  'rating',
  'popularity',
  'read_alike_ids',
  'cover_url',
  'aliases',
  'co_authors',
  'real_names',
  'author_country',
  'other_titles',
  'contains',
  'places',
  'periods',
  'subjects',
  'prizes',
  'min_age',
  'heat',
  'content_notes',
] satisfies (keyof BookColumns)[];

export type BookRow = BookColumns & { id: string };

export async function insertBooks(rows: BookRow[], source: string, loadId: string): Promise<void> {
  await db().$executeRawUnsafe(
    `INSERT INTO books (id, ${COLUMNS}, source, load_id)
     SELECT id, ${COLUMNS}, $2, $3 FROM json_populate_recordset(NULL::books, $1::json)`,
    JSON.stringify(rows),
    source,
    loadId,
  );
}

/** Leaves alone each field that a person edited. The new `load_id` tells the trigger that this is no such edit. */
export async function updateBooks(rows: BookRow[], loadId: string): Promise<void> {
  const unlessEdited = (column: string, value: string): string =>
    `${column} = CASE WHEN '${column}' = ANY(books.edited_fields) THEN books.${column} ELSE ${value} END`;
  await db().$executeRawUnsafe(
    `UPDATE books SET ${COLUMNS.map((column) => unlessEdited(column, `given.${column}`))},
       ${unlessEdited('hidden', 'false')}, load_id = $2
     FROM json_populate_recordset(NULL::books, $1::json) given WHERE books.id = given.id`,
    JSON.stringify(rows),
    loadId,
  );
}

/** Hidden, not deleted, as it may be on someone's shelf. */
export async function retireBooks(ids: string[], loadId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE books SET hidden = true, load_id = ${loadId}
    WHERE id = ANY(${ids}) AND source <> 'manual' AND NOT 'hidden' = ANY(edited_fields)`;
}

export async function saveRecords(records: BookRecord[]): Promise<void> {
  await db().$executeRaw`
    INSERT INTO book_records (source, key, book_id, facts, read_alike_ids, hash)
    SELECT * FROM json_to_recordset(${JSON.stringify(records)}::json)
      AS given(source text, key text, "bookId" text, facts jsonb, "readAlikeIds" text[], hash text)
    ON CONFLICT (source, key) DO UPDATE
    SET book_id = excluded.book_id, facts = excluded.facts, read_alike_ids = excluded.read_alike_ids, hash = excluded.hash`;

  const identifiers = records.flatMap(identifiersOf);
  if (identifiers.length === 0) return;
  await db().$executeRaw`
    INSERT INTO book_identifiers (kind, value, book_id)
    SELECT * FROM json_to_recordset(${JSON.stringify(identifiers)}::json) AS given(kind text, value text, "bookId" text)
    ON CONFLICT DO NOTHING`;
}

export async function dropIdentifiers(identifiers: BookIdentifier[]): Promise<void> {
  await db().$executeRaw`
    DELETE FROM book_identifiers WHERE (kind, value, book_id) IN (
      SELECT * FROM json_to_recordset(${JSON.stringify(identifiers)}::json) AS given(kind text, value text, "bookId" text))`;
}

export async function dropRecords(source: string, keys: string[]): Promise<void> {
  await db().$executeRaw`DELETE FROM book_records WHERE source = ${source} AND key = ANY(${keys})`;
}

export function readRecords(bookIds: string[]): Promise<BookRecord[]> {
  return db().$queryRaw<BookRecord[]>`
    SELECT source, key, book_id AS "bookId", facts, read_alike_ids AS "readAlikeIds", hash
    FROM book_records WHERE book_id = ANY(${bookIds})`;
}
