import PgBoss from 'pg-boss';
import { runJob } from '@/server/boot/job-runner';
import { connection } from '@/server/platform/db/client';
import type { Job } from '@/server/platform/jobs/job';

/** Runs, once, each queued job of one kind through the real queue. `early` includes those not yet due. Resolves to their errors. */
export async function runQueued(job: Job, { early = false } = {}): Promise<unknown[]> {
  const { pool } = connection();
  const boss = new PgBoss({ db: { executeSql: (text, values) => pool.query(text, values) } });
  if (early) await pool.query(`UPDATE pgboss.job SET start_after = now() - interval '1s' WHERE name = $1`, [job.name]);
  const errors: unknown[] = [];
  const batch = await boss.fetch<object>(job.name, { batchSize: 1000, includeMetadata: true });
  // A worker takes them oldest first, but a batch comes back in any order.
  for (const queued of batch.sort((a, b) => +a.createdOn - +b.createdOn)) {
    try {
      await runJob(job, queued, new AbortController().signal);
      await boss.complete(job.name, queued.id);
    } catch (error) {
      errors.push(error);
      await boss.fail(job.name, queued.id);
    }
  }
  return errors;
}
