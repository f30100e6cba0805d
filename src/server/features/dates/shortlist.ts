import type { Book } from '@/contracts/book';
import { Refusal } from '@/contracts/errors';
import { workKey } from '@/contracts/identity';
import { isOwnBookId } from '@/contracts/own-books';
import { readOwnRows } from '@/server/core/catalogue/own-books';
import { visibleBook } from '@/server/core/catalogue/visible';
import { anchorOwnBooks } from '@/server/core/shelves/anchors';
import { db } from '@/server/platform/db/client';
import { changeDate } from './change';
import { cardIn, memberIn, refusePastWinner, requireOpen, suitsEveryone, type Room, type RoomCard } from './room';
import { hostOnly, type Seat } from './seats';

const MOST_BY_A_MEMBER = 10;
const MOST_IN_ALL = 100;
/** Past any dealt card's, so that nominations keep the order they were made in. */
const FIRST_POSITION = 1000;

/** Two members may each have the same book as their own, and two cards would split its votes. */
async function refuseNamesake(book: Book, shortlist: RoomCard[]): Promise<void> {
  const listed = await readOwnRows(shortlist.map(({ bookId }) => bookId).filter(isOwnBookId));
  if (listed.some((other) => workKey(other) === workKey(book) && other.series?.position === book.series?.position))
    throw new Refusal(409, 'already_nominated', 'That book is already on the shortlist.');
}

/** Only a member's fixed age, or having won, keeps a nomination out. Refusing a book that someone has read would give their history away. */
export async function nominate(seat: Seat, id: string): Promise<Room> {
  const { dateId, memberId, readerId, isHost } = seat;
  const book = await visibleBook(seat, id);
  if (!book || book.hidden) throw new Refusal(404, 'unknown_book', 'There is no such book.');
  const bookId = book.id;
  return changeDate(dateId, async (room) => {
    requireOpen(room);
    refusePastWinner(room, book);
    if (!suitsEveryone(room, book))
      throw new Refusal(403, 'age_fixed', 'That book is not known to suit the youngest reader in this book date.');
    const shortlist = room.cards.filter(({ nominatedById }) => nominatedById !== null);
    if (shortlist.some((card) => card.bookId === bookId)) return;
    if (isOwnBookId(bookId)) await refuseNamesake(book, shortlist);
    const { id: nominatedById } = memberIn(room, memberId);
    if (shortlist.length >= MOST_IN_ALL) {
      throw new Refusal(
        409,
        'shortlist_full',
        `The shortlist holds ${MOST_IN_ALL} books. Ask the host to take one off.`,
      );
    }
    if (!isHost && shortlist.filter((card) => card.nominatedById === memberId).length >= MOST_BY_A_MEMBER) {
      throw new Refusal(
        409,
        'shortlist_full',
        `You can nominate ${MOST_BY_A_MEMBER} books. Withdraw one to add another.`,
      );
    }
    if (readerId) await anchorOwnBooks(readerId, [book]);
    await db().dateCard.upsert({
      where: { dateId_bookId: { dateId, bookId } },
      create: { dateId, bookId, nominatedById, position: FIRST_POSITION + room.revision },
      update: { nominatedById },
    });
  });
}

export function withdrawNomination({ dateId, memberId, isHost }: Seat, cardId: string): Promise<Room> {
  return changeDate(dateId, async (room) => {
    requireOpen(room);
    const { nominatedById } = cardIn(room, cardId);
    if (nominatedById !== null && nominatedById !== memberId && !isHost) throw hostOnly();
    await db().dateCard.update({ where: { id: cardId }, data: { nominatedById: null } });
  });
}
