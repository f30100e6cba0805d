/** The books that a club has chosen. */
import type { Book } from '@/contracts/book';
import { Refusal } from '@/contracts/errors';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { fixedAgeOf } from '@/server/core/reader/age';
import { changeClub } from '@/server/features/dates/change';
import { dealOpenDates } from '@/server/features/dates/dealing';
import type { Membership } from '@/server/features/dates/seats';
import { db } from '@/server/platform/db/client';
import type { ClubBook, ClubRating } from '@/server/platform/db/generated/client';

export type ChosenBook = ClubBook & { book: Book; ratings: ClubRating[] };

export function unknownClubBook(): Refusal {
  return new Refusal(404, 'unknown_book', 'That is not one of this club’s books.');
}

/** The current one first, without any that the member is too young for. */
export async function clubBooks({ clubId, readerId }: Membership): Promise<ChosenBook[]> {
  const rows = await db().clubBook.findMany({
    where: { clubId },
    include: { ratings: { orderBy: { clubMember: { sequence: 'asc' } } } },
    orderBy: [{ chosenAt: { sort: 'desc', nulls: 'last' } }, { id: 'asc' }],
  });
  const { byId } = await withOwnBooks(
    await getCatalogue(),
    rows.map(({ bookId }) => bookId),
  );
  const age = await fixedAgeOf(readerId);
  return rows.flatMap((row) => {
    const book = byId.get(row.bookId);
    return book && suitsAge(book, age) ? { ...row, book: toBook(book) } : [];
  });
}

export async function findClubBook(member: Membership, id: string): Promise<ChosenBook> {
  const found = (await clubBooks(member)).find((one) => one.id === id);
  if (!found) throw unknownClubBook();
  return found;
}

/** For a book that was picked by mistake. */
export async function forgetBook(member: Membership, id: string): Promise<void> {
  if ((await findClubBook(member, id)).dateId !== null)
    throw new Refusal(409, 'date_decided', 'That book is the winner of a date. Delete the date first.');
  await changeClub(member.clubId, () => db().clubBook.deleteMany({ where: { id } }));
  await dealOpenDates(member.clubId);
}
