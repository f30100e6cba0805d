import { z } from 'zod';
import { db, transaction } from '@/server/platform/db/client';
import { defineJob } from '@/server/platform/jobs/job';
import { markHeldRequestsAvailable } from '../availability';
import { reschedule } from './queues';

const KEPT_MINUTES = 30 * 24 * 60;
const OVERDUE_MINUTES = 15;

const before = (minutes: number): { lt: Date } => ({ lt: new Date(Date.now() - minutes * 60_000) });

/** Prunes the log, and catches up with what a restore, a merge of books or an edit in the database left undone. */
export const sweepJob = defineJob({
  name: 'sweep-requests',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '*/10 * * * *',
  async run() {
    await db().delivery.deleteMany({ where: { dueAt: before(KEPT_MINUTES) } });
    await db().spentRequest.deleteMany({ where: { createdAt: before(KEPT_MINUTES) } });
    await transaction(() =>
      reschedule({ state: { in: ['waiting', 'sending'] }, dueAt: before(OVERDUE_MINUTES) }, { dueAt: new Date() }),
    );
    await markHeldRequestsAvailable();
  },
});
