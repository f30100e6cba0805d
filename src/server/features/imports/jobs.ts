import { z } from 'zod';
import { finishJournal } from '@/server/core/shelves/journal';
import { linkUnmatchedEntries } from '@/server/core/shelves/link-unmatched';
import { db } from '@/server/platform/db/client';
import { defineJob, type Job } from '@/server/platform/jobs/job';

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/** Does for every reader what opening the shelves does for one. It is how a book typed in Prisma Studio gets linked. */
export const settleShelvesJob = defineJob({
  name: 'settle-shelves',
  schema: z.object({}),
  queue: { policy: 'short' },
  cron: '* * * * *',
  async run() {
    await db().import.deleteMany({
      where: { state: 'staging', createdAt: { lt: new Date(Date.now() - ABANDONED_AFTER_MS) } },
    });
    const interrupted = await db().import.findMany({
      where: { state: { in: ['applying', 'undoing'] } },
      select: { readerId: true },
    });
    for (const { readerId } of interrupted) await finishJournal(readerId);
    await linkUnmatchedEntries();
  },
});

export const importJobs: Job[] = [settleShelvesJob];
