/** A download as a background job, with its progress in the database for any process to show. */
import { z } from 'zod';
import { isConnectorError } from '@/connectors/connector-error';
import type { Downloadable, LoadTask } from '@/contracts/catalogue';
import { isRefusal } from '@/contracts/errors';
import { log } from '@/server/platform/config/log';
import { db, lock, transaction } from '@/server/platform/db/client';
import { isDiskFull } from '@/server/platform/db/error-code';
import type { CatalogueSource } from '@/server/platform/db/generated/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob, type Job } from '@/server/platform/jobs/job';
import { addGoodbooks } from './goodbooks';
import { addOpenLibrary } from './openlibrary';

const REPORT_EVERY_MS = 500;
/** A task that has not reported for this long died with its server. */
const STALE_MS = 90_000;

function downloadJob(source: Downloadable, add: typeof addGoodbooks): Job {
  return defineJob({
    name: `catalogue-${source}`,
    schema: z.object({}),
    queue: { policy: 'short', retryLimit: 3, expireInSeconds: 23 * 3600 },
    async run(_, { signal, attempt, isLastAttempt }) {
      let task: LoadTask = { state: 'running', message: 'Starting', fraction: 0 };
      let reporting: Promise<void> | undefined;
      const timer = setInterval(() => {
        reporting ??= report(source, task)
          .catch((err) => log().debug({ err }, 'Progress was not saved'))
          .finally(() => (reporting = undefined));
      }, REPORT_EVERY_MS);

      let outcome: LoadTask | null = null;
      try {
        await add({
          signal,
          isRetry: attempt > 1,
          onProgress: (message, fraction) => (task = { state: 'running', message, fraction }),
        });
      } catch (err) {
        // A download that never began is reported at once, as the admin is still there to read why.
        const isCutOff = isRefusal(err) && err.code === 'download_failed' && (task.fraction > 0 || attempt > 1);
        if (signal.aborted || (isCutOff && !isLastAttempt)) {
          outcome = { state: 'running', message: 'Waiting to start again', fraction: 0 };
          throw err;
        }
        const isWorded = isRefusal(err) || isConnectorError(err);
        if (!isWorded) log().error({ err, source }, 'A catalogue load failed');
        outcome = {
          state: 'failed',
          message: isWorded ? err.message : unwordedFailure(err),
          fraction: 0,
        };
      } finally {
        clearInterval(timer);
        await reporting;
        await report(source, outcome);
      }
    },
  });
}

function unwordedFailure(error: unknown): string {
  return isDiskFull(error)
    ? "The server's disk is full. Free some space, and start it again."
    : "It failed. The server's log has the cause.";
}

/** A queue each, as Open Library's takes hours. */
export const downloadJobs: Record<Downloadable, Job> = {
  goodbooks: downloadJob('goodbooks', addGoodbooks),
  openlibrary: downloadJob('openlibrary', addOpenLibrary),
};

/** Does nothing if that download is under way. */
export function startDownload(source: Downloadable): Promise<void> {
  return transaction(async () => {
    await lock(`download ${source}`);
    if (taskOf(await db().catalogueSource.findUnique({ where: { id: source } }))?.state === 'running') return;
    await report(source, { state: 'running', message: 'Starting', fraction: 0 });
    await enqueue(downloadJobs[source], {});
  });
}

export function taskOf(row: CatalogueSource | null | undefined): LoadTask | null {
  const task = (row?.task ?? null) as LoadTask | null;
  const isStale = task?.state === 'running' && Date.now() - row!.reportedAt.getTime() > STALE_MS;
  return isStale ? { state: 'failed', message: 'It was interrupted. Start it again.', fraction: 0 } : task;
}

async function report(id: Downloadable, task: LoadTask | null): Promise<void> {
  await db().$executeRaw`
    INSERT INTO catalogue_sources (id, task, reported_at) VALUES (${id}, ${task && JSON.stringify(task)}::jsonb, ${new Date()})
    ON CONFLICT (id) DO UPDATE SET task = excluded.task, reported_at = excluded.reported_at`;
}
