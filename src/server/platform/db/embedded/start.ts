import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, Refusal } from '@/contracts/errors';
import { renameOnDisk } from '@/server/platform/config/disk';
import { isDiskFull } from '../error-code';
import { diskFull } from './failures';
import { isRunning, readHolder, tryLockFolder, type FolderLock } from './folder-lock';
import { startThread } from './thread';

const WAIT_FOR_HOLDER_MS = 20_000;

export interface EmbeddedDatabase {
  url: string;
  /** Another process runs it. */
  isShared: boolean;
  stop(): Promise<void>;
}

const databaseIn = (folder: string): string => path.join(folder, 'database');

/** Runs the database of a data folder. If another process already does, `share` connects to that one instead. */
export async function startEmbedded(
  folder: string,
  { share, check }: { share: boolean; check?: boolean },
): Promise<EmbeddedDatabase> {
  const lock = await lockOrShare(folder, share);
  if (typeof lock === 'string') return { url: lock, isShared: true, stop: () => Promise.resolve() };
  try {
    const thread = await startThread({ folder: databaseIn(folder), claim: lock.claim, check });
    await lock.publish(thread.url);
    return { url: thread.url, isShared: false, stop: () => thread.stop({ patient: share }).then(lock.release) };
  } catch (error) {
    await lock.release();
    throw error;
  }
}

/**
 * Fills a new database beside the data folder's own, and only then puts it in its place.
 * The old one is kept, in the folder `keptAt`.
 */
export async function replaceEmbedded<Result>(
  folder: string,
  fill: (url: string) => Promise<Result>,
): Promise<{ result: Result; keptAt: string }> {
  const lock = (await lockOrShare(folder, false)) as FolderLock;
  const [current, next] = [databaseIn(folder), `${databaseIn(folder)}.replacement`];
  const keptAt = `${current}.damaged-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}`;
  const discardNext = (): Promise<void> => rm(next, { recursive: true, force: true });
  try {
    await discardNext();
    const thread = await startThread({ folder: next, claim: lock.claim, check: false });
    const result = await fill(thread.url).finally(() => thread.stop({ patient: false }));
    renameOnDisk(current, keptAt);
    renameOnDisk(next, current);
    return { result, keptAt };
  } finally {
    await discardNext();
    await lock.release();
  }
}

/** The lock, or if `share` allows it the address of the database that its holder runs. */
async function lockOrShare(folder: string, share: boolean): Promise<FolderLock | string> {
  const deadline = Date.now() + WAIT_FOR_HOLDER_MS;
  for (;;) {
    const lock = await prepareAndLock(folder);
    if (lock) return lock;

    const holder = readHolder(folder);
    const running = holder !== undefined && (await isRunning(holder));
    if (share && running && holder.url) return holder.url;
    if ((running && !share) || Date.now() > deadline) {
      const who = holder ? ` (process ${holder.pid} on ${holder.host})` : '';
      throw new Refusal(
        409,
        'folder_locked',
        `The data folder ${folder} is in use by another BookDate${who}. Stop that one, or set BOOKDATE_DATA to another folder.`,
      );
    }
    await sleep(250);
  }
}

async function prepareAndLock(folder: string): Promise<FolderLock | undefined> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await tryLockFolder(folder);
  } catch (error) {
    if (isDiskFull(error)) throw diskFull(folder);
    throw new Refusal(
      500,
      'bad_folder',
      `The data folder ${folder} cannot be used (${messageOf(error)}). Check BOOKDATE_DATA.`,
    );
  }
}
