/** A club as its page shows it, and the host's changes to it as a whole. */
import type { ClubBookView, ClubChange, ClubView } from '@/contracts/clubs';
import { changeClub } from '@/server/features/dates/change';
import { dealOpenDates } from '@/server/features/dates/dealing';
import { withGuestCover } from '@/server/features/dates/present';
import { hasClosed } from '@/server/features/dates/reading';
import { unknownClub, type Membership } from '@/server/features/dates/seats';
import { siftGroupRules } from '@/server/features/dates/stored-rules';
import { db } from '@/server/platform/db/client';
import { clubBooks, type ChosenBook } from './books';

function presentBook(code: string, chosen: ChosenBook): ClubBookView {
  const { id, book, chosenAt, dateId, meetingAt, meetingPlace, ratings } = chosen;
  return {
    id,
    book: withGuestCover(`/api/clubs/${code}`, book.id, book),
    chosenAt: chosenAt?.toISOString() ?? null,
    hasDate: dateId !== null,
    meeting: meetingAt && { at: meetingAt.toISOString(), place: meetingPlace },
    ratings: ratings.map(({ clubMemberId, stars }) => ({ memberId: clubMemberId, stars })),
    mean: ratings.length > 0 ? ratings.reduce((sum, { stars }) => sum + stars, 0) / ratings.length : null,
  };
}

export async function readClub(member: Membership): Promise<ClubView> {
  const { clubId, clubMemberId } = member;
  const club = await db().club.findUnique({
    where: { id: clubId },
    include: {
      members: { where: { isFormer: false }, orderBy: { sequence: 'asc' } },
      dates: { orderBy: { number: 'desc' }, include: { winner: true, members: { where: { clubMemberId } } } },
    },
  });
  const members = (club?.members ?? []).map(({ id, name, readerId }) => ({
    id,
    name,
    isHost: readerId === club?.hostId,
    isGuest: readerId === null,
  }));
  const me = members.find(({ id }) => id === clubMemberId);
  if (!club || !me) throw unknownClub();

  const { code, name, matchPercent, allowRereads, allowJoining } = club;
  return {
    ...{ code, name, matchPercent, allowRereads, allowJoining, me, members },
    rules: siftGroupRules('clubs', clubId, club.rules).value,
    books: (await clubBooks(member)).map((chosen) => presentBook(code, chosen)),
    dates: club.dates.map((date) => ({
      code: date.code,
      startedAt: date.createdAt.toISOString(),
      customPrompt: date.customPrompt,
      deadline: date.deadline?.toISOString() ?? null,
      isClosed: hasClosed(date),
      clubBookId: date.winner?.id ?? null,
      hasSeat: date.members.length > 0,
    })),
  };
}

/** They hold for the latest date too, unless it has its winner. */
export async function changeTerms({ clubId }: Membership, data: ClubChange): Promise<void> {
  await changeClub(clubId, async () => {
    const latest = await db().bookDate.findFirst({ where: { clubId }, orderBy: { number: 'desc' } });
    if (!latest) throw unknownClub();
    await db().bookDate.updateMany({ where: { id: latest.id, winner: null }, data });
    await db().club.update({ where: { id: clubId }, data });
  });
  await dealOpenDates(clubId);
}

export async function deleteClub({ clubId }: Membership): Promise<void> {
  await changeClub(clubId, () => db().club.deleteMany({ where: { id: clubId } }));
}
