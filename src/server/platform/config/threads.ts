import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { workerFile } from './package-files';

/** Starts `NAME.worker.ts`. Its young generation is kept small, as the default would hold 30 MB of garbage. */
export function startWorker(name: string, workerData: unknown): Worker {
  return new Worker(workerFile(name), { workerData, execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 3 } });
}

/** Resolves to the worker's first message, and ends it, which gives back all the memory that it used. */
export async function runWorker<Result>(name: string, workerData: unknown, signal?: AbortSignal): Promise<Result> {
  const worker = startWorker(name, workerData);
  try {
    const [result] = (await once(worker, 'message', { signal })) as [Result];
    return result;
  } finally {
    await worker.terminate();
  }
}
