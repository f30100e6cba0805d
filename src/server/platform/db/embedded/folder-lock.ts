import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import path from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { log } from '@/server/platform/config/log';

const STALE_AFTER_MS = 15_000;
const SAME_BOOT_WITHIN_MS = 120_000;

const holderSchema = z.object({
  /** Absent when BookDate 1.0.0 is the holder. */
  id: z.string().optional(),
  pid: z.number(),
  host: z.string(),
  bootedAt: z.number(),
  /** Present once the database answers. */
  url: z.string().optional(),
});
export type Holder = z.infer<typeof holderSchema>;

/** One process's hold on a data folder. */
export interface Claim {
  folder: string;
  id: string;
}

export interface FolderLock {
  claim: Claim;
  /** Tells other commands where to connect. */
  publish(url: string): Promise<void>;
  release(): Promise<void>;
}

const holderFile = (folder: string): string => path.join(folder, 'database.json');
const lockPath = (folder: string): string => path.join(folder, 'database.lock');
const bootedAt = (): number => Date.now() - uptime() * 1000;

export function readHolder(folder: string): Holder | undefined {
  try {
    return holderSchema.parse(JSON.parse(fs.readFileSync(holderFile(folder), 'utf8')));
  } catch {
    return undefined;
  }
}

export function holdsLock({ folder, id }: Claim): boolean {
  const holder = readHolder(folder);
  return fs.existsSync(lockPath(folder)) && (holder === undefined || holder.id === id);
}

/** At once, since even closing the database would write to a folder that another process may be running. */
export function exitWithoutLock(): never {
  log().error(
    'BookDate lost its lock on the data folder, and has stopped. Start it again once no other one runs there',
  );
  process.exit(1);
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
  const lockfilePath = lockPath(folder);
  const claim = { folder, id: randomUUID() };
  // Only one process at a time may judge the holder dead and take over.
  const releaseGate = await lockfile.lock(`${lockfilePath}-gate`, {
    realpath: false,
    stale: 5000,
    retries: { retries: 80, factor: 1, minTimeout: 100 },
  });
  try {
    const state = await holderState(readHolder(folder));
    if (state === 'alive') return undefined;
    if (state === 'dead') await rm(lockfilePath, { recursive: true, force: true });

    const unlock = await lockfile.lock(folder, {
      lockfilePath,
      stale: STALE_AFTER_MS,
      update: 2000,
      onCompromised: exitWithoutLock,
      // The library removes the lock when the process exits, even if it has become another's.
      fs: { ...fs, rmdirSync: (lock: string) => holdsLock(claim) && fs.rmdirSync(lock) },
    });
    const publish = (url?: string): Promise<void> =>
      writeFile(
        holderFile(folder),
        JSON.stringify({ id: claim.id, pid: process.pid, host: hostname(), bootedAt: bootedAt(), url }),
        {
          mode: 0o600,
        },
      );
    await publish();
    return {
      claim,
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
