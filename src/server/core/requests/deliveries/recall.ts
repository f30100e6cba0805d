import { db } from '@/server/platform/db/client';
import type { Delivery } from '@/server/platform/db/generated/client';
import { OPEN } from '../transitions';
import { notify, type Announced } from './announce';
import { logStart } from './log';
import { withdraw } from './withdraw';

const hasLeft = ({ state, isUnsure }: Delivery): boolean => state === 'sent' || state === 'sending' || isUnsure;
const isSent = ({ state }: Delivery): boolean => state === 'sent';

/** Stops what has not been sent about a request that was just deleted, and says in sentences what has. */
export async function recall(request: Announced): Promise<{ notified: string | null; forwarded: string | null }> {
  const { id, bookId } = request;
  const deliveries = await db().delivery.findMany({
    where: { bookId, OR: [{ requestId: id }, { requestId: null }] },
    include: { connection: true },
  });
  // The log no longer says who was told of an old request, so all who listen are told of its end.
  const isForgotten = request.createdAt < logStart();
  if (deliveries.length === 0 && !isForgotten) return { notified: null, forwarded: null };

  // A forward stands for as long as anyone else is waiting on it.
  const isShared = (await db().request.count({ where: { bookId, status: 'approved' } })) > 0;
  const own = deliveries.filter(({ requestId }) => requestId !== null || (!isShared && request.status !== 'pending'));
  await withdraw({ id: { in: own.map((delivery) => delivery.id) } });

  const notifications = own.filter((delivery) => delivery.requestId !== null && hasLeft(delivery));
  if (OPEN.includes(request.status)) {
    const told = new Map(notifications.map(({ connection }) => [connection.id, connection]));
    const listeners = isForgotten ? await db().connection.findMany() : [...told.values()];
    await notify({ ...request, note: null }, ['request.cancelled'], listeners);
  }

  const forwards = own.filter((delivery) => delivery.requestId === null && hasLeft(delivery));
  const names = new Intl.ListFormat('en-GB').format(forwards.map(({ connection }) => connection.name));
  const tense = (left: Delivery[]): string => (left.some(isSent) ? 'had already' : 'may already have');
  return {
    notified: notifications.length > 0 ? `A notification ${tense(notifications)} gone out.` : null,
    forwarded: forwards.length > 0 ? `It ${tense(forwards)} been sent to ${names}.` : null,
  };
}
