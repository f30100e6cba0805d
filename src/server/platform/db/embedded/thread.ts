import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { isRefusal } from '@/contracts/errors';
import { isOutOfRoom } from '@/server/platform/config/disk';
import { log } from '@/server/platform/config/log';
import { workerFile } from '@/server/platform/config/package-files';
import { failedToStart } from './failures';
import { exitWithoutLock, holdsLock, type Claim } from './folder-lock';

export interface ThreadOptions {
  /** Postgres's own folder, inside the data folder. */
  folder: string;
  claim: Claim;
  /** Whether to look for damage first. Left out, it depends on how the database last stopped. */
  check?: boolean;
}

export interface ThreadReady {
  url: string;
  rebuilt: string[];
}

export interface DatabaseThread {
  url: string;
  /** `patient` waits for any other command that shares the database. */
  stop(options: { patient: boolean }): Promise<void>;
}

/** A thread of its own keeps a long statement from stalling pages and live updates. */
export async function startThread(options: ThreadOptions): Promise<DatabaseThread> {
  const worker = new Worker(workerFile('database'), {
    workerData: options,
    execArgv: [],
    // It only passes messages on, and the default would hold 30 MB of spent ones.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  const [{ url, rebuilt }] = (await once(worker, 'message').catch((error: unknown) => {
    throw isRefusal(error) ? error : failedToStart(options.folder, error);
  })) as [ThreadReady];
  if (rebuilt.length > 0) log().warn({ rebuilt }, 'Damaged indexes were rebuilt. Check the disk');

  // Nothing works without it, and the next start recovers from its log, so end here and let a supervisor restart.
  worker.on('error', (err) => {
    // Postgres aborts when it cannot write its log, and the error no longer says why.
    const advice = isOutOfRoom(options.folder) ? 'The disk is full: free some space' : 'Check the disk';
    log().error({ err }, `The embedded database stopped. ${advice}, then start BookDate again`);
    process.exit(1);
  });
  worker.on('exit', () => holdsLock(options.claim) || exitWithoutLock());
  return {
    url,
    async stop(message) {
      worker.postMessage(message);
      await once(worker, 'exit');
    },
  };
}
