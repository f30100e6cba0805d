import { z } from 'zod';
import { db } from '@/server/platform/db/client';
import type { Delivery, Prisma } from '@/server/platform/db/generated/client';
import { enqueue } from '@/server/platform/jobs/enqueue';

const HOLD_MS = 30_000;

/** Nothing about a request leaves before this, so that a quick undo leaves no trace. */
export function releaseTime({ createdAt }: { createdAt: Date }): Date {
  return new Date(Math.max(Date.now(), createdAt.getTime() + HOLD_MS));
}

export const isHeld = ({ createdAt }: { createdAt: Date }): boolean => Date.now() < createdAt.getTime() + HOLD_MS;

/** One scheduled attempt at a delivery. */
const turnSchema = z.object({ id: z.string(), turn: z.number() });
export type Turn = z.infer<typeof turnSchema>;

/** Two queues, so that a slow request manager never holds up a notification. */
export const NOTIFY_QUEUE = { name: 'notify', schema: turnSchema };
export const FORWARD_QUEUE = { name: 'forward', schema: turnSchema };

export async function enqueueDelivery({ id, turn, requestId, dueAt }: Delivery): Promise<void> {
  await enqueue(requestId ? NOTIFY_QUEUE : FORWARD_QUEUE, { id, turn }, { startAfter: dueAt });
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
