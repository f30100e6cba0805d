import type { RestoreSummary } from '@/contracts/backup';
import type { Batch } from '@/formats/backup/backup-file';
import { log } from '@/server/platform/config/log';
import { clearCaches } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { DEADLOCK, errorCodeOf } from '@/server/platform/db/error-code';
import { pruneAutomaticBackups, takeAutomaticBackup } from './automatic';
import type { OnProgress } from './create';
import { scratchName } from './leftovers';
import {
  checkBackup,
  loadAndMigrate,
  loadBackup,
  refuseBadRows,
  replaceRows,
  rowsOfBatch,
  storedColumns,
  type CheckedBackup,
} from './load';
import { ownedTables } from './owned-tables';
import { backedUpRows, inRawTransaction, JOBS_TABLE, quote, type Query } from './tables';

const JOB_COLUMNS =
  'id, name, data, singleton_key, start_after, keep_until, expire_in, retry_limit, retry_count, retry_delay, retry_backoff, policy';

interface RestoreOptions {
  onProgress?: OnProgress;
  /** The database is new, so there is nothing in it to save. */
  isNew?: boolean;
}

/** Replaces everything with a backup, in one transaction, after checking the whole file and saving what is there now. */
export async function restoreBackup(file: string, { onProgress, isNew }: RestoreOptions = {}): Promise<RestoreSummary> {
  const backup = await checkBackup(file);
  if (!isNew) await takeAutomaticBackup('before-restore');
  const replace = (): Promise<void> => inRawTransaction((query) => replaceAll(query, backup, onProgress));
  await replace()
    // Taking every table from a busy server can deadlock, and Postgres may pick this side to lose.
    .catch((error: unknown) => (errorCodeOf(error) === DEADLOCK ? replace() : Promise.reject(error)))
    .catch(refuseBadRows);
  clearCaches();
  if (!isNew) await pruneAutomaticBackups().catch((err: unknown) => log().warn({ err }, 'Old backups were not pruned'));

  const admins = await db().reader.findMany({ where: { isAdmin: true }, orderBy: { name: 'asc' } });
  return { createdAt: backup.createdAt, rows: backup.rows, admins: admins.map(({ name }) => name) };
}

async function replaceAll(query: Query, backup: CheckedBackup, onProgress?: OnProgress): Promise<void> {
  let loaded = 0;
  async function onBatch({ table, json, count }: Batch): Promise<void> {
    if (table === JOBS_TABLE) {
      await query(
        `INSERT INTO ${table} (${JOB_COLUMNS}) SELECT ${JOB_COLUMNS} FROM ${rowsOfBatch(table)}
         WHERE name IN (SELECT name FROM pgboss.queue) ON CONFLICT DO NOTHING`,
        [json],
      );
    }
    loaded += count;
    onProgress?.(loaded / backup.rows);
  }

  await query(`DELETE FROM ${JOBS_TABLE}`);
  if (backup.pending.length === 0) return loadBackup(query, backup, onBatch);

  const schema = scratchName();
  await query(`CREATE SCHEMA ${schema}; SET LOCAL search_path = ${schema}`);
  await loadAndMigrate(query, backup, onBatch);
  await query('SET LOCAL search_path TO DEFAULT');
  const tables = ownedTables([...backup.applied, ...backup.pending]);
  await replaceRows(query, tables, async () => {
    for (const table of tables) {
      // Through JSON, because each schema has its own enum types.
      await query(
        `INSERT INTO ${quote(table)} SELECT ${await storedColumns(query, table, 'upgraded.')}
         FROM (SELECT * FROM ${schema}.${quote(table)} WHERE ${backedUpRows(table)}) source,
           jsonb_populate_record(NULL::${quote(table)}, to_jsonb(source.*)) upgraded`,
      );
    }
  });
  await query(`DROP SCHEMA ${schema} CASCADE`);
}
