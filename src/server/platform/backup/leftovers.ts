/** The working files and tables of backups and restores, and the removal of those that a kill left behind. */
import { randomBytes } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { connection } from '@/server/platform/db/client';

/** No backup or restore that is still running leaves its work alone for as long as this. */
export const ABANDONED_AFTER_MS = 3 * 60 * 60 * 1000;
const WORKING_FILE = /(\.bookdate\.partial|^[\da-f-]{36}\.scratch(\.partial)?)$/;
const SCRATCH_NAME = '^bookdate_scratch_(\\d{13})_';

/** A name for a schema or a temporary table, which tells its age. */
export const scratchName = (): string => `bookdate_scratch_${Date.now()}_${randomBytes(4).toString('hex')}`;

export async function removeLeftoverFiles(folder: string, olderThanMs: number): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!WORKING_FILE.test(name)) continue;
    const file = path.join(/* turbopackIgnore: true */ folder, name);
    const found = await stat(file).catch(() => undefined);
    if (found?.isFile() && Math.floor(found.mtimeMs) <= Date.now() - olderThanMs) await rm(file, { force: true });
  }
}

export async function dropLeftoverTables(olderThanMs: number): Promise<void> {
  const { pool } = connection();
  const { rows } = await pool.query<{ sql: string }>(
    `SELECT format('DROP %s IF EXISTS %I CASCADE', kind, name) AS sql FROM (
       SELECT 'SCHEMA' AS kind, nspname AS name FROM pg_namespace
       UNION SELECT 'TABLE', relname FROM pg_class WHERE relkind = 'r' AND relnamespace = pg_my_temp_schema()
     ) scratch WHERE substring(name FROM $1)::bigint <= $2`,
    [SCRATCH_NAME, Date.now() - olderThanMs],
  );
  for (const { sql } of rows) await pool.query(sql);
}
