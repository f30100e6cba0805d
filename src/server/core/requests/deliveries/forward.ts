import type { Listing } from '@/connectors/outgoing/forwarder';
import { Refusal } from '@/contracts/errors';
import { splitSeries } from '@/contracts/identity';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { callConnection, inRole } from '@/server/platform/connections/calls';
import { db, transaction } from '@/server/platform/db/client';
import type { Book } from '@/server/platform/db/generated/client';
import { lockRequestsFor } from '../book-lock';
import { attempt, commit, finish, stillDue, unknownConnector, type DueDelivery } from './attempt';
import { isHeld, releaseTime, reschedule, type Turn } from './queues';
import { NO_LONGER_WANTED } from './withdraw';

/** The listings that are this work, by title and author: not its sequel, its summary or its box set. */
function listingsOf({ id, title, author, seriesName, seriesPosition }: Book, listings: Listing[]): Listing[] {
  const series = seriesName ? { name: seriesName, position: seriesPosition } : null;
  const index = new WorkIndex([{ id, title, author, series }]);
  return listings.filter((listing) => index.match({ ...splitSeries(listing.title), authors: [listing.author] }));
}

/** Whether an approved request for the book is past its hold. If not, the delivery is put off or cancelled. */
function isWantedNow(delivery: DueDelivery): Promise<boolean> {
  return transaction(async () => {
    const { bookId } = delivery;
    await lockRequestsFor([bookId]);
    const first = await db().request.findFirst({
      where: { bookId, status: 'approved' },
      orderBy: { createdAt: 'asc' },
    });
    if (first && !isHeld(first)) return true;
    if (first) await reschedule(stillDue(delivery), { dueAt: releaseTime(first) });
    else await finish(delivery, 'cancelled', NO_LONGER_WANTED);
    return false;
  });
}

async function forward(delivery: DueDelivery, signal: AbortSignal): Promise<void> {
  const connection = inRole(delivery.connection, 'forward');
  if (!connection) throw unknownConnector(delivery.connection);
  if (!(await isWantedNow(delivery))) return;

  const { connector } = connection;
  const words = `${delivery.book.title} ${delivery.book.author}`;
  const found = await callConnection(connection, (settings) => connector.search(settings, words, signal), signal);
  const listings = listingsOf(delivery.book, found);
  const [best] = listings;
  if (!best) throw new Refusal(404, 'no_match', 'It has no book with this title and author, so nothing was requested.');
  // This is also how an attempt that timed out is found to have worked.
  if (listings.some(({ isTaken }) => isTaken)) {
    return finish(delivery, 'sent', 'It already has this book, or a request for it.');
  }

  if (!(await commit(delivery, () => isWantedNow(delivery)))) return;
  const outcome = await callConnection(connection, (settings) => connector.submit(settings, best, signal), signal);
  await finish(delivery, 'sent', outcome);
}

export function attemptForward(turn: Turn, signal: AbortSignal): Promise<void> {
  return attempt(turn, (delivery) => forward(delivery, signal));
}
