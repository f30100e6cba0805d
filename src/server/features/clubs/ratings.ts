import type { Book } from '@/contracts/book';
import { lockReader } from '@/server/core/reader/lock';
import { bookIdFor } from '@/server/core/reader/own-copy';
import { entryForBook } from '@/server/core/shelves/stored-entry';
import { shelve } from '@/server/core/shelves/write';
import { changeClub } from '@/server/features/dates/change';
import { dealOpenDates } from '@/server/features/dates/dealing';
import type { Membership } from '@/server/features/dates/seats';
import { db } from '@/server/platform/db/client';
import { findClubBook, unknownClubBook } from './books';

/** Stars say that the book was read, unless the reader has said that they gave it up. */
export async function shelveRated(readerId: string, book: Book, rating: number): Promise<void> {
  await lockReader(readerId);
  const entry = await entryForBook(readerId, await bookIdFor(readerId, book.id));
  const gaveUp = entry?.status === 'dnf';
  await shelve(
    readerId,
    book,
    gaveUp ? { kind: 'asked', change: { status: 'dnf', rating } } : { kind: 'read', rating },
  );
}

/** A reader's stars go on their shelf too. Taking them back from the club leaves the shelf alone. */
export async function rateBook(member: Membership, clubBookId: string, stars: number | null): Promise<void> {
  const { clubId, clubMemberId, readerId } = member;
  const { book } = await findClubBook(member, clubBookId);
  const key = { clubBookId, clubMemberId };
  await changeClub(clubId, async () => {
    const where = { id: clubBookId, club: { members: { some: { id: clubMemberId } } } };
    if ((await db().clubBook.count({ where })) === 0) throw unknownClubBook();
    await db().clubRating.deleteMany({ where: key });
    if (stars === null) return;
    await db().clubRating.create({ data: { ...key, stars } });
    if (readerId) await shelveRated(readerId, book, stars);
  });
  await dealOpenDates(clubId);
}
