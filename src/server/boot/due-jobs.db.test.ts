import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { trainingJob } from '@/server/core/recommender/jobs';
import { db, transaction } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { watchQueues } from './due-jobs';
import { upkeepJob } from './upkeep';

afterEach(() => vi.useRealTimers());

/** The watcher's clock stands still until a test moves it. */
function firstDue(): Promise<string> {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  return new Promise((resolve) => onTestFinished(watchQueues(resolve)));
}

it('hears of a job as soon as the transaction that queued it commits', async () => {
  const due = firstDue();
  await transaction(async () => {
    await enqueue(upkeepJob, {});
    await db().reader.count();
  });
  expect(await due).toBe(upkeepJob.name);
});

it('finds a job that another process queued, and none that is for later or has begun', async () => {
  await db().$executeRaw`
    INSERT INTO pgboss.job (name, state, start_after) VALUES
      (${trainingJob.name}, 'created', now() + interval '1 hour'),
      ('daily-backup', 'active', now() - interval '1 hour'),
      (${upkeepJob.name}, 'retry', now() - interval '1 hour')`;
  const due = firstDue();
  vi.advanceTimersToNextTimer();
  expect(await due).toBe(upkeepJob.name);
});
