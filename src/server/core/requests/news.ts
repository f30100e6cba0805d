import type { Reader } from '@/contracts/accounts';
import type { RequestNews, RequestStatus } from '@/contracts/requests';
import { db } from '@/server/platform/db/client';

const HAPPENED: Record<RequestStatus, string> = {
  pending: 'is waiting for approval again',
  approved: 'was approved',
  available: 'is ready for you',
  declined: 'was declined',
};
const HAS_LEFT = 'has left the library, so your request is open again';

interface NewsRow {
  unseen: number;
  waiting: number;
  title: string | null;
  status: RequestStatus | null;
  byLibrary: boolean | null;
  at: Date | null;
}

/** One query, as every open page asks once a minute. */
export async function requestNews({ id, isAdmin }: Reader): Promise<RequestNews> {
  const [row] = await db().$queryRaw<NewsRow[]>`
    WITH news AS (SELECT * FROM requests WHERE reader_id = ${id} AND is_news)
    SELECT (SELECT count(*)::int FROM news) AS unseen,
      (SELECT count(DISTINCT book_id)::int FROM requests WHERE ${isAdmin} AND status = 'pending') AS waiting, latest.*
    FROM (SELECT) one LEFT JOIN (
      SELECT title, status::text, by_library AS "byLibrary", decided_at AS at FROM news JOIN books ON books.id = book_id
      ORDER BY decided_at DESC NULLS LAST LIMIT 1
    ) latest ON true`;
  const { unseen = 0, waiting = 0, title, status, byLibrary, at } = row ?? {};
  const more = unseen > 1 ? `, with news of ${unseen - 1} more` : '';
  const happened = status === 'approved' && byLibrary ? HAS_LEFT : status && HAPPENED[status];
  const latest = happened && at ? { message: `“${title}” ${happened}${more}.`, at: at.toISOString() } : null;
  return { unseen, latest, waiting };
}

/** `upTo` is the newest change that was shown, so that one made since then stays news. */
export async function markNewsSeen(readerId: string, upTo: string): Promise<void> {
  await db().request.updateMany({
    where: { readerId, isNews: true, decidedAt: { lte: upTo } },
    data: { isNews: false },
  });
}
