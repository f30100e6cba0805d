/** Every table as of one instant, to be read at leisure. */
import type pg from 'pg';
import { pendingMigrations, readMigrations } from '@/server/platform/db/migrate';
import { scratchName } from './leftovers';
import { ownedTables } from './owned-tables';
import { backedUpRows, JOBS_TABLE, queryOn, quote, withClient, type Query } from './tables';

export interface TableReader {
  table: string;
  /** The next rows, each as JSON. */
  next(count: number): Promise<string[]>;
}

export interface Snapshot {
  migrations: string[];
  tables: TableReader[];
}

/**
 * `inPlace` keeps a transaction open while `read` runs, which on the embedded database stops everyone else.
 * Without it, the tables are copied in one short transaction, and the copies are read a batch at a time.
 */
export async function withSnapshot(inPlace: boolean, read: (snapshot: Snapshot) => Promise<void>): Promise<void> {
  const known = await readMigrations();
  await withClient(async (client) => {
    const query = queryOn(client);
    await query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    const pending = await pendingMigrations(client, known);
    const applied = known.filter((migration) => !pending.includes(migration));
    const tables: TableReader[] = [];
    const names: string[] = [];
    for (const [table, source] of await sourcesOf(client, ownedTables(applied))) {
      const name = scratchName();
      names.push(name);
      tables.push({ table, next: await (inPlace ? openCursor : openCopy)(query, name, source) });
    }

    if (!inPlace) await query('COMMIT');
    try {
      await read({ migrations: applied.map(({ name }) => name), tables });
    } finally {
      await query(inPlace ? 'ROLLBACK' : `DROP TABLE IF EXISTS ${names.join(', ')}`);
    }
  });
}

async function sourcesOf(client: pg.PoolClient, tables: string[]): Promise<Map<string, string>> {
  const sources = new Map(tables.map((table) => [table, `${quote(table)} WHERE ${backedUpRows(table)}`]));
  // A first start that was killed may have migrated without yet making the job queue.
  const queue = await client.query(`SELECT FROM pg_class WHERE oid = to_regclass('${JOBS_TABLE}')`);
  if (queue.rowCount) sources.set(JOBS_TABLE, `${JOBS_TABLE} WHERE state <= 'active' AND NOT starts_with(name, '__')`);
  return sources;
}

async function openCursor(query: Query, name: string, source: string): Promise<TableReader['next']> {
  await query(
    `DECLARE ${name} NO SCROLL CURSOR FOR SELECT to_jsonb(source.*)::text AS json FROM (SELECT * FROM ${source}) source`,
  );
  return async (count) => (await query<{ json: string }>(`FETCH ${count} FROM ${name}`)).map(({ json }) => json);
}

async function openCopy(query: Query, name: string, source: string): Promise<TableReader['next']> {
  await query(`CREATE TEMPORARY TABLE ${name} AS SELECT * FROM ${source}`);
  let last = '(0,0)';
  return async (count) => {
    // A scan by address takes rows in the order that they were copied, and needs no index.
    const rows = await query<{ address: string; json: string }>(
      `SELECT ctid::text AS address, to_jsonb(copy.*)::text AS json FROM ${name} copy WHERE ctid > '${last}' LIMIT ${count}`,
    );
    last = rows.at(-1)?.address ?? last;
    return rows.map(({ json }) => json);
  };
}
