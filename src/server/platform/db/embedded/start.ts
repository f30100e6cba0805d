import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { messageOf, Refusal } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';
import { workerFile } from '@/server/platform/config/package-files';
import { isRunning, readHolder, tryLockFolder, type FolderLock } from './folder-lock';

const WAIT_FOR_HOLDER_MS = 20_000;

export interface EmbeddedDatabase {
  url: string;
  stop(): Promise<void>;
}

/** Runs the database of a data folder. If another process already does, `share` connects to that one instead. */
export async function startEmbedded(folder: string, { share }: { share: boolean }): Promise<EmbeddedDatabase> {
  const deadline = Date.now() + WAIT_FOR_HOLDER_MS;
  for (;;) {
    const lock = await prepareAndLock(folder);
    if (lock) return runInThread(folder, lock, share);

    const holder = await readHolder(folder);
    const running = holder !== undefined && (await isRunning(holder));
    if (share && running && holder.url) return { url: holder.url, stop: () => Promise.resolve() };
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
    throw new Refusal(
      500,
      'bad_folder',
      `The data folder ${folder} cannot be used (${messageOf(error)}). Check BOOKDATE_DATA.`,
    );
  }
}

/** A thread of its own keeps a long statement from stalling pages and live updates. */
async function runInThread(folder: string, lock: FolderLock, patient: boolean): Promise<EmbeddedDatabase> {
  const worker = new Worker(workerFile('database'), { workerData: path.join(folder, 'database'), execArgv: [] });
  const [url] = (await once(worker, 'message').catch(async (error: unknown) => {
    await lock.release();
    throw new Refusal(
      500,
      'database_failed',
      `The database in ${folder} did not start (${messageOf(error)}). Check that the disk has room.`,
    );
  })) as [string];
  await lock.publish(url);

  // Nothing works without it, and the next start recovers from its log, so end here and let a supervisor restart.
  worker.on('error', (err) => {
    log().error({ err }, 'The embedded database stopped. Check that the disk has room, then start BookDate again');
    process.exit(1);
  });
  return {
    url,
    async stop() {
      // A command that finishes first waits for any other that shares its database.
      worker.postMessage({ patient });
      await once(worker, 'exit');
      await lock.release();
    },
  };
}
