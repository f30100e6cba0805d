import { z } from 'zod';
import { environment } from '@/server/platform/config/environment';
import { defineJob, type Job } from '@/server/platform/jobs/job';
import { listAutomaticBackups, pruneAutomaticBackups, removeLeftovers, takeAutomaticBackup } from './automatic';

const ALMOST_A_DAY_MS = 23.5 * 60 * 60 * 1000;

/** Looks every hour, so that a machine that sleeps at night still gets one a day. */
export const dailyBackupJob = defineJob({
  name: 'daily-backup',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '17 * * * *',
  async run() {
    await removeLeftovers();
    if (environment().databaseUrl) return;
    const latest = (await listAutomaticBackups()).find(({ reason }) => reason === 'daily');
    if (latest && Date.now() - Date.parse(latest.createdAt) < ALMOST_A_DAY_MS) return;
    await takeAutomaticBackup('daily');
    await pruneAutomaticBackups({ tryAnyway: true });
  },
});

export const backupJobs: Job[] = [dailyBackupJob];
