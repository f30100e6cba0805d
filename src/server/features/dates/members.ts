import { Refusal } from '@/contracts/errors';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { changeClub, changeDate } from './change';
import { dealOpenDates, keepDealt } from './dealing';
import { memberIn, readRoom, type Room } from './room';
import { hostOnly, unknownMember, type Membership, type Seat } from './seats';

/** A date that had everyone does not go back to waiting for the one who goes. */
export async function stopExpecting(clubMemberId: string, fromNumber = 1): Promise<void> {
  await db().$executeRaw`
    UPDATE dates SET expected = expected - 1
    WHERE id IN (SELECT date_id FROM date_members WHERE club_member_id = ${clubMemberId}) AND number >= ${fromNumber}
      AND expected > 2 AND expected = (SELECT count(*) FROM date_members WHERE date_id = dates.id)`;
}

/** Their seats, votes, nominations and stars go with them. */
function removeFromClub(clubId: string, id: string): Promise<void> {
  return changeClub(clubId, async () => {
    const member = await db().clubMember.findFirst({ where: { id, clubId }, include: { club: true } });
    if (!member) throw unknownMember();
    if (member.readerId === member.club.hostId) {
      throw new Refusal(409, 'host_stays', 'The host cannot leave. Close or delete the date instead.');
    }
    await stopExpecting(id);
    await db().clubMember.delete({ where: { id } });
  });
}

/** Leaving, or being removed by the host. */
export async function removeClubMember(caller: Membership, clubMemberId: string): Promise<void> {
  if (clubMemberId !== caller.clubMemberId && !caller.isHost) throw hostOnly();
  await removeFromClub(caller.clubId, clubMemberId);
  await dealOpenDates(caller.clubId);
}

/** The same, by their seat in one date. */
export async function removeMember(seat: Seat, memberId: string): Promise<Room> {
  if (memberId !== seat.memberId && !seat.isHost) throw hostOnly();
  await removeClubMember(seat, memberIn(await readRoom(seat.dateId), memberId).clubMemberId);
  return readRoom(seat.dateId);
}

/**
 * Part of the transaction that deletes a reader, before it locks them: a vote too locks its date first. The clubs they
 * host are locked as well, for the cascade. The others are dealt to again at their next vote or reading.
 */
export async function leaveAllClubs(readerId: string): Promise<void> {
  await db().$executeRaw`
    SELECT id FROM dates WHERE club_id IN (SELECT club_id FROM club_members WHERE reader_id = ${readerId})
    ORDER BY id FOR NO KEY UPDATE`;
  const memberships = await db().clubMember.findMany({
    where: { readerId, club: { hostId: { not: readerId }, expiresAt: { gt: new Date() } } },
  });
  for (const { clubId, id } of memberships) await removeFromClub(clubId, id);
}

export async function setFavourites({ dateId, memberId, clubMemberId }: Seat, bookIds: string[]): Promise<Room> {
  const { byId } = await getCatalogue();
  const room = await changeDate(dateId, async (before) => {
    const { favoriteBookIds } = memberIn(before, memberId);
    const unknown = bookIds.find((id) => !byId.has(id) && !favoriteBookIds.includes(id));
    if (unknown)
      throw new Refusal(400, 'unknown_book', `Check favoriteBookIds: there is no book with the id ${unknown}.`);
    await db().clubMember.update({ where: { id: clubMemberId }, data: { favoriteBookIds: [...new Set(bookIds)] } });
    await db().dateMember.update({ where: { id: memberId }, data: { hand: [] } });
  });
  return keepDealt(room);
}
