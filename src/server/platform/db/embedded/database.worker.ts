import { parentPort, workerData } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { openBridge } from './bridge';
import { CHECK_EXTENSIONS, checkDatabase } from './check';
import { markCleanStop, takeCleanStop } from './clean-stop';
import { damaged } from './failures';
import { holdsLock } from './folder-lock';
import { openPostgres } from './open';
import type { ThreadOptions, ThreadReady } from './thread';

const { folder, claim, check } = workerData as ThreadOptions;

/** No other process can take the folder and start on it as quickly as this. */
const TRUST_LOCK_FOR_MS = 100;
let lockSeenAt = 0;

/** The launcher hears of a lost lock only at its next heartbeat, and this thread may not write until then. */
function requireLock(): void {
  if (Math.abs(Date.now() - lockSeenAt) < TRUST_LOCK_FOR_MS) return;
  if (!holdsLock(claim)) process.exit(1);
  lockSeenAt = Date.now();
}

async function requireSound(postgres: PGlite): Promise<string[]> {
  const { damage, rebuilt } = await checkDatabase(postgres);
  if (damage) throw damaged(folder, damage);
  return rebuilt;
}

const isTrusted = takeCleanStop(folder);
const needsCheck = check ?? !isTrusted;
const postgres = await openPostgres(folder, needsCheck ? CHECK_EXTENSIONS : {});
const rebuilt = needsCheck ? await requireSound(postgres) : [];
const bridge = await openBridge(postgres, {
  guard: requireLock,
  // Thrown outside the promise chain, it ends this thread and reaches the launcher.
  onCrash: (error) =>
    setImmediate(() => {
      throw error;
    }),
});

parentPort?.postMessage({ url: bridge.url, rebuilt } satisfies ThreadReady);
parentPort?.once('message', async (options: { patient: boolean }) => {
  await bridge.close(options);
  requireLock();
  await postgres.close();
  if (isTrusted || needsCheck) markCleanStop(folder);
  process.exit(0);
});
