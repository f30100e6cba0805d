import { z } from 'zod';
import { db } from '@/server/platform/db/client';
import type { Delivery, Prisma } from '@/server/platform/db/generated/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob } from '@/server/platform/jobs/job';

const HOLD_MS = 30_000;

/** Nothing about a request leaves before this, so that a quick undo leaves no trace. */
export function releaseTime({ createdAt }: { createdAt: Date }): Date {
  return new Date(Math.max(Date.now(), createdAt.getTime() + HOLD_MS));
}

export const isHeld = ({ createdAt }: { createdAt: Date }): boolean => Date.now() < createdAt.getTime() + HOLD_MS;

const turnSchema = z.object({ id: z.string(), turn: z.number() });
export type Turn = z.infer<typeof turnSchema>;

// pg-boss retries only after a crash. A service's failure is scheduled afresh, to obey its Retry-After.
const shared = { schema: turnSchema, queue: { retryLimit: 3, retryDelay: 5, expireInSeconds: 300 } };

/** Two queues, so that a slow request manager never holds up a notification. */
export const notifyJob = defineJob({
  name: 'notify',
  ...shared,
  // Loaded late, because the work schedules these same jobs.
  run: async (turn, { signal }) => (await import('./notify')).attemptNotification(turn, signal),
});

export const forwardJob = defineJob({
  name: 'forward',
  ...shared,
  run: async (turn, { signal }) => (await import('./forward')).attemptForward(turn, signal),
});

export async function enqueueDelivery({ id, turn, requestId, dueAt }: Delivery): Promise<void> {
  await enqueue(requestId ? notifyJob : forwardJob, { id, turn }, { startAfter: dueAt });
}

/** Gives these deliveries another attempt, and resolves to how many there were. Call it in a transaction. */
export async function reschedule(
  where: Prisma.DeliveryWhereInput,
  data: Prisma.DeliveryUpdateManyMutationInput & { dueAt: Date },
): Promise<number> {
  const deliveries = await db().delivery.updateManyAndReturn({
    where,
    data: { ...data, state: 'waiting', turn: { increment: 1 } },
  });
  for (const delivery of deliveries.sort((a, b) => a.sequence - b.sequence)) await enqueueDelivery(delivery);
  return deliveries.length;
}
