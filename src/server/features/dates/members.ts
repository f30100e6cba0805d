import { Refusal } from '@/contracts/errors';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { changeDate } from './change';
import { keepDealt } from './dealing';
import { memberIn, type Room } from './room';
import { hostOnly, type Seat } from './seats';

/** The member's votes and nominations go with them. */
function unseat(dateId: string, memberId: string): Promise<Room> {
  return changeDate(dateId, async (before) => {
    if (memberIn(before, memberId).readerId === before.hostId) {
      throw new Refusal(409, 'host_stays', 'The host cannot leave. Close or delete the date instead.');
    }
    await db().dateMember.delete({ where: { id: memberId } });
    // A date that had everyone does not go back to waiting for the one who left.
    if (before.members.length === before.expected && before.expected > 2) {
      await db().bookDate.update({ where: { id: before.id }, data: { expected: { decrement: 1 } } });
    }
  });
}

/** Leaving, or being removed by the host. */
export async function removeMember(seat: Seat, memberId: string): Promise<Room> {
  if (memberId !== seat.memberId && !seat.isHost) throw hostOnly();
  return keepDealt(await unseat(seat.dateId, memberId));
}

/**
 * Part of the transaction that deletes a reader, before it locks them: a vote too locks its date first. The dates they
 * host are locked as well, for the cascade. The others are dealt to again at their next vote or reading.
 */
export async function leaveAllDates(readerId: string): Promise<void> {
  await db().$executeRaw`
    SELECT id FROM dates WHERE id IN (SELECT date_id FROM date_members WHERE reader_id = ${readerId})
    ORDER BY id FOR NO KEY UPDATE`;
  const seats = await db().dateMember.findMany({
    where: { readerId, date: { hostId: { not: readerId }, expiresAt: { gt: new Date() } } },
  });
  for (const { dateId, id } of seats) await unseat(dateId, id);
}

export async function setFavourites({ dateId, memberId }: Seat, bookIds: string[]): Promise<Room> {
  const { byId } = await getCatalogue();
  const room = await changeDate(dateId, async (before) => {
    const { favoriteBookIds } = memberIn(before, memberId);
    const unknown = bookIds.find((id) => !byId.has(id) && !favoriteBookIds.includes(id));
    if (unknown)
      throw new Refusal(400, 'unknown_book', `Check favoriteBookIds: there is no book with the id ${unknown}.`);
    await db().dateMember.update({
      where: { id: memberId },
      data: { favoriteBookIds: [...new Set(bookIds)], hand: [] },
    });
  });
  return keepDealt(room);
}
