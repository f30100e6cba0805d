import { db, transaction } from '../db/client';
import { pollSoon } from './live/hub';
import { readRoom, unknownDate, type Room } from './room';
import { talliesOf } from './tally';

const IDLE_DAYS = 30;
/** A club comes back to a decided date only once it has read the book. */
const DECIDED_DAYS = 365;

/**
 * Every write to a date goes through here. Writers queue on the date's row, so two last votes make one match,
 * and revisions commit in order. Resolves to the room as the change left it, matches settled.
 */
export async function changeDate(dateId: string, work: (room: Room) => Promise<unknown>): Promise<Room> {
  const after = await transaction(async () => {
    const locked = await db().$executeRaw`UPDATE dates SET revision = revision + 1 WHERE id = ${dateId}`;
    if (locked === 0) throw unknownDate();
    await work(await readRoom(dateId));
    const room = await readRoom(dateId);
    await settleMatches(room);
    await putOffExpiry(room);
    return room;
  });
  pollSoon();
  return after;
}

/** Stores the matches that the votes now make or unmake, in the database and in `room`. */
async function settleMatches(room: Room): Promise<void> {
  for (const { card, isMatch } of talliesOf(room)) {
    if (isMatch === (card.matchedAt !== null)) continue;
    const matchedAt = isMatch ? new Date() : null;
    card.matchedAt = matchedAt?.getTime() ?? null;
    card.matchedAmong = isMatch ? room.members.map(({ id }) => id) : [];
    await db().dateCard.update({ where: { id: card.id }, data: { matchedAt, matchedAmong: card.matchedAmong } });
  }
}

async function putOffExpiry({ id, cards, pastWinnerIds }: Room): Promise<void> {
  const days = pastWinnerIds.length > 0 || cards.some(({ isWinner }) => isWinner) ? DECIDED_DAYS : IDLE_DAYS;
  await db().$executeRaw`
    UPDATE dates SET expires_at = greatest(now(), deadline) + make_interval(days => ${days}) WHERE id = ${id}`;
}
