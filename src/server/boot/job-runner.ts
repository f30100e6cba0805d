import PgBoss from 'pg-boss';
import { environment } from '@/server/platform/config/environment';
import { log } from '@/server/platform/config/log';
import { connection } from '@/server/platform/db/client';
import type { Job } from '@/server/platform/jobs/job';
import { watchQueues } from './due-jobs';
import { JOBS } from './job-registry';

const STOP_TIMEOUT_MS = 10_000;
const INSTALL_LOCK = 'install-jobs';
/** Each worker's own polling would cost an idle server most of its CPU, so they sleep until `watchQueues` wakes them. */
const SLEEPING = { pollingIntervalSeconds: 3600, cronWorkerIntervalSeconds: 15 };

/** By queue, the id of the worker that is waiting on it. */
type Workers = Map<string, string>;

const throughPool: PgBoss.Db = {
  async executeSql(text, values: unknown[]) {
    // Pool.query discards a connection that fails, which also ends a transaction that pg-boss left open on it.
    return connection().pool.query(text, values);
  },
};

function createBoss(options: PgBoss.ConstructorOptions = {}): PgBoss {
  return new PgBoss({ db: throughPool, ...options }).on('error', (err) => log().warn({ err }, 'The job queue failed'));
}

/** Creates pg-boss's tables and a queue for each job, so that any command can enqueue. */
export async function installJobs(): Promise<void> {
  // pg-boss commits as it goes, so the lock that keeps two starting processes apart must outlast a transaction.
  const holder = await connection().pool.connect();
  try {
    await holder.query('SELECT pg_advisory_lock(hashtext($1))', [INSTALL_LOCK]);
    const boss = await createBoss({ supervise: false, schedule: false }).start();
    const existing = new Set((await boss.getQueues()).map(({ name }) => name));
    for (const { name, queue } of JOBS) {
      if (!existing.has(name)) await boss.createQueue(name, { name, ...queue });
    }
    await boss.stop({ graceful: false });
  } finally {
    await holder.query('SELECT pg_advisory_unlock(hashtext($1))', [INSTALL_LOCK]).finally(() => holder.release());
  }
}

export async function runJob(job: Job, queued: PgBoss.JobWithMetadata, signal: AbortSignal): Promise<void> {
  const context = { attempt: queued.retryCount + 1, isLastAttempt: queued.retryCount >= queued.retryLimit, signal };
  await job.run(job.schema.parse(queued.data ?? {}), context);
}

/** Works every queue in this process, and resolves to the function that stops. */
export async function startJobs(): Promise<() => Promise<void>> {
  const boss = await createBoss(SLEEPING).start();
  const stopping = new AbortController();
  if (!environment().databaseUrl) await retryInterrupted(boss);

  const workers: Workers = new Map();
  for (const job of JOBS) {
    await boss.updateQueue(job.name, { name: job.name, ...job.queue });
    if (job.cron) await boss.schedule(job.name, job.cron);
    await work(boss, job, workers, stopping.signal);
  }
  const stopWatching = watchQueues((queue) => {
    const worker = workers.get(queue);
    if (worker) boss.notifyWorker(worker);
  });

  return async () => {
    stopWatching();
    stopping.abort();
    await boss.stop({ timeout: STOP_TIMEOUT_MS });
  };
}

async function work(boss: PgBoss, job: Job, workers: Workers, signal: AbortSignal): Promise<void> {
  const worker: string = await boss.work<object>(job.name, { includeMetadata: true }, async (batch) => {
    if (job.isParallel && !signal.aborted) {
      // This worker ends with its job and a new one takes over the queue, so that only one is ever polling.
      await boss.offWork({ id: worker });
      await work(boss, job, workers, signal);
    }
    try {
      for (const queued of batch) await runJob(job, queued, signal);
    } catch (err) {
      log().warn({ err, job: job.name }, 'A job failed');
      throw err;
    } finally {
      // Looks for the next at once.
      boss.notifyWorker(worker);
    }
  });
  workers.set(job.name, worker);
}

/** The embedded database has one server, so a job that is active at its start was cut short. */
async function retryInterrupted(boss: PgBoss): Promise<void> {
  const { rows } = await connection().pool.query<{ id: string; name: string }>(
    `SELECT id, name FROM pgboss.job WHERE state = 'active'`,
  );
  for (const { id, name } of rows) await boss.fail(name, id, { message: 'Interrupted by a restart' });
}
