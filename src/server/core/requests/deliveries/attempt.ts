/** The steps that notifying and forwarding share: take a turn, commit to sending, and record what came of it. */
import { isConnectorError } from '@/connectors/connector-error';
import { retryDelayMs, type RetryPolicy } from '@/connectors/retry';
import { isRefusal, Refusal } from '@/contracts/errors';
import { db, transaction } from '@/server/platform/db/client';
import type { Book, Connection, Delivery, Prisma } from '@/server/platform/db/generated/client';
import { lockRequestsFor } from '../book-lock';
import { reschedule, type Turn } from './queues';

/** About three days in all. */
const RETRIES: RetryPolicy = { attempts: 20, firstDelayMs: 10_000, maxDelayMs: 12 * 60 * 60 * 1000 };

export type DueDelivery = Delivery & { connection: Connection; book: Book };

/** `sending` is among them because a crash leaves a delivery so. */
export const stillDue = ({ id, turn }: Turn): Prisma.DeliveryWhereInput => ({
  id,
  turn,
  state: { in: ['waiting', 'sending'] },
});

/**
 * Marks the delivery as on its way, if `mayGo` still agrees. An undo takes the same lock, so it either stops the
 * delivery or learns that it is too late.
 */
export function commit(delivery: Delivery, mayGo: () => Promise<boolean>): Promise<boolean> {
  return transaction(async () => {
    await lockRequestsFor([delivery.bookId]);
    if (!(await mayGo())) return false;
    const data = { state: 'sending', dueAt: new Date() } as const;
    return (await db().delivery.updateMany({ where: stillDue(delivery), data })).count > 0;
  });
}

export async function finish(delivery: Delivery, state: 'sent' | 'cancelled', detail: string | null): Promise<void> {
  const attempts = delivery.attempts + (state === 'sent' ? 1 : 0);
  await db().delivery.updateMany({ where: stillDue(delivery), data: { state, detail, attempts, dueAt: new Date() } });
}

async function recordFailure(delivery: Delivery, error: Error): Promise<void> {
  const where = stillDue(delivery);
  const outcome = { attempts: delivery.attempts + 1, detail: error.message };
  const failure = isConnectorError(error) ? error : undefined;
  if (failure?.kind === 'timeout') {
    await db().delivery.updateMany({ where: { ...where, state: 'sending' }, data: { isUnsure: true } });
  }
  if (failure?.retryable && outcome.attempts < RETRIES.attempts) {
    const delay = Math.min(retryDelayMs(failure, outcome.attempts, RETRIES), RETRIES.maxDelayMs);
    await reschedule(where, { ...outcome, dueAt: new Date(Date.now() + delay) });
  } else {
    await db().delivery.updateMany({ where, data: { ...outcome, state: 'failed', dueAt: new Date() } });
  }
}

/** Runs `perform` if this turn is still the delivery's, and schedules another or gives up if it fails. */
export async function attempt(turn: Turn, perform: (delivery: DueDelivery) => Promise<void>): Promise<void> {
  const delivery = await db().delivery.findFirst({ where: stillDue(turn), include: { connection: true, book: true } });
  if (!delivery) return;
  try {
    if (!delivery.connection.enabled) throw new Refusal(409, 'connection_off', 'The connection is turned off.');
    await perform(delivery);
  } catch (error) {
    if (!isConnectorError(error) && !isRefusal(error)) throw error;
    await transaction(() => recordFailure(delivery, error));
  }
}

export function unknownConnector({ kind }: Connection): Refusal {
  return new Refusal(409, 'unknown_connector', `BookDate cannot send this to a connection of the kind “${kind}”.`);
}
