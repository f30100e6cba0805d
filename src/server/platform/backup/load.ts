/** Puts a backup's rows into tables: the real ones for a restore, and scratch ones for a trial. */
import { createReadStream } from 'node:fs';
import type pg from 'pg';
import { Refusal } from '@/contracts/errors';
import { newerBackup, readBackup, type Batch } from '@/formats/backup/backup-file';
import { errorCodeOf, FOREIGN_KEY_VIOLATION, isBadData, UNIQUE_VIOLATION } from '@/server/platform/db/error-code';
import { readMigrations, type Migration } from '@/server/platform/db/migrate';
import { ownedTables } from './owned-tables';
import { backedUpRows, JOBS_TABLE, quote, type Query } from './tables';

export interface CheckedBackup {
  file: string;
  createdAt: string;
  rows: number;
  /** The migrations that its database had, and those that it lacks. */
  applied: Migration[];
  pending: Migration[];
}

/** Reads the whole file, and refuses one that is damaged or from a newer BookDate. */
export async function checkBackup(file: string): Promise<CheckedBackup> {
  const known = await readMigrations();
  const { createdAt, rows, migrations } = await readBackup(createReadStream(file), () => undefined);
  if (migrations.some((name, index) => name !== known[index]?.name)) throw newerBackup();
  return { file, createdAt, rows, applied: known.slice(0, migrations.length), pending: known.slice(migrations.length) };
}

export const rowsOfBatch = (table: string): string => `jsonb_populate_recordset(NULL::${table}, $1::jsonb -> 'rows')`;

/** A table's columns, to select from a populated record. That reads JSON's null as SQL's, which some columns refuse. */
export async function storedColumns(query: Query, table: string, source = ''): Promise<string> {
  const columns = await query<{ name: string; isJson: boolean }>(
    `SELECT quote_ident(attname) AS name, attnotnull AND atttypid = 'jsonb'::regtype AS "isJson" FROM pg_attribute
     WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum`,
    [quote(table)],
  );
  return columns.map(({ name, isJson }) => (isJson ? `coalesce(${source}${name}, 'null')` : source + name)).join(', ');
}

type OnBatch = (batch: Batch) => Promise<void>;

/** Replaces the rows of the tables on the search path. `onBatch` follows each batch, and alone gets the queued jobs. */
export async function loadBackup(query: Query, { file, applied }: CheckedBackup, onBatch?: OnBatch): Promise<void> {
  const tables = ownedTables(applied);
  await replaceRows(query, tables, () =>
    readBackup(createReadStream(file), async (batch) => {
      const { table, json } = batch;
      if (tables.includes(table)) {
        const rows = rowsOfBatch(quote(table));
        await query(
          `INSERT INTO ${quote(table)} SELECT ${await storedColumns(query, table)} FROM ${rows} WHERE ${backedUpRows(table)}`,
          [json],
        );
      } else if (table !== JOBS_TABLE) throw unsound(`it holds an unknown table, ${table}`);
      await onBatch?.(batch);
    }),
  );
}

/** Loads a backup into the tables of its own day, made in the empty schema on the search path, and migrates it there. */
export async function loadAndMigrate(query: Query, backup: CheckedBackup, onBatch?: OnBatch): Promise<void> {
  for (const { sql } of backup.applied) await query(sql);
  await loadBackup(query, backup, onBatch);
  for (const { sql } of backup.pending) await query(sql);
}

/** Foreign keys are lifted meanwhile, so that order does not matter, and putting them back checks every one. */
export async function replaceRows(query: Query, tables: string[], load: () => Promise<unknown>): Promise<void> {
  await query(`LOCK ${tables.map(quote).join(', ')}`);
  const keys = await query<{ owner: string; parent: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, confrelid::regclass::text AS parent, quote_ident(conname) AS name,
       pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`,
    [tables.map(quote)],
  );
  const run = (statements: string[]): Promise<unknown> => query(statements.join(';\n'));

  await run([
    ...keys.map(({ owner, name }) => `ALTER TABLE ${owner} DROP CONSTRAINT ${name}`),
    ...tables.map((table) => `ALTER TABLE ${quote(table)} DISABLE TRIGGER USER`),
    ...tables.map((table) => `DELETE FROM ${quote(table)} WHERE ${backedUpRows(table)}`),
  ]);
  await load();
  await run([
    'DELETE FROM sessions WHERE user_id NOT IN (SELECT id FROM readers)',
    // Tells every running process to read the catalogue again.
    'UPDATE catalogue_state SET epoch = DEFAULT',
    ...tables.map((table) => `ALTER TABLE ${quote(table)} ENABLE TRIGGER USER`),
    ...(await sequenceCatchUps(query, tables)),
  ]);
  for (const table of tables) await query(`ANALYZE ${quote(table)}`);
  for (const { owner, parent, name, definition } of keys) {
    await query(`ALTER TABLE ${owner} ADD CONSTRAINT ${name} ${definition}`).catch((error: unknown) => {
      if (errorCodeOf(error) !== FOREIGN_KEY_VIOLATION) throw error;
      throw unsound(`some of its ${inWords(owner)} belong to ${inWords(parent)} that it lacks`);
    });
  }
}

/** Counters only ever move forward, since running processes remember how far they have read. */
async function sequenceCatchUps(query: Query, tables: string[]): Promise<string[]> {
  const rows = await query<{ sql: string }>(
    `SELECT format('SELECT setval(%1$L, greatest(nextval(%1$L), max(%2$I))) FROM %3$s', sequence, attname, attrelid::regclass) AS sql
     FROM pg_attribute, pg_get_serial_sequence(attrelid::regclass::text, attname) sequence
     WHERE attrelid = ANY($1::regclass[]) AND attnum > 0 AND NOT attisdropped AND sequence IS NOT NULL`,
    [tables.map(quote)],
  );
  return rows.map(({ sql }) => sql);
}

const inWords = (table: string): string => table.replaceAll('_', ' ');

function unsound(cause: string): Refusal {
  return new Refusal(400, 'damaged_backup', `That backup's data is not sound: ${cause}. Nothing was changed.`);
}

/** Postgres's complaint about a backup's rows, in words. Any other error is thrown as it is. */
export function refuseBadRows(error: unknown): never {
  if (!isBadData(error)) throw error;
  const { table = 'tables', column } = error as pg.DatabaseError;
  if (errorCodeOf(error) === UNIQUE_VIOLATION) throw unsound(`it holds one of its ${inWords(table)} twice`);
  throw unsound(
    `one of its ${inWords(table)} ${column ? `has no ${inWords(column)}` : 'holds a value that is not allowed'}`,
  );
}
