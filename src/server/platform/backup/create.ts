import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { BackupSummary } from '@/contracts/backup';
import { backupLines, batchOf, type Batch } from '@/formats/backup/backup-file';
import { renameOnDisk } from '@/server/platform/config/disk';
import { environment } from '@/server/platform/config/environment';
import { withSnapshot, type TableReader } from './snapshot';

const BATCH_BYTES = 250_000;
const MAX_BATCH_ROWS = 500;

export type OnProgress = (fraction: number) => void;

interface BackupOptions {
  onProgress?: OnProgress;
  /** Nobody else is using the database, so the backup needs no room in it for a copy. */
  isAlone?: boolean;
}

async function* batchesOf({ table, next }: TableReader): AsyncGenerator<Batch> {
  for (let rows = await next(2); rows.length > 0;) {
    const batch = batchOf(table, rows);
    yield batch;
    // A row may be a few bytes or a piece of a model, so each batch is sized by the one before.
    const fitting = Math.ceil((rows.length * BATCH_BYTES) / batch.json.length);
    rows = await next(Math.min(MAX_BATCH_ROWS, rows.length * 8, fitting));
  }
}

/** Writes everything as of one instant. The file appears only when it is whole. */
export async function createBackup(file: string, { onProgress, isAlone }: BackupOptions = {}): Promise<BackupSummary> {
  const summary = { createdAt: new Date().toISOString(), rows: 0 };
  const draft = `${file}.partial`;

  async function* batches(tables: TableReader[]): AsyncGenerator<Batch> {
    for (const [index, table] of tables.entries()) {
      onProgress?.(index / tables.length);
      for await (const batch of batchesOf(table)) {
        summary.rows += batch.count;
        yield batch;
      }
    }
  }

  try {
    await withSnapshot(isAlone || environment().databaseUrl !== undefined, ({ migrations, tables }) =>
      pipeline(
        backupLines({ createdAt: summary.createdAt, migrations }, batches(tables)),
        createGzip({ level: 3 }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      ),
    );
    renameOnDisk(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return summary;
}
