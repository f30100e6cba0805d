import { log } from '@/server/platform/config/log';
import { connection } from '@/server/platform/db/client';
import { sentJobs } from '@/server/platform/jobs/sent';

/** How long a job can wait that another process queued, or that was queued for later. */
const LOOK_EVERY_MS = 2000;

/** Named, so that it is planned once. */
const DUE_QUEUES = {
  name: 'due-queues',
  text: `SELECT DISTINCT name FROM pgboss.job WHERE state < 'active' AND start_after < now()`,
};

/** Names each queue that has a job due, by one query for them all. Returns the function that stops it. */
export function watchQueues(onDue: (queue: string) => void): () => void {
  let [isLooking, isWanted] = [false, false];

  async function look(): Promise<void> {
    isWanted = true;
    if (isLooking) return;
    isLooking = true;
    try {
      while (isWanted) {
        isWanted = false;
        const { rows } = await connection().pool.query<{ name: string }>(DUE_QUEUES);
        for (const { name } of rows) onDue(name);
      }
    } catch (err) {
      log().warn({ err }, 'The job queue could not be read');
    } finally {
      isLooking = false;
    }
  }

  const timer = setInterval(look, LOOK_EVERY_MS);
  sentJobs.on('sent', look);
  return () => {
    isWanted = false;
    clearInterval(timer);
    sentJobs.off('sent', look);
  };
}
