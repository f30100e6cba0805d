import type { DeliveryLog, DeliveryQuery } from '@/contracts/deliveries';
import { Refusal } from '@/contracts/errors';
import { requestEventSchema } from '@/contracts/request-events';
import { db, transaction } from '@/server/platform/db/client';
import type { Delivery } from '@/server/platform/db/generated/client';
import { reschedule } from './queues';

const PAGE_SIZE = 25;
const KEPT_DAYS = 30;

/** What is older than this is pruned. */
export const logStart = (): Date => new Date(Date.now() - KEPT_DAYS * 24 * 60 * 60 * 1000);

/** One that is waiting for its first attempt is being held, and cannot be hurried. */
const canRetry = ({ state, attempts }: Delivery): boolean =>
  state === 'failed' || (state === 'waiting' && attempts > 0);

/** Newest first. */
export async function readDeliveryLog({ only, page: wanted }: DeliveryQuery): Promise<DeliveryLog> {
  const where = { state: only };
  const pages = Math.max(1, Math.ceil((await db().delivery.count({ where })) / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const rows = await db().delivery.findMany({
    where,
    include: { connection: { select: { name: true } }, book: { select: { title: true } } },
    orderBy: { sequence: 'desc' },
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const deliveries = rows.map((row) => ({
    id: row.id,
    connection: row.connection.name,
    type: requestEventSchema.safeParse(row.event).data?.type ?? ('forward' as const),
    title: row.book.title,
    state: row.state,
    attempts: row.attempts,
    detail: row.detail,
    dueAt: row.dueAt.toISOString(),
    canRetry: canRetry(row),
  }));
  return { deliveries, failed: await db().delivery.count({ where: { state: 'failed' } }), page, pages };
}

export async function retryDelivery(id: string): Promise<void> {
  const delivery = await db().delivery.findUnique({ where: { id }, include: { connection: true } });
  if (!delivery) throw new Refusal(404, 'unknown_delivery', 'There is no such delivery.');
  if (!canRetry(delivery)) throw new Refusal(409, 'not_failed', 'Only a delivery that has failed can be tried again.');
  if (!delivery.connection.enabled) {
    throw new Refusal(409, 'connection_off', `${delivery.connection.name} is turned off. Turn it on first.`);
  }
  await transaction(() => reschedule({ id, turn: delivery.turn, state: delivery.state }, { dueAt: new Date() }));
}

/** Leaves out those whose connection is off. Resolves to how many will be tried. */
export async function retryFailedDeliveries(): Promise<number> {
  const failed = await db().delivery.findMany({
    where: { state: 'failed', connection: { enabled: true } },
    orderBy: { sequence: 'asc' },
    select: { id: true },
  });
  for (const { id } of failed) await transaction(() => reschedule({ id, state: 'failed' }, { dueAt: new Date() }));
  return failed.length;
}
