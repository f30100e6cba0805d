/** 1.0.0's backup as lines of JSON, for tests that add to what it holds. */
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { restoreBackup } from '@/server/platform/backup/restore';
import { environment } from '@/server/platform/config/environment';
import { FIXTURES } from './recorded';

type Row = Record<string, unknown>;
export type Line = { table?: string; rows?: Row[]; migrations?: string[] };

export function released(): Line[] {
  const text = gunzipSync(readFileSync(`${FIXTURES}/1.0.0/backup.bookdate`)).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const rowsOf = (lines: Line[], name: string): Row[] => lines.find(({ table }) => table === name)!.rows!;

export const firstRow = (lines: Line[], name: string): Row => rowsOf(lines, name)[0]!;

export async function restoreLines(lines: Line[]): Promise<void> {
  const file = path.join(environment().dataFolder, 'first.bookdate');
  const totalRows = lines.reduce((sum, line) => sum + (line.table ? line.rows!.length : 0), 0);
  const counted = [...lines.slice(0, -1), { totalRows }];
  writeFileSync(file, gzipSync(counted.map((line) => `${JSON.stringify(line)}\n`).join('')));
  await restoreBackup(file);
}
