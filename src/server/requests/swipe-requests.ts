import { Refusal } from '@/contracts/errors';
import { db } from '../db/client';
import { requestQuota } from './quota';

interface SwipeRequest {
  readerId: string;
  bookId: string;
  swipeId: string;
}

/** Part of the swipe's transaction. */
export async function placeRequest(request: SwipeRequest): Promise<void> {
  if ((await requestQuota(request.readerId))?.left === 0) {
    throw new Refusal(403, 'quota_reached', "You have used this week's requests.");
  }
  await db().request.createMany({ data: request, skipDuplicates: true });
}

/** Part of the undo's transaction. Resolves to a sentence about anything that could not be taken back. */
export async function withdrawRequest(request: SwipeRequest): Promise<string | null> {
  await db().request.deleteMany({ where: request });
  return null;
}
