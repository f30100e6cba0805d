import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import type { BackupSummary } from '@/contracts/backup';
import { backupLines, batchOf, type Batch } from '@/formats/backup/backup-file';
import { pendingMigrations, readMigrations } from '@/server/platform/db/migrate';
import { ownedTables } from './owned-tables';
import { inRawTransaction, JOBS_TABLE, KEPT_IN_PLACE, quote } from './tables';

const BATCH_BYTES = 1_000_000;
const MAX_BATCH_ROWS = 2000;

export type OnProgress = (fraction: number) => void;

async function* readTable(client: pg.PoolClient, table: string, source: string): AsyncGenerator<Batch> {
  await client.query(
    `DECLARE backup NO SCROLL CURSOR FOR SELECT to_jsonb(source.*)::text AS json FROM (${source}) source`,
  );
  for (let size = 2; ;) {
    const { rows } = await client.query<{ json: string }>(`FETCH ${size} FROM backup`);
    if (rows.length === 0) break;
    const batch = batchOf(
      table,
      rows.map(({ json }) => json),
    );
    yield batch;
    // A row may be a few bytes or a piece of a model, so each batch is sized by the one before.
    size = Math.min(MAX_BATCH_ROWS, size * 8, Math.ceil((rows.length * BATCH_BYTES) / batch.json.length));
  }
  await client.query('CLOSE backup');
}

/** Writes everything as of one instant. The file appears only when it is whole. */
export async function createBackup(file: string, onProgress?: OnProgress): Promise<BackupSummary> {
  const known = await readMigrations();
  const summary = { createdAt: new Date().toISOString(), rows: 0 };
  const draft = `${file}.partial`;

  async function* batches(client: pg.PoolClient, tables: string[]): AsyncGenerator<Batch> {
    // A first start that was killed may have migrated without yet making the job queue.
    const queue = await client.query(`SELECT FROM pg_class WHERE oid = to_regclass('${JOBS_TABLE}')`);
    const sources: [string, string][] = [
      ...tables.map((name): [string, string] => [
        name,
        `SELECT * FROM ${quote(name)} WHERE NOT (${KEPT_IN_PLACE[name] ?? 'false'})`,
      ]),
    ];
    if (queue.rowCount)
      sources.push([JOBS_TABLE, `SELECT * FROM ${JOBS_TABLE} WHERE state <= 'active' AND NOT starts_with(name, '__')`]);
    for (const [index, [table, source]] of sources.entries()) {
      onProgress?.(index / sources.length);
      for await (const batch of readTable(client, table, source)) {
        summary.rows += batch.count;
        yield batch;
      }
    }
  }

  try {
    await inRawTransaction('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY', async (client) => {
      const pending = await pendingMigrations(client, known);
      const applied = known.filter((migration) => !pending.includes(migration));
      const header = { createdAt: summary.createdAt, migrations: applied.map(({ name }) => name) };
      await pipeline(
        backupLines(header, batches(client, ownedTables(applied))),
        createGzip({ level: 3 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
    });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return summary;
}
