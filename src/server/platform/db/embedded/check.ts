/** Looks for damage that Postgres itself would pass over in silence. */
import type { PGlite } from '@electric-sql/pglite';
import { amcheck } from '@electric-sql/pglite/contrib/amcheck';
import { pageinspect } from '@electric-sql/pglite/contrib/pageinspect';
import { messageOf } from '@/contracts/errors';
import { errorCodeOf, UNIQUE_VIOLATION } from '@/server/platform/db/error-code';

export const CHECK_EXTENSIONS = { amcheck, pageinspect };

/** Corrupt data or index, or a file that is missing or cannot be read. */
const IS_DAMAGE = /^(XX|58)/;
const OURS = `relnamespace::regnamespace::text IN ('public', 'pgboss')`;

export interface Findings {
  /** What is wrong, as the end of a sentence. */
  damage?: string;
  /** Broken indexes, which have been built again from their tables. */
  rebuilt: string[];
}

/** Reads every page of every table and index. `postgres` must have been opened with `CHECK_EXTENSIONS`. */
export async function checkDatabase(postgres: PGlite): Promise<Findings> {
  const column = async (sql: string, values?: unknown[]): Promise<string[]> =>
    (await postgres.query<[string]>(sql, values, { rowMode: 'array' })).rows.map(([value]) => value);
  const brokenIndexes: string[] = [];
  let reading = 'list of tables';

  /** In a transaction that is rolled back, so that the extensions leave no trace. */
  async function findDamage(): Promise<string | undefined> {
    await postgres.exec('BEGIN; CREATE EXTENSION amcheck; CREATE EXTENSION pageinspect; SET LOCAL enable_seqscan = on');
    for (const table of await column(`SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r' AND ${OURS}`)) {
      reading = `table ${table}`;
      const [fault] = await column('SELECT msg FROM verify_heapam($1::regclass, true, true)', [table]);
      if (fault) return `the table ${table} is corrupt (${fault})`;

      const sound: string[] = [];
      for (const index of await column(INDEXES, [table])) {
        ((await isSoundIndex(postgres, index)) ? sound : brokenIndexes).push(index);
      }
      const [lost = 0] = sound[0] ? await column(LOST_ROWS, [table, sound[0]]) : [];
      if (Number(lost) > 0) return `the table ${table} has lost rows`;
    }
    return undefined;
  }

  try {
    const damage = await findDamage().finally(() => postgres.exec('ROLLBACK'));
    if (damage) return { damage, rebuilt: [] };
    for (const index of brokenIndexes) {
      reading = `index ${index}`;
      await postgres.exec(`REINDEX INDEX ${index}`);
    }
    return { damage: await findOrphans(postgres), rebuilt: brokenIndexes };
  } catch (error) {
    // A unique index that cannot be rebuilt means that its table holds a row twice.
    if (!IS_DAMAGE.test(errorCodeOf(error)) && errorCodeOf(error) !== UNIQUE_VIOLATION) throw error;
    return { damage: `the ${reading} cannot be read (${messageOf(error)})`, rebuilt: [] };
  }
}

/** The primary key comes first. */
const INDEXES = `
  SELECT indexrelid::regclass::text FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
  WHERE indrelid = $1::regclass AND relam = (SELECT oid FROM pg_am WHERE amname = 'btree')
  ORDER BY NOT indisprimary`;

async function isSoundIndex(postgres: PGlite, index: string): Promise<boolean> {
  await postgres.exec('SAVEPOINT checking');
  try {
    await postgres.query('SELECT bt_index_check($1::regclass, heapallindexed => true)', [index]);
    return true;
  } catch (error) {
    if (!IS_DAMAGE.test(errorCodeOf(error))) throw error;
    return false;
  } finally {
    await postgres.exec('ROLLBACK TO checking; RELEASE checking');
  }
}

/**
 * Postgres takes a page of zeros, or a file cut short, for unused space. The index still points at the rows that were
 * there: at a slot past the last that the page has. A page's header is 24 bytes and each slot 4. On all but the last
 * leaf of an index, the first item is a bound, not a row.
 */
const LOST_ROWS = `
  WITH size AS (SELECT pg_relation_size($1::text::regclass) / 8192 AS table_pages, pg_relation_size($2::text::regclass) / 8192 AS index_pages),
  slots AS MATERIALIZED (
    SELECT page, (lower - 24) / 4 AS last_slot
    FROM size, generate_series(0, table_pages - 1) page, page_header(get_raw_page($1::text, page))
  ), written AS MATERIALIZED (
    SELECT page FROM size, generate_series(1, index_pages - 1) page, page_header(get_raw_page($2::text, page)) WHERE lower > 0
  ), leaves AS MATERIALIZED (
    SELECT page, btpo_next FROM written, bt_page_stats($2::text, page) WHERE type = 'l'
  ), pointed AS (
    SELECT target::text::point AS place
    FROM leaves, bt_page_items($2::text, page), unnest(coalesce(tids, ARRAY[htid])) target
    WHERE itemoffset > 1 OR btpo_next = 0
  )
  SELECT count(*) FROM pointed LEFT JOIN slots ON slots.page = place[0]::bigint WHERE place[1] > coalesce(last_slot, 0)`;

/** A table that has lost rows together with its index shows only in the rows that refer to it. */
async function findOrphans(postgres: PGlite): Promise<string | undefined> {
  const { rows: keys } = await postgres.query<{ child: string; parent: string; sql: string }>(
    `SELECT conrelid::regclass::text AS child, confrelid::regclass::text AS parent,
       format('SELECT FROM %1$s child WHERE %2$I IS NOT NULL AND NOT EXISTS (SELECT FROM %3$s WHERE %4$I = child.%2$I) LIMIT 1',
         conrelid::regclass, own.attname, confrelid::regclass, theirs.attname) AS sql
     FROM pg_constraint
       JOIN pg_attribute own ON (own.attrelid, own.attnum) = (conrelid, conkey[1])
       JOIN pg_attribute theirs ON (theirs.attrelid, theirs.attnum) = (confrelid, confkey[1])
     WHERE contype = 'f' AND connamespace = 'public'::regnamespace`,
  );
  for (const { child, parent, sql } of keys) {
    if ((await postgres.query(sql)).rows.length > 0) return `the table ${parent} has lost rows that ${child} refers to`;
  }
  return undefined;
}
