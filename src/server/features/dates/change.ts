import { namedQueue } from '@/server/platform/config/named-queue';
import { db, inTransaction, transaction } from '@/server/platform/db/client';
import { pollSoon } from './live/hub';
import { readRoom, type Room } from './room';
import { talliesOf } from './tally';

const IDLE_DAYS = 30;
/** A club comes back to a decided date only once it has read the book. */
const DECIDED_DAYS = 365;

/** It may resolve to the room as it left it, which spares reading it again. */
type Work = (room: Room) => Promise<Room | void>;

/**
 * Every write to a date goes through here. Writers queue on the date's row, so two last votes make one match,
 * and revisions commit in order. Resolves to the room as the change left it, matches settled.
 */
export async function changeDate(dateId: string, work: Work): Promise<Room> {
  // An open transaction must not wait behind changes that are waiting for it. The poller finds its commit.
  if (inTransaction()) return applyChange(dateId, work);
  // They queue in the process first, or a busy date's waiting votes would hold every database connection.
  const room = await namedQueue(`change date ${dateId}`).add(() => transaction(() => applyChange(dateId, work)));
  pollSoon();
  return room;
}

async function applyChange(dateId: string, work: Work): Promise<Room> {
  await db().$executeRaw`UPDATE dates SET revision = revision + 1 WHERE id = ${dateId}`;
  const room = (await work(await readRoom(dateId))) ?? (await readRoom(dateId));
  await settleMatches(room);
  await putOffExpiry(room);
  return room;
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
    UPDATE dates SET expires_at = least(greatest(now(), deadline) + make_interval(days => ${days}), '9999-12-31Z') WHERE id = ${id}`;
}
