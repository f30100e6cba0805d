import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openDatabase } from '@/server/boot/open-database';

/** Runs `work` on an empty embedded database, in this process, and removes it afterwards. */
export async function withScratchDatabase(work: () => Promise<void>): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'bookdate-bench-'));
  Object.assign(process.env, { BOOKDATE_DATA: folder, DATABASE_URL: '' });
  const database = await openDatabase();
  try {
    await work();
  } finally {
    await database.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A path in the outside data. Without that data, the benchmark says so and ends. */
export function dataPath(...parts: string[]): string {
  if (process.env.BOOKDATE_TEST_DATA) return path.join(process.env.BOOKDATE_TEST_DATA, ...parts);
  console.log('Skipped: set BOOKDATE_TEST_DATA to a folder that holds goodbooks-10k/ and exports/.');
  process.exit(0);
}
