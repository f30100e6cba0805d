/** A guest's place in a club passes to a reader, with its seats, votes and stars. */
import type { Reader } from '@/contracts/accounts';
import type { Claim } from '@/contracts/clubs';
import { MAX_FAVOURITES } from '@/contracts/preferences';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { fixedAgeOf } from '@/server/core/reader/age';
import { lockReader } from '@/server/core/reader/lock';
import { applyDecision } from '@/server/core/shelves/decisions';
import { shelve } from '@/server/core/shelves/write';
import { changeClub } from '@/server/features/dates/change';
import { dealOpenDates } from '@/server/features/dates/dealing';
import { stopExpecting } from '@/server/features/dates/members';
import { guestCookiesIn, unknownClub } from '@/server/features/dates/seats';
import { bookIn } from '@/server/features/deck/present';
import { hashToken } from '@/server/platform/auth/tokens';
import { db } from '@/server/platform/db/client';
import type { ClubMember } from '@/server/platform/db/generated/client';
import { shelveRated } from './ratings';

/** What would have reached the guest's shelves, had they been a reader all along. */
async function shelveFor(readerId: string, clubMemberId: string, catalogue: Catalogue): Promise<void> {
  const seated = { members: { some: { clubMemberId } } };
  const winners = await db().clubBook.findMany({ where: { date: seated } });
  const known = await db().dateVote.findMany({
    where: { member: { clubMemberId }, markedAsKnown: true, undoneAt: null, OR: [{ late: null }, { late: 'vote' }] },
    include: { card: true },
    orderBy: { sequence: 'asc' },
  });
  const rated = await db().clubRating.findMany({ where: { clubMemberId }, include: { clubBook: true } });
  const named = [...winners, ...known.map(({ card }) => card), ...rated.map(({ clubBook }) => clubBook)];
  const books = await withOwnBooks(
    catalogue,
    named.map(({ bookId }) => bookId),
  );

  const age = await fixedAgeOf(readerId);
  await lockReader(readerId);
  for (const book of winners.map(({ bookId }) => bookIn(books, bookId))) {
    if (suitsAge(book, age)) await shelve(readerId, book, { kind: 'want' });
  }
  for (const { card, ...vote } of known) {
    const { forUndo } = await applyDecision({ ...vote, readerId }, bookIn(books, card.bookId));
    if (forUndo) await db().dateVote.updateMany({ where: { memberId: vote.memberId, id: vote.id }, data: forUndo });
  }
  for (const { clubBook, stars } of rated) await shelveRated(readerId, bookIn(books, clubBook.bookId), stars);
}

/** Where both have voted on a card, the reader's vote stands. */
async function mergeSeats(guestSeat: string, ownSeat: string, dateId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE date_votes vote SET member_id = ${ownSeat} WHERE member_id = ${guestSeat} AND undone_at IS NULL AND NOT EXISTS (
      SELECT FROM date_votes WHERE member_id = ${ownSeat} AND (id = vote.id OR (card_id = vote.card_id AND undone_at IS NULL)))`;
  await db().dateCard.updateMany({ where: { nominatedById: guestSeat }, data: { nominatedById: ownSeat } });
  await db().$executeRaw`
    UPDATE date_cards SET matched_among = array_replace(matched_among, ${guestSeat}, ${ownSeat})
    WHERE date_id = ${dateId} AND NOT ${ownSeat} = ANY(matched_among)`;
}

async function mergeMembers(guest: ClubMember, own: ClubMember): Promise<void> {
  const seats = await db().dateMember.findMany({ where: { clubMemberId: { in: [guest.id, own.id] } } });
  for (const { id, dateId } of seats.filter(({ clubMemberId }) => clubMemberId === guest.id)) {
    const ownSeat = seats.find((seat) => seat.dateId === dateId && seat.clubMemberId === own.id);
    if (ownSeat) await mergeSeats(id, ownSeat.id, dateId);
    else await db().dateMember.update({ where: { id }, data: { clubMemberId: own.id } });
  }
  await db().clubRating.updateMany({
    where: { clubMemberId: guest.id, clubBook: { ratings: { none: { clubMemberId: own.id } } } },
    data: { clubMemberId: own.id },
  });
  const favoriteBookIds = [...new Set([...own.favoriteBookIds, ...guest.favoriteBookIds])].slice(0, MAX_FAVOURITES);
  const isFormer = own.isFormer && guest.isFormer;
  await db().clubMember.update({ where: { id: own.id }, data: { favoriteBookIds, isFormer } });
  // The host told the first date how many people there are. Later ones counted this person twice.
  await stopExpecting(guest.id, 2);
  await db().clubMember.delete({ where: { id: guest.id } });
}

/** Call it inside `changeClub`. The guest's token stops working. */
export async function passToReader(guest: ClubMember, readerId: string, catalogue: Catalogue): Promise<void> {
  await shelveFor(readerId, guest.id, catalogue);
  const own = await db().clubMember.findFirst({ where: { clubId: guest.clubId, readerId } });
  if (own) await mergeMembers(guest, own);
  else await db().clubMember.update({ where: { id: guest.id }, data: { readerId, tokenHash: null } });
}

/** Claiming again succeeds too. */
export async function claimPlace(readerId: string, code: string, tokens: string[]): Promise<void> {
  const tokenHash = { in: tokens.map(hashToken) };
  const club = await db().club.findFirst({
    where: { code, expiresAt: { gt: new Date() }, members: { some: { OR: [{ tokenHash }, { readerId }] } } },
  });
  if (!club) throw unknownClub();
  const catalogue = await getCatalogue();
  await changeClub(club.id, async () => {
    for (const guest of await db().clubMember.findMany({ where: { clubId: club.id, tokenHash } }))
      await passToReader(guest, readerId, catalogue);
  });
  await dealOpenDates(club.id);
}

/** They are offered and never taken unasked, since the guest may be someone else who shares the browser. */
export async function claimsFor(reader: Reader | null, headers: Headers): Promise<Claim[]> {
  const tokens = guestCookiesIn(headers);
  if (!reader || tokens.length === 0) return [];
  const guests = await db().clubMember.findMany({
    where: { tokenHash: { in: tokens.map(hashToken) }, club: { expiresAt: { gt: new Date() } } },
    include: { club: { include: { members: { where: { readerId: reader.id } } } } },
    orderBy: { sequence: 'asc' },
  });
  return guests.map(({ name, club }) => ({
    clubCode: club.code,
    clubName: club.name,
    guestName: name,
    readerName: reader.name,
    isMember: club.members.length > 0,
  }));
}
