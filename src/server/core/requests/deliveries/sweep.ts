import { z } from 'zod';
import { db, transaction } from '@/server/platform/db/client';
import { defineJob } from '@/server/platform/jobs/job';
import { updateAvailability } from '../availability';
import { logStart } from './log';
import { reschedule } from './queues';

const OVERDUE_MINUTES = 15;

const before = (minutes: number): { lt: Date } => ({ lt: new Date(Date.now() - minutes * 60_000) });

/** Prunes the log, and catches up with what a restore or an edit in the database left undone. */
export const sweepJob = defineJob({
  name: 'sweep-requests',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '*/10 * * * *',
  async run() {
    await db().delivery.deleteMany({ where: { dueAt: { lt: logStart() } } });
    await db().spentRequest.deleteMany({ where: { createdAt: { lt: logStart() } } });
    await transaction(() =>
      reschedule({ state: { in: ['waiting', 'sending'] }, dueAt: before(OVERDUE_MINUTES) }, { dueAt: new Date() }),
    );
    await updateAvailability();
  },
});
