/** Works out which of an export's swipes and requests the reader lacks. It writes nothing. */
import { randomUUID } from 'node:crypto';
import { pacer } from '@/contracts/pacing';
import { countOf } from '@/contracts/wording';
import type { History } from '@/formats/history/history';
import type { SavedBook } from '@/formats/history/saved-values';
import { isRequest } from '@/server/core/reader/decision';
import { requestQuota } from '@/server/core/requests/quota';
import type { Activity, Planned, PlannedRequest, PlannedSwipe } from '@/server/core/shelves/activity-batch';
import { db } from '@/server/platform/db/client';
import type { SavedBooks } from './saved-books';

/** Adds a warning for whatever cannot come back. */
export async function planActivity(readerId: string, history: History, books: SavedBooks): Promise<Activity> {
  const { activity, warnings } = history;
  if (!activity) return { swipes: [], requests: [] };
  const pace = pacer();

  async function withBooks<Saved extends { book: SavedBook; createdAt: string }>(items: Saved[], noun: string) {
    const found: Planned<Saved>[] = [];
    for (const { book: saved, ...item } of items) {
      const bookId = books.idOf(saved);
      if (bookId) found.push({ ...item, id: randomUUID(), bookId });
      await pace();
    }
    const lost = items.length - found.length;
    if (lost > 0) warnings.push(`This catalogue lacks the book for ${countOf(lost, noun)}, which cannot be restored.`);
    return found.sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt));
  }

  const swipes = await newSwipes(readerId, await withBooks(activity.swipes, 'swipe'));
  const requests = await newRequests(readerId, await withBooks(activity.requests, 'request'), warnings);
  const swipeFor = new Map(swipes.filter(isRequest).map(({ bookId, id }) => [bookId, id]));
  return { swipes, requests: requests.map((request) => ({ ...request, swipeId: swipeFor.get(request.bookId) })) };
}

/** What the reader has done with a book here, at that time or since, stands. That includes an undo. */
async function newSwipes(readerId: string, swipes: PlannedSwipe[]): Promise<PlannedSwipe[]> {
  const own = await db().swipe.groupBy({ by: ['bookId'], where: { readerId }, _max: { createdAt: true } });
  const latest = new Map(own.map(({ bookId, _max }) => [bookId, _max.createdAt?.toISOString()]));
  return swipes.filter(({ bookId, createdAt }) => createdAt > (latest.get(bookId) ?? ''));
}

/** A reader can edit their file, so it neither approves a request nor gets one past the quota. */
async function newRequests(readerId: string, saved: PlannedRequest[], warnings: string[]): Promise<PlannedRequest[]> {
  const byBook = new Map(saved.map((request) => [request.bookId, request]));
  const own = await db().request.findMany({ where: { readerId }, select: { bookId: true } });
  for (const { bookId } of own) byBook.delete(bookId);
  const requests = [...byBook.values()];
  const isOpen = ({ status }: PlannedRequest) => status === 'pending' || status === 'approved';
  const open = requests.filter(isOpen);

  const quota = await requestQuota(readerId);
  const over = Math.max(0, open.length - (quota?.left ?? Infinity));
  if (over > 0) {
    const [cause, when] =
      quota?.limit === 0 ? ['The pause on requests', 'once it ends'] : ['This week’s quota', 'next week'];
    warnings.push(`${cause} leaves out ${countOf(over, 'open request')}. Import the file again ${when}.`);
  }
  const askedAgain = open.slice(over).map((request): PlannedRequest => ({
    ...request,
    status: 'pending',
    note: null,
    decidedAt: null,
    createdAt: quota ? new Date().toISOString() : request.createdAt,
  }));
  return [...requests.filter((request) => !isOpen(request)), ...askedAgain];
}
