import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { log } from '@/server/platform/config/log';

const STALE_AFTER_MS = 15_000;
const SAME_BOOT_WITHIN_MS = 120_000;

const holderSchema = z.object({
  pid: z.number(),
  host: z.string(),
  bootedAt: z.number(),
  /** Present once the database answers. */
  url: z.string().optional(),
});
export type Holder = z.infer<typeof holderSchema>;

export interface FolderLock {
  /** Tells other commands where to connect. */
  publish(url: string): Promise<void>;
  release(): Promise<void>;
}

const holderFile = (folder: string): string => path.join(folder, 'database.json');
const bootedAt = (): number => Date.now() - uptime() * 1000;

export async function readHolder(folder: string): Promise<Holder | undefined> {
  try {
    return holderSchema.parse(JSON.parse(await readFile(holderFile(folder), 'utf8')));
  } catch {
    return undefined;
  }
}

/** `unknown` is another machine, container or boot, where only the lock's heartbeat can tell. */
async function holderState(holder: Holder | undefined): Promise<'alive' | 'dead' | 'unknown'> {
  if (holder?.host !== hostname() || Math.abs(holder.bootedAt - bootedAt()) > SAME_BOOT_WITHIN_MS) return 'unknown';
  // A restarted container gives the new process the old one's id.
  if (holder.pid === process.pid) return 'unknown';
  try {
    process.kill(holder.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH' ? 'dead' : 'alive';
  }
  const status = await readFile(`/proc/${holder.pid}/stat`, 'utf8').catch(() => '');
  return /\) Z /.test(status) ? 'dead' : 'alive';
}

/** Takes the data folder for this process, or resolves to nothing if another has it. Two would lose data. */
export async function tryLockFolder(folder: string): Promise<FolderLock | undefined> {
  const lockfilePath = path.join(folder, 'database.lock');
  // Only one process at a time may judge the holder dead and take over.
  const releaseGate = await lockfile.lock(`${lockfilePath}-gate`, {
    realpath: false,
    stale: 5000,
    retries: { retries: 80, factor: 1, minTimeout: 100 },
  });
  try {
    const state = await holderState(await readHolder(folder));
    if (state === 'alive') return undefined;
    if (state === 'dead') await rm(lockfilePath, { recursive: true, force: true });

    const unlock = await lockfile.lock(folder, {
      lockfilePath,
      stale: STALE_AFTER_MS,
      update: 2000,
      onCompromised: (err) => log().warn({ err }, 'The lock on the data folder could not be refreshed'),
    });
    const publish = (url?: string): Promise<void> =>
      writeFile(holderFile(folder), JSON.stringify({ pid: process.pid, host: hostname(), bootedAt: bootedAt(), url }), {
        mode: 0o600,
      });
    await publish();
    return {
      publish,
      async release() {
        await rm(holderFile(folder), { force: true });
        await unlock().catch((err: unknown) => log().warn({ err }, 'The lock on the data folder was already gone'));
      },
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  } finally {
    await releaseGate();
  }
}

/** Whether the holder is certainly running, as opposed to a heartbeat that has yet to go stale. */
export async function isRunning(holder: Holder): Promise<boolean> {
  return (await holderState(holder)) === 'alive';
}
