import { Refusal } from '@/contracts/errors';
import { db } from '@/server/platform/db/client';

export interface LockedReader {
  id: string;
  round: number;
  historyStamp: string;
  dealtStamp: string | null;
  ownBooksStamp: string;
}

/** Makes every other change to this reader's deck or shelves wait until the open transaction ends. */
export async function lockReader(id: string): Promise<LockedReader> {
  const [state] = await db().$queryRaw<LockedReader[]>`
    SELECT id, round, history_stamp AS "historyStamp", dealt_stamp AS "dealtStamp", own_books_stamp AS "ownBooksStamp"
    FROM readers WHERE id = ${id} FOR NO KEY UPDATE`;
  if (!state) throw new Refusal(404, 'unknown_reader', 'There is no such reader.');
  return state;
}
