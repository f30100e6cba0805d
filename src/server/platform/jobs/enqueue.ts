import PgBoss from 'pg-boss';
import { perProcess } from '@/server/platform/config/per-process';
import { afterCommit, db } from '@/server/platform/db/client';
import type { Job } from './job';
import { sentJobs } from './sent';

const throughPrisma: PgBoss.Db = {
  executeSql: async (text, values: unknown[]) => ({ rows: await db().$queryRawUnsafe<unknown[]>(text, ...values) }),
};

/** Queues a job. Inside a transaction it is part of it, so it exists only if that commits. */
export async function enqueue<Data extends object>(
  job: Pick<Job<Data>, 'name' | 'schema'>,
  data: Data,
  options: Pick<PgBoss.SendOptions, 'startAfter' | 'singletonKey' | 'priority'> = {},
): Promise<void> {
  await perProcess('job-sender', () => new PgBoss({ db: throughPrisma })).send(job.name, data, options);
  afterCommit(() => sentJobs.emit('sent'));
}
