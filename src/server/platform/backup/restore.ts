import { createReadStream } from 'node:fs';
import type pg from 'pg';
import type { BackupSummary } from '@/contracts/backup';
import { messageOf, Refusal } from '@/contracts/errors';
import { newerBackup, readBackup } from '@/formats/backup/backup-file';
import { clearCaches } from '@/server/platform/config/per-process';
import { readMigrations, type Migration } from '@/server/platform/db/migrate';
import { pruneAutomaticBackups, takeAutomaticBackup } from './automatic';
import type { OnProgress } from './create';
import { ownedTables } from './owned-tables';
import { inRawTransaction, JOBS_TABLE, KEPT_IN_PLACE, quote } from './tables';

const UPGRADE_SCHEMA = 'bookdate_upgrade';
const DEADLOCK = '40P01';
const BAD_DATA = /^2[23]/;

const JOB_COLUMNS =
  'id, name, data, singleton_key, start_after, keep_until, expire_in, retry_limit, retry_count, retry_delay, retry_backoff, policy';

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** Replaces everything with a backup, in one transaction, after checking the whole file and saving what is there now. */
export async function restoreBackup(file: string, onProgress?: OnProgress): Promise<BackupSummary> {
  const known = await readMigrations();
  const { createdAt, rows, migrations } = await readBackup(createReadStream(file), () => undefined);
  if (migrations.some((name, index) => name !== known[index]?.name)) throw newerBackup();

  await takeAutomaticBackup('before-restore');
  const replaceAll = (): Promise<void> =>
    inRawTransaction('BEGIN', async (client) => {
      const load = (tables: string[]): Promise<void> =>
        loadRows(client, file, tables, (loaded) => onProgress?.(loaded / rows));
      if (migrations.length === known.length) await replaceRows(client, ownedTables(known), load);
      else await replaceByUpgrading(client, known, migrations.length, load);
    });
  try {
    // Taking every table from a busy server can deadlock, and Postgres may pick this side to lose.
    await replaceAll().catch((error: unknown) => (codeOf(error) === DEADLOCK ? replaceAll() : Promise.reject(error)));
  } catch (error) {
    if (!BAD_DATA.test(codeOf(error))) throw error;
    throw new Refusal(
      400,
      'damaged_backup',
      `That backup's data is not sound (${messageOf(error)}). Nothing was changed.`,
    );
  }
  clearCaches();
  await pruneAutomaticBackups();
  return { createdAt, rows };
}

type Loader = (tables: string[]) => Promise<void>;

/** An older backup is loaded into the tables of its own day, in a scratch schema, and migrated there. */
async function replaceByUpgrading(client: pg.PoolClient, known: Migration[], age: number, load: Loader): Promise<void> {
  await client.query(`CREATE SCHEMA ${UPGRADE_SCHEMA}; SET LOCAL search_path = ${UPGRADE_SCHEMA}`);
  for (const { sql } of known.slice(0, age)) await client.query(sql);
  await replaceRows(client, ownedTables(known.slice(0, age)), load);
  for (const { sql } of known.slice(age)) await client.query(sql);

  await client.query('SET LOCAL search_path TO DEFAULT');
  await replaceRows(client, ownedTables(known), async (tables) => {
    for (const table of tables.map(quote)) {
      // Through JSON, because each schema has its own enum types.
      await client.query(
        `INSERT INTO ${table} SELECT upgraded.* FROM ${UPGRADE_SCHEMA}.${table} source, jsonb_populate_record(NULL::${table}, to_jsonb(source.*)) upgraded`,
      );
    }
  });
  await client.query(`DROP SCHEMA ${UPGRADE_SCHEMA} CASCADE`);
}

/** Foreign keys are lifted meanwhile, so that order does not matter, and putting them back checks every one. */
async function replaceRows(client: pg.PoolClient, tables: string[], load: Loader): Promise<void> {
  await client.query(`LOCK ${tables.map(quote).join(', ')}`);
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [tables.map(quote)],
  );
  const run = (statements: string[]): Promise<unknown> => client.query(statements.join(';\n'));

  await run([
    ...keys.map(({ owner, name }) => `ALTER TABLE ${owner} DROP CONSTRAINT ${name}`),
    ...tables.map((table) => `ALTER TABLE ${quote(table)} DISABLE TRIGGER USER`),
    ...tables.map((table) => `DELETE FROM ${quote(table)} WHERE NOT (${KEPT_IN_PLACE[table] ?? 'false'})`),
  ]);
  await load(tables);
  await run([
    'DELETE FROM sessions WHERE user_id NOT IN (SELECT id FROM readers)',
    // Tells every running process to read the catalogue again.
    'UPDATE catalogue_state SET epoch = DEFAULT',
    ...tables.map((table) => `ALTER TABLE ${quote(table)} ENABLE TRIGGER USER`),
    ...keys.map(({ owner, name, definition }) => `ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`),
    ...(await sequenceCatchUps(client, tables)),
    ...tables.map((table) => `ANALYZE ${quote(table)}`),
  ]);
}

/** Counters only ever move forward, since running processes remember how far they have read. */
async function sequenceCatchUps(client: pg.PoolClient, tables: string[]): Promise<string[]> {
  const { rows } = await client.query<{ sql: string }>(
    `SELECT format('SELECT setval(%1$L, greatest(nextval(%1$L), max(%2$I))) FROM %3$s', sequence, attname, attrelid::regclass) AS sql
     FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) sequence
     WHERE attrelid = ANY($1::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`,
    [tables.map(quote)],
  );
  return rows.map(({ sql }) => sql);
}

async function loadRows(
  client: pg.PoolClient,
  file: string,
  tables: string[],
  onLoaded: (rows: number) => void,
): Promise<void> {
  await client.query(`DELETE FROM ${JOBS_TABLE}`);
  let loaded = 0;
  await readBackup(createReadStream(file), async ({ table, json, count }) => {
    if (table !== JOBS_TABLE && !tables.includes(table)) {
      throw new Refusal(400, 'damaged_backup', `That backup holds an unknown table, ${table}. Nothing was changed.`);
    }
    const rowsAs = (type: string): string => `jsonb_populate_recordset(NULL::${type}, $1::jsonb -> 'rows')`;
    await client.query(
      table === JOBS_TABLE
        ? `INSERT INTO ${table} (${JOB_COLUMNS}) SELECT ${JOB_COLUMNS} FROM ${rowsAs(table)}
           WHERE name IN (SELECT name FROM pgboss.queue) ON CONFLICT DO NOTHING`
        : `INSERT INTO ${quote(table)} SELECT * FROM ${rowsAs(quote(table))}`,
      [json],
    );
    loaded += count;
    onLoaded(loaded);
  });
}
