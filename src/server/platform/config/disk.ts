import fs from 'node:fs';
import path from 'node:path';

/** Windows and some network drives cannot sync a folder. */
const CANNOT_SYNC = ['EINVAL', 'EPERM', 'EISDIR'];

/** Waits until the disk has a file's contents, or a folder's list of names. */
export function syncToDisk(location: string): void {
  const isFolder = fs.statSync(location).isDirectory();
  const descriptor = fs.openSync(location, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    if (!isFolder || !CANNOT_SYNC.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A rename that a power cut cannot take back. */
export function renameOnDisk(from: string, to: string): void {
  fs.renameSync(from, to);
  syncToDisk(path.dirname(to));
}

/** The folder, and every file and folder inside it. */
export function treeOf(folder: string): string[] {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return [folder, ...names.map((name) => path.join(folder, name))];
}

/** Whether there is no room for another 16 MB file of Postgres's log. */
export function isOutOfRoom(folder: string): boolean {
  try {
    const { bavail, bsize } = fs.statfsSync(folder);
    return bavail * bsize < 16 * 2 ** 20;
  } catch {
    return false;
  }
}
