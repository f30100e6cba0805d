/** A date's life, which is in its host's hands: starting, changing, deciding, and starting the next. */
import { randomBytes } from 'node:crypto';
import type { Reader } from '@/contracts/accounts';
import type { ClubTerms, DateChange, NewDate } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { suitsAge } from '@/contracts/suitability';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { shelve } from '@/server/core/shelves/write';
import { bookIn } from '@/server/features/deck/present';
import { db, transaction } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { changeClub, changeDate } from './change';
import { dealOpenDates, keepDealt } from './dealing';
import { booksIn, cardIn, isDecided, readRoom, refusePastWinner, type Room } from './room';
import type { Seat } from './seats';
import { siftGroupRules } from './stored-rules';

const STARTS = { max: 100, minutes: 60 };
const YEAR_MS = 366 * 24 * 60 * 60 * 1000;

function checkDeadline(deadline: string | null | undefined): void {
  const wait = deadline ? Date.parse(deadline) - Date.now() : 1;
  if (wait <= 0 || wait > YEAR_MS) {
    throw new Refusal(400, 'invalid_input', 'Check deadline: choose a time in the future, within a year.');
  }
}

function clubTermsIn({ name, rules, matchPercent, allowRereads, allowJoining }: NewDate): Partial<ClubTerms> {
  return { name, rules, matchPercent, allowRereads, allowJoining };
}

/** A date on the club's terms, with a seat for each of its members. Resolves to its id. */
async function addDate(clubId: string, number: number, settings: NewDate): Promise<string> {
  const { members, ...club } = await db().club.findUniqueOrThrow({
    where: { id: clubId },
    include: { members: { where: { isFormer: false }, orderBy: { sequence: 'asc' } } },
  });
  const { id } = await db().bookDate.create({
    data: {
      ...clubTermsIn({ ...club, rules: siftGroupRules('clubs', clubId, club.rules).value }),
      ...settings,
      ...{ clubId, number, name: club.name, code: randomBytes(16).toString('hex') },
      expected: Math.max(members.length, settings.expected ?? 2),
      members: { createMany: { data: members.map((member) => ({ clubMemberId: member.id })) } },
    },
  });
  return id;
}

async function dealFirstCards(dateId: string): Promise<Room> {
  return keepDealt(await changeDate(dateId, () => Promise.resolve()));
}

/** Starts a club too, which nobody need notice until it has a book. */
export async function startDate(host: Reader, settings: NewDate): Promise<Room> {
  checkDeadline(settings.deadline);
  await limitAttempts({ key: `start-date:${host.id}`, ...STARTS });
  const dateId = await transaction(async () => {
    const club = await db().club.create({
      data: {
        ...clubTermsIn(settings),
        name: settings.name ?? 'Book date',
        hostId: host.id,
        members: { create: { readerId: host.id, name: host.name } },
      },
    });
    return addDate(club.id, 1, settings);
  });
  return dealFirstCards(dateId);
}

/** A change to the latest date is a change to the club. */
export async function changeSettings({ dateId, clubId }: Seat, change: DateChange): Promise<Room> {
  checkDeadline(change.deadline);
  const room = await changeDate(dateId, async (before) => {
    if (isDecided(before)) {
      throw new Refusal(409, 'date_decided', 'This book date has its winner. Start the next one instead.');
    }
    // Reopening lifts a deadline that has passed, which would close the date again at once.
    const isOverdue = before.deadline !== null && before.deadline <= new Date();
    const data = { ...(change.closed === false && isOverdue && { deadline: null }), ...change };
    await db().bookDate.update({ where: { id: dateId }, data });
    if (!before.nextCode) await db().club.update({ where: { id: clubId }, data: clubTermsIn(change) });
  });
  return keepDealt(room);
}

/** Closes the date, and puts the book on the want-to-read shelf of each member who is a reader, and old enough. */
export async function pickWinner({ dateId, clubId }: Seat, cardId: string): Promise<Room> {
  const catalogue = await getCatalogue();
  await changeClub(clubId, async () => {
    const room = await readRoom(dateId);
    const card = cardIn(room, cardId);
    if (card.isWinner) return;
    if (isDecided(room)) throw new Refusal(409, 'date_decided', 'This book date already has its winner.');
    const book = bookIn(await booksIn(room, catalogue), card.bookId);
    refusePastWinner(room, book);
    await db().dateCard.update({ where: { id: cardId }, data: { isWinner: true } });
    await db().bookDate.update({ where: { id: dateId }, data: { closed: true } });
    await db().clubBook.create({ data: { clubId, dateId, bookId: book.id } });
    // In a fixed order, so that two dates with readers in common cannot deadlock.
    const readerIds = room.members
      .flatMap(({ readerId, fixedAge }) => (suitsAge(card, fixedAge) && readerId) || [])
      .sort();
    for (const readerId of readerIds) {
      await lockReader(readerId);
      await shelve(readerId, book, { kind: 'want' });
    }
  });
  await dealOpenDates(clubId);
  return readRoom(dateId);
}

/** Asking again gives the same date. */
export async function startNextDate({ dateId, clubId }: Seat): Promise<Room> {
  const nextId = await changeClub(clubId, async () => {
    const room = await readRoom(dateId);
    if (room.nextCode) return (await db().bookDate.findUniqueOrThrow({ where: { code: room.nextCode } })).id;
    if (!room.isClosed) throw new Refusal(409, 'date_open', 'Close this book date, or pick its winner, first.');
    await limitAttempts({ key: `start-date:${room.hostId}`, ...STARTS });
    return addDate(clubId, room.number + 1, { expected: Math.min(2, room.expected) });
  });
  return dealFirstCards(nextId);
}

/** Its winner stays among the club's books. The club goes with its last date. */
export function deleteDate({ dateId, clubId }: Seat): Promise<void> {
  return changeClub(clubId, async () => {
    await db().bookDate.deleteMany({ where: { id: dateId } });
    await db().club.deleteMany({ where: { id: clubId, dates: { none: {} } } });
  });
}
