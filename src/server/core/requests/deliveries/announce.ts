/** Turns changes to requests into deliveries, in the transaction that makes the change. */
import { eventsSetting } from '@/connectors/outgoing/notifier';
import type { Identifiers } from '@/contracts/book';
import { isOwnBookId } from '@/contracts/own-books';
import type { EventType, RequestEvent } from '@/contracts/request-events';
import { factsOf } from '@/server/core/catalogue/own-book-row';
import { readOwnRows } from '@/server/core/catalogue/own-books';
import { inRole } from '@/server/platform/connections/calls';
import { db } from '@/server/platform/db/client';
import type { Connection, Request } from '@/server/platform/db/generated/client';
import { sharedOrigin } from '@/server/platform/http/addresses';
import { enqueueDelivery, releaseTime, reschedule } from './queues';
import { withdraw } from './withdraw';

/** Keeps a webhook's body small, however many editions a book has. */
const MAX_IDENTIFIERS = 50;
const SUPERSEDED: EventType[] = ['request.approved', 'request.declined', 'request.available', 'request.cancelled'];

export type Announced = Pick<Request, 'id' | 'readerId' | 'bookId' | 'status' | 'note' | 'createdAt'>;

async function eventData({ id, readerId, bookId, note }: Announced): Promise<RequestEvent['data']> {
  const reader = await db().reader.findUniqueOrThrow({ where: { id: readerId }, select: { name: true } });
  const { identifiers: rows, ...book } = await db().book.findUniqueOrThrow({
    where: { id: bookId },
    select: { id: true, title: true, author: true, year: true, identifiers: { take: MAX_IDENTIFIERS } },
  });
  const identifiers: Identifiers & Record<string, string[]> = {};
  for (const { kind, value } of rows) (identifiers[kind] ??= []).push(value);
  const [own] = isOwnBookId(bookId) ? await readOwnRows([bookId]) : [];
  const ofOwn = own && { year: factsOf(own).year ?? null, identifiers: own.identifiers };
  const origin = sharedOrigin();
  return {
    requestId: id,
    reader,
    book: { ...book, identifiers, ...ofOwn },
    note,
    url: origin && `${origin}/admin/requests`,
  };
}

/** Each notifier among `connections` gets the first of `types` that it asked for. */
export async function notify(request: Announced, types: EventType[], connections: Connection[]): Promise<void> {
  let data: RequestEvent['data'] | undefined;
  for (const connection of connections.filter((row) => row.enabled && inRole(row, 'notify'))) {
    const wanted = eventsSetting.safeParse(Object(connection.settings).events).data;
    const type = types.find((one) => wanted?.includes(one));
    if (!type) continue;
    const event: RequestEvent = {
      type,
      timestamp: new Date().toISOString(),
      data: (data ??= await eventData(request)),
    };
    const { id: requestId, readerId, bookId } = request;
    const delivery = { connectionId: connection.id, requestId, readerId, bookId, event, dueAt: releaseTime(request) };
    await enqueueDelivery(await db().delivery.create({ data: delivery }));
  }
}

/** A book has one forward for each request manager, however many readers want it. */
async function forward(request: Announced, connections: Connection[]): Promise<void> {
  for (const { id: connectionId } of connections.filter((row) => inRole(row, 'forward'))) {
    const key = { connectionId, bookId: request.bookId };
    const dueAt = releaseTime(request);
    const earlier = await db().delivery.findFirst({ where: key });
    if (!earlier) await enqueueDelivery(await db().delivery.create({ data: { ...key, dueAt } }));
    else
      await reschedule(
        { id: earlier.id, state: { in: ['failed', 'cancelled'] } },
        { dueAt, attempts: 0, detail: null },
      );
  }
}

/** A new request that is approved or available at once makes one notification, not two. */
export async function announce(requests: Announced[], { isNew }: { isNew: boolean }): Promise<void> {
  const connections = await db().connection.findMany({ where: { enabled: true } });
  for (const request of requests) {
    const { id: requestId, bookId, status } = request;
    // Unsent news of an earlier state must not go out if the request returns to that state, or returns after an undo.
    if (connections.length > 0 || !isNew)
      await withdraw({ bookId, requestId, OR: SUPERSEDED.map((equals) => ({ event: { path: ['type'], equals } })) });
    const decided: EventType[] = status === 'pending' ? [] : [`request.${status}`];
    await notify(request, isNew ? [...decided, 'request.created'] : decided, connections);
    if (status === 'approved') await forward(request, connections);
  }
}
