import type PgBoss from 'pg-boss';
import type { z } from 'zod';

export interface JobContext {
  /** Counts from 1. */
  attempt: number;
  isLastAttempt: boolean;
  /** Aborted when the server is stopping. A long job should throw then; it is retried after the restart. */
  signal: AbortSignal;
}

export interface Job<Data extends object = object> {
  name: string;
  schema: z.ZodType<Data>;
  /** pg-boss's queue options: retries, backoff, expiry, and `policy: 'short'` to keep at most one waiting. */
  queue?: Omit<PgBoss.Queue, 'name'>;
  /** Runs it on this cron schedule too, in UTC, with empty data. */
  cron?: string;
  /** Starts each job without waiting for those before it, where one may hang on an outside service. */
  isParallel?: boolean;
  run(data: Data, context: JobContext): Promise<void>;
}

export function defineJob<Data extends object>(job: Job<Data>): Job<Data> {
  return job;
}
