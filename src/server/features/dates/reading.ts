import type { DateSummary } from '@/contracts/dates';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { toBook } from '@/server/core/catalogue/present';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { fixedAgeOf } from '@/server/core/reader/age';
import { db } from '@/server/platform/db/client';
import type { BookDate } from '@/server/platform/db/generated/client';
import { keepDealt } from './dealing';
import { readRoom, type Room } from './room';
import type { Seat } from './seats';

const MOST_LISTED = 100;

/** The room with its deck up to date: a member's shelves may have changed since anyone last looked. */
export async function openRoom({ dateId }: Seat): Promise<Room> {
  return keepDealt(await readRoom(dateId));
}

export function hasClosed({ closed, deadline }: Pick<BookDate, 'closed' | 'deadline'>): boolean {
  return closed || (deadline !== null && deadline <= new Date());
}

/** The dates that a reader is in, newest first. */
export async function listDates(readerId: string): Promise<DateSummary[]> {
  const now = new Date();
  const age = await fixedAgeOf(readerId);
  const dates = await db().bookDate.findMany({
    where: { members: { some: { clubMember: { readerId } } }, club: { expiresAt: { gt: now } } },
    orderBy: { createdAt: 'desc' },
    take: MOST_LISTED,
    include: {
      club: { include: { books: { select: { meetingAt: true }, orderBy: { meetingAt: 'asc' } } } },
      members: { select: { clubMember: { select: { name: true } } }, orderBy: { sequence: 'asc' } },
      cards: { where: { OR: [{ isWinner: true }, { matchedAt: { not: null } }] }, orderBy: { matchedAt: 'asc' } },
    },
  });
  const bookIds = dates.flatMap(({ cards }) => cards.map(({ bookId }) => bookId));
  const { byId } = await withOwnBooks(await getCatalogue(), bookIds);
  return dates.map(({ code, name, closed, deadline, createdAt, club, members, cards }) => {
    const meetingAt =
      club.books.find((book) => book.meetingAt && book.meetingAt > now)?.meetingAt?.toISOString() ?? null;
    const booksOf = (rows: typeof cards): DateSummary['matches'] =>
      rows
        .flatMap(({ bookId }) => byId.get(bookId) ?? [])
        .filter((book) => suitsAge(book, age))
        .map(toBook);
    return {
      code,
      name,
      club: { code: club.code, name: club.name, books: club.books.length, meetingAt },
      startedAt: createdAt.toISOString(),
      isClosed: hasClosed({ closed, deadline }),
      deadline: deadline?.toISOString() ?? null,
      memberNames: members.map(({ clubMember }) => clubMember.name),
      matches: booksOf(cards.filter(({ matchedAt }) => matchedAt)),
      winner: booksOf(cards.filter(({ isWinner }) => isWinner))[0] ?? null,
    };
  });
}
