/**
 * Reads people's files away from the server, within limits of memory and time. The workers are processes: a thread's
 * heap limit gives way to `--max-old-space-size`, and a thread cannot be stopped inside one long call of V8's.
 */
import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import { messageOf, Refusal } from '@/contracts/errors';
import { tooLarge } from '@/formats/table/limits';
import { log } from '@/server/platform/config/log';
import { workerFile } from '@/server/platform/config/package-files';
import { perProcess } from '@/server/platform/config/per-process';
import { unpack } from './packing';
import type { Contents, Outcome, Upload } from './upload.worker';

/** A reader's files are read one at a time, so no one reader can fill both. */
const WORKERS = 2;
const MAX_WAITING = 64;
const HEAP_MB = 512;
const IDLE_MS = 10_000;
/** Many times what an ordinary file takes, to allow for a slow or busy machine. */
const SECONDS = { least: 20, perMegabyte: 10, most: 120 };
const RETRY_SECONDS = 30;

export interface ReadUpload<Value> {
  /** In bytes. A packed file can hold far more than its own size suggests. */
  size: number;
  open(): Promise<Value>;
}

export function importsBusy(): Refusal {
  return new Refusal(429, 'imports_busy', 'Too many imports are under way. Try again in a minute.', RETRY_SECONDS);
}

function startPool(): Tinypool {
  return new Tinypool({
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [`--max-old-space-size=${HEAP_MB}`],
    env: { ...process.env, NODE_OPTIONS: '' },
    minThreads: 0,
    maxThreads: WORKERS,
    idleTimeout: IDLE_MS,
  }).on('error', (err) => log().warn({ err }, 'A worker that reads uploads stopped'));
}

function secondsFor({ bytes }: Upload): number {
  return Math.min(SECONDS.most, SECONDS.least + Math.round((SECONDS.perMegabyte * bytes.length) / 2 ** 20));
}

async function readInPool(upload: Upload, seconds: number): Promise<Outcome> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    // Named here, a program that cannot be loaded fails this read at once. Named in the pool, the read would time out.
    const filename = workerFile('upload');
    return await perProcess('upload-pool', startPool).run(upload, { filename, signal: stop.signal });
  } catch (error) {
    const advice = 'Save it again as CSV, or split it into smaller files.';
    if (stop.signal.aborted) throw tooLarge(`The file takes more than ${seconds} seconds to read. ${advice}`);
    // The pool gives this error no code.
    if (messageOf(error) === 'Worker exited unexpectedly')
      throw tooLarge(`The file takes more than ${HEAP_MB} MB of memory to read. ${advice}`);
    // An error thrown in the worker arrives as a plain object.
    throw error instanceof Error ? error : Object.assign(new Error(), error);
  } finally {
    clearTimeout(timer);
  }
}

/** Throws a `Refusal` that names the cause. */
export async function readUpload<Kind extends Upload['kind']>(
  upload: Upload & { kind: Kind },
  seconds = secondsFor(upload),
): Promise<ReadUpload<Contents<Kind>>> {
  // Files wait here and not in the pool, so that their time starts with their turn.
  const turns = perProcess('upload-turns', () => new PQueue({ concurrency: WORKERS }));
  if (turns.size >= MAX_WAITING) throw importsBusy();
  const outcome = await turns.add(() => readInPool(upload, seconds));
  if ('refusal' in outcome) throw new Refusal(outcome.refusal.status, outcome.refusal.code, outcome.refusal.message);
  return { size: outcome.packed.length, open: () => unpack(outcome.packed) };
}
