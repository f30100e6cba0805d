import { z } from 'zod';
import { db } from '@/server/platform/db/client';
import { defineJob, type Job } from '@/server/platform/jobs/job';

/** An expired club is already out of everyone's reach; this frees its rows. */
export const expireDatesJob = defineJob({
  name: 'expire-dates',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '17 * * * *',
  async run() {
    await db().club.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  },
});

export const dateJobs: Job[] = [expireDatesJob];
