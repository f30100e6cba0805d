import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';

export const NO_LONGER_WANTED = 'The request was cancelled or changed first.';

/** Stops those of these deliveries that have not left. One that was never tried leaves no trace. */
export async function withdraw(where: Prisma.DeliveryWhereInput): Promise<void> {
  await db().delivery.deleteMany({ where: { ...where, state: 'waiting', attempts: 0, isUnsure: false } });
  await db().delivery.updateMany({
    where: { ...where, state: { in: ['waiting', 'failed'] } },
    data: { state: 'cancelled', detail: NO_LONGER_WANTED, dueAt: new Date() },
  });
}
