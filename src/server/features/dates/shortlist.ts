import { Refusal } from '@/contracts/errors';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { changeDate } from './change';
import { cardIn, memberIn, requireOpen, suitsEveryone, type Room } from './room';
import { hostOnly, type Seat } from './seats';

const MOST_BY_A_MEMBER = 10;
const MOST_IN_ALL = 100;
/** Past any dealt card's, so that nominations keep the order they were made in. */
const FIRST_POSITION = 1000;

/** A nomination passes every rule but a member's fixed age. Refusing a book that someone has read would also give their history away. */
export async function nominate({ dateId, memberId, isHost }: Seat, bookId: string): Promise<Room> {
  const book = (await getCatalogue()).byId.get(bookId);
  if (!book || book.hidden) throw new Refusal(404, 'unknown_book', 'There is no such book.');
  return changeDate(dateId, async (room) => {
    requireOpen(room);
    if (!suitsEveryone(room, book))
      throw new Refusal(403, 'age_fixed', 'That book is not known to suit the youngest reader in this book date.');
    const shortlist = room.cards.filter(({ nominatedById }) => nominatedById !== null);
    if (shortlist.some((card) => card.bookId === bookId)) return;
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
