/** When a reader's own book turns out to be the catalogue's, its cards, swipes, requests and nominations follow. */
import { OWN_PREFIX } from '@/contracts/own-books';
import { lockReader } from '@/server/core/reader/lock';
import { updateAvailability } from '@/server/core/requests/availability';
import { db, transaction } from '@/server/platform/db/client';
import { keepEntryOnUndo } from './merge-entries';
import { leadTo, moveToBook } from './move-to-book';

/** An own book by its id, and the catalogue's book that it is. */
export interface Link {
  ownId: string;
  bookId: string;
}

/** The own books that something refers to, and whose entries have since been linked. */
function linksToFollow(readerId: string): Promise<Link[]> {
  return db().$queryRaw<Link[]>`
    SELECT books.id AS "ownId", book_id AS "bookId"
    FROM books JOIN shelf_entries entry ON entry.id = substr(books.id, ${OWN_PREFIX.length + 1}::int)
    WHERE owner_id = ${readerId} AND book_id IS NOT NULL`;
}

/**
 * Runs `work`, which links entries, with the reader locked, and moves what follows in the same transaction. `work`
 * resolves to the own books whose entries it joined to others, as those are no longer there to ask.
 */
export async function linking(readerId: string, work: () => Promise<Link[]>): Promise<void> {
  const moved = await transaction(async () => {
    // A vote locks its date and then its reader.
    await db().$executeRaw`
      SELECT FROM dates WHERE id IN (
        SELECT date_id FROM date_members JOIN club_members member ON member.id = club_member_id WHERE reader_id = ${readerId}
        UNION SELECT date_id FROM date_cards JOIN books ON books.id = book_id WHERE owner_id = ${readerId}
      ) ORDER BY id FOR NO KEY UPDATE`;
    await lockReader(readerId);
    const joined = await work();
    const where = { id: { in: joined.map(({ ownId }) => ownId) } };
    const anchored = new Set((await db().book.findMany({ where, select: { id: true } })).map(({ id }) => id));
    const gone = joined.filter(({ ownId }) => anchored.has(ownId));
    for (const { ownId, bookId } of gone) await keepEntryOnUndo(readerId, [ownId, bookId]);
    const links = new Map([...gone, ...(await linksToFollow(readerId))].map(({ ownId, bookId }) => [ownId, bookId]));
    for (const [ownId, bookId] of links) await moveToBook(ownId, bookId);
    for (const { ownId, bookId } of joined) if (!anchored.has(ownId)) await leadTo(ownId, bookId);
    return links.size;
  });
  if (moved > 0) await updateAvailability();
}

/** For entries that were linked some other way, as by an import or in Prisma Studio. */
export async function followLinks(readerId: string): Promise<void> {
  if ((await linksToFollow(readerId)).length > 0) await linking(readerId, () => Promise.resolve([]));
}
