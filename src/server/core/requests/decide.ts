import type { RequestDecision, RequestStatus } from '@/contracts/requests';
import { db, transaction } from '@/server/platform/db/client';
import { lockRequestsFor } from './book-lock';
import { announce } from './deliveries/announce';

/** Each request may queue several deliveries, and swipes wait for the transaction. */
const BATCH_SIZE = 20;

interface Decider {
  /** The admin's own requests are not news to them. */
  readerId?: string;
  /** Leaves alone a request that is no longer in one of these states. */
  onlyFrom?: RequestStatus[];
}

/** Resolves to how many changed. One that was cancelled meanwhile, or has that status already, is passed over. */
export async function decideRequests({ ids, status, note }: RequestDecision, by: Decider): Promise<number> {
  let changed = 0;
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const where = { id: { in: ids.slice(start, start + BATCH_SIZE) }, status: { not: status, in: by.onlyFrom } };
    changed += await transaction(async () => {
      const targets = await db().request.findMany({ where, select: { bookId: true } });
      await lockRequestsFor(targets.map(({ bookId }) => bookId));
      const decided = await db().request.updateManyAndReturn({
        where,
        data: { status, note: note || null, decidedAt: new Date(), isNews: true },
      });
      const own = decided.filter(({ readerId }) => readerId === by.readerId).map(({ id }) => id);
      if (own.length > 0) await db().request.updateMany({ where: { id: { in: own } }, data: { isNews: false } });
      await announce(decided, { isNew: false });
      return decided.length;
    });
  }
  return changed;
}
