import { randomUUID } from 'node:crypto';
import { open, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { MAX_BACKUP_UPLOAD_BYTES, type RestoreSummary } from '@/contracts/backup';
import { readChunks } from '@/server/platform/http/input';
import { backupFolder } from './automatic';
import { createBackup } from './create';
import { restoreBackup } from './restore';

/** Through a file, so that a slow connection never holds the database's transaction open. */
async function withScratchFile<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
  const file = path.join(/* turbopackIgnore: true */ await backupFolder(), `${randomUUID()}.scratch`);
  try {
    return await work(file);
  } finally {
    await rm(file, { force: true });
  }
}

export async function fileDownload(file: string, name: string): Promise<Response> {
  const handle = await open(file);
  const headers = {
    // Told that it is gzip, a browser may rename or unpack it.
    'content-type': 'application/octet-stream',
    'content-length': String((await handle.stat()).size),
    'content-disposition': `attachment; filename="${name}"`,
  };
  return new Response(Readable.toWeb(handle.createReadStream()) as ReadableStream, { headers });
}

export function downloadBackup(): Promise<Response> {
  return withScratchFile(async (file) => {
    const { createdAt } = await createBackup(file);
    // The open file outlives its name.
    return fileDownload(file, `bookdate-${createdAt.slice(0, 10)}.bookdate`);
  });
}

export function restoreUpload(request: Request): Promise<RestoreSummary> {
  return withScratchFile(async (file) => {
    await writeFile(file, readChunks(request, MAX_BACKUP_UPLOAD_BYTES), { mode: 0o600 });
    return restoreBackup(file);
  });
}
