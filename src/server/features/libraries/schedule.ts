/** When libraries are synced, and what the admin sees of it. */
import { z } from 'zod';
import { Refusal } from '@/contracts/errors';
import type { LibrarySync } from '@/contracts/libraries';
import { updateAvailability } from '@/server/core/requests/availability';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { namedQueue } from '@/server/platform/config/named-queue';
import { enabledConnections } from '@/server/platform/connections/calls';
import { db, transaction } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob } from '@/server/platform/jobs/job';
import { enabledLibrary } from './enabled-library';
import { sourceIdOf } from './source-books';
import { syncLibrary } from './sync';

/** A sync that has not ended by then is taken to be lost, and another is queued. */
const LONGEST_SYNC_SECONDS = 7200;

export const syncJob = defineJob({
  name: 'library-sync',
  schema: z.object({ connectionId: z.string() }),
  queue: { policy: 'short', retryLimit: 1, expireInSeconds: LONGEST_SYNC_SECONDS },
  isParallel: true,
  async run({ connectionId }, { signal }) {
    const queue = namedQueue(`library-sync ${connectionId}`);
    // A sync that is waiting its turn will see whatever this one would.
    if (queue.size === 0) await queue.add(() => syncLibrary(connectionId, signal));
  },
});

export const scheduleJob = defineJob({
  name: 'library-schedule',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '*/5 * * * *',
  async run(_data, { signal }) {
    const notDue = await db().librarySync.findMany({ where: { dueAt: { gt: new Date() } } });
    for (const { id } of await enabledConnections('library')) {
      if (!notDue.some(({ connectionId }) => connectionId === id)) await queueSync(id);
    }
    for (const { source } of await db().librarySync.findMany({ where: { connectionId: null } })) {
      await loadSource({ id: source, books: [], isComplete: true }, { signal });
      await db().librarySync.deleteMany({ where: { source } });
    }
  },
});

/** False, having done nothing, unless the connection is a library that is turned on. */
export async function queueSync(connectionId: string): Promise<boolean> {
  if (!(await enabledLibrary(connectionId))) return false;
  const waiting = { state: 'waiting', dueAt: new Date(Date.now() + LONGEST_SYNC_SECONDS * 1000) } as const;
  const source = sourceIdOf(connectionId);
  await transaction(async () => {
    await db().librarySync.upsert({ where: { source }, create: { source, connectionId, ...waiting }, update: waiting });
    await enqueue(syncJob, { connectionId }, { singletonKey: connectionId });
  });
  return true;
}

/** After a connection is removed: reopens the requests that it met, and takes its books out of the catalogue. */
export async function withdrawRemovedLibraries(): Promise<void> {
  await enqueue(scheduleJob, {});
  await updateAvailability();
}

export async function syncNow(connectionId: string): Promise<LibrarySync> {
  if (await queueSync(connectionId)) return syncStatus(connectionId);
  throw new Refusal(404, 'unknown_library', 'There is no such library, or it is turned off.');
}

export async function syncStatus(connectionId: string): Promise<LibrarySync> {
  const connection = await db().connection.findUnique({ where: { id: connectionId }, select: { librarySync: true } });
  if (!connection) throw new Refusal(404, 'unknown_library', 'There is no such library.');
  const { state = 'idle', syncedAt, problem = null } = connection.librarySync ?? {};
  return {
    isSyncing: state !== 'idle',
    books: await db().holding.count({ where: { connectionId } }),
    syncedAt: syncedAt?.toISOString() ?? null,
    problem,
  };
}
