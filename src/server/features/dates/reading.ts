import type { DateSummary } from '@/contracts/dates';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { fixedAgeOf } from '@/server/core/reader/age';
import { db } from '@/server/platform/db/client';
import { keepDealt } from './dealing';
import { readRoom, type Room } from './room';
import type { Seat } from './seats';

const MOST_LISTED = 100;

/** The room with its deck up to date: a member's shelves may have changed since anyone last looked. */
export async function openRoom({ dateId }: Seat): Promise<Room> {
  return keepDealt(await readRoom(dateId));
}

/** The dates that a reader is in, newest first. */
export async function listDates(readerId: string): Promise<DateSummary[]> {
  const now = new Date();
  const age = await fixedAgeOf(readerId);
  const dates = await db().bookDate.findMany({
    where: { members: { some: { readerId } }, expiresAt: { gt: now } },
    orderBy: { createdAt: 'desc' },
    take: MOST_LISTED,
    include: {
      members: { select: { name: true }, orderBy: { sequence: 'asc' } },
      cards: { where: { OR: [{ isWinner: true }, { matchedAt: { not: null } }] }, orderBy: { matchedAt: 'asc' } },
    },
  });
  const bookIds = dates.flatMap(({ cards }) => cards.map(({ bookId }) => bookId));
  const { byId } = await withOwnBooks(await getCatalogue(), bookIds);
  return dates.map(({ code, name, closed, deadline, members, cards }) => {
    const booksOf = (rows: typeof cards): DateSummary['matches'] =>
      rows
        .flatMap(({ bookId }) => byId.get(bookId) ?? [])
        .filter((book) => suitsAge(book, age))
        .map(toBook);
    return {
      code,
      name,
      isClosed: closed || (deadline !== null && deadline <= now),
      deadline: deadline?.toISOString() ?? null,
      memberNames: members.map((member) => member.name),
      matches: booksOf(cards.filter(({ matchedAt }) => matchedAt)),
      winner: booksOf(cards.filter(({ isWinner }) => isWinner))[0] ?? null,
    };
  });
}
