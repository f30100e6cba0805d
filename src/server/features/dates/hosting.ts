/** A date's life, which is in its host's hands: starting, changing, deciding, and starting the next. */
import { randomBytes } from 'node:crypto';
import type { Reader } from '@/contracts/accounts';
import type { DateChange, NewDate } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { suitsAge } from '@/contracts/suitability';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { shelve } from '@/server/core/shelves/write';
import { bookIn } from '@/server/features/deck/present';
import { db } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { changeDate } from './change';
import { keepDealt } from './dealing';
import { pollSoon } from './live/hub';
import { booksIn, cardIn, type Room } from './room';
import type { Seat } from './seats';

const STARTS = { max: 100, minutes: 60 };
const YEAR_MS = 366 * 24 * 60 * 60 * 1000;

function newCode(): string {
  return randomBytes(16).toString('hex');
}

function checkDeadline(deadline: string | null | undefined): void {
  const wait = deadline ? Date.parse(deadline) - Date.now() : 1;
  if (wait <= 0 || wait > YEAR_MS) {
    throw new Refusal(400, 'invalid_input', 'Check deadline: choose a time in the future, within a year.');
  }
}

async function dealFirstCards(dateId: string): Promise<Room> {
  return keepDealt(await changeDate(dateId, () => Promise.resolve()));
}

export async function startDate(host: Reader, settings: NewDate): Promise<Room> {
  checkDeadline(settings.deadline);
  await limitAttempts({ key: `start-date:${host.id}`, ...STARTS });
  const { id } = await db().bookDate.create({
    data: {
      ...settings,
      name: settings.name ?? 'Book date',
      code: newCode(),
      hostId: host.id,
      members: { create: { readerId: host.id, name: host.name } },
    },
  });
  return dealFirstCards(id);
}

export async function changeSettings({ dateId }: Seat, change: DateChange): Promise<Room> {
  checkDeadline(change.deadline);
  const room = await changeDate(dateId, async (before) => {
    if (before.cards.some(({ isWinner }) => isWinner)) {
      throw new Refusal(409, 'date_decided', 'This book date has its winner. Start the next one instead.');
    }
    // Reopening lifts a deadline that has passed, which would close the date again at once.
    const isOverdue = before.deadline !== null && before.deadline <= new Date();
    const data = { ...(change.closed === false && isOverdue && { deadline: null }), ...change };
    await db().bookDate.update({ where: { id: dateId }, data });
  });
  return keepDealt(room);
}

/** Closes the date, and puts the book on the want-to-read shelf of each member who is a reader, and old enough. */
export async function pickWinner({ dateId }: Seat, cardId: string): Promise<Room> {
  const catalogue = await getCatalogue();
  return changeDate(dateId, async (room) => {
    const card = cardIn(room, cardId);
    if (card.isWinner) return;
    if (room.cards.some(({ isWinner }) => isWinner)) {
      throw new Refusal(409, 'date_decided', 'This book date already has its winner.');
    }
    await db().dateCard.update({ where: { id: cardId }, data: { isWinner: true } });
    await db().bookDate.update({ where: { id: dateId }, data: { closed: true } });
    // In a fixed order, so that two dates with readers in common cannot deadlock.
    const readerIds = room.members
      .flatMap(({ readerId, fixedAge }) => (suitsAge(card, fixedAge) && readerId) || [])
      .sort();
    const book = bookIn(await booksIn(room, catalogue), card.bookId);
    for (const readerId of readerIds) {
      await lockReader(readerId);
      await shelve(readerId, book, { kind: 'want' });
    }
  });
}

/** Seats the same members, guests with the tokens they hold, under the same rules. Asking again gives the same date. */
export async function startNextDate({ dateId }: Seat): Promise<Room> {
  const { nextCode } = await changeDate(dateId, async (room) => {
    if (room.nextCode) return;
    if (!room.isClosed) throw new Refusal(409, 'date_open', 'Close this book date, or pick its winner, first.');
    await limitAttempts({ key: `start-date:${room.hostId}`, ...STARTS });
    const { clubId, hostId, name, rules, matchPercent, allowRereads, allowJoining } = room;
    const members = await db().dateMember.findMany({
      where: { dateId },
      orderBy: { sequence: 'asc' },
      select: { readerId: true, tokenHash: true, name: true, favoriteBookIds: true },
    });
    await db().bookDate.create({
      data: {
        ...{ clubId, hostId, name, rules, matchPercent, allowRereads, allowJoining },
        code: newCode(),
        number: room.number + 1,
        expected: Math.max(members.length, Math.min(2, room.expected)),
        pastWinnerIds: [
          ...room.pastWinnerIds,
          ...room.cards.flatMap(({ bookId, isWinner }) => (isWinner ? bookId : [])),
        ],
        members: { createMany: { data: members } },
      },
    });
  });
  return dealFirstCards((await db().bookDate.findUniqueOrThrow({ where: { code: nextCode! } })).id);
}

export async function deleteDate({ dateId }: Seat): Promise<void> {
  await db().bookDate.deleteMany({ where: { id: dateId } });
  pollSoon();
}
