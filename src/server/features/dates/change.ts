import { namedQueue } from '@/server/platform/config/named-queue';
import { db, inTransaction, transaction } from '@/server/platform/db/client';
import { pollSoon } from './live/hub';
import { findRoom, isDecided, readRoom, type Room } from './room';
import { talliesOf } from './tally';

const IDLE_DAYS = 30;
/** A club comes back only once it has read its book. */
const DECIDED_DAYS = 365;

/** It may resolve to the room as it left it, which spares reading it again. */
type Work = (room: Room) => Promise<Room | void>;

async function inTurn<Result>(queue: string, change: () => Promise<Result>): Promise<Result> {
  // An open transaction must not wait behind changes that are waiting for it. The poller finds its commit.
  if (inTransaction()) return change();
  // They queue in the process first, or a busy date's waiting votes would hold every database connection.
  const result = await namedQueue(queue).add(() => transaction(change));
  pollSoon();
  return result;
}

/**
 * Every write to one date goes through here. Writers queue on the date's row, so two last votes make one match,
 * and revisions commit in order. Resolves to the room as the change left it, matches settled.
 */
export function changeDate(dateId: string, work: Work): Promise<Room> {
  return inTurn(`change date ${dateId}`, async () => {
    await db().$executeRaw`UPDATE dates SET revision = revision + 1 WHERE id = ${dateId}`;
    const room = await settle((await work(await readRoom(dateId))) ?? (await readRoom(dateId)));
    await putOffExpiry(room.clubId);
    return room;
  });
}

/** For a write that any of a club's dates may show. It locks them all, and every page that is open hears of it. */
export function changeClub<Result>(clubId: string, work: () => Promise<Result>): Promise<Result> {
  return inTurn(`change club ${clubId}`, async () => {
    await db().$executeRaw`SELECT FROM dates WHERE club_id = ${clubId} ORDER BY id FOR NO KEY UPDATE`;
    const result = await work();
    await db().bookDate.updateMany({ where: { clubId }, data: { revision: { increment: 1 } } });
    for (const { id } of await db().bookDate.findMany({ where: { clubId, winner: null }, select: { id: true } })) {
      const room = await findRoom(id);
      if (room) await settle(room);
    }
    await putOffExpiry(clubId);
    return result;
  });
}

/** A decided date's matches are history, which a later departure does not rewrite. */
async function settle(room: Room): Promise<Room> {
  if (isDecided(room)) return room;
  if (!room.isClosed && room.lateMoves.length > 0) room = await countLateMoves(room.id);
  await settleMatches(room);
  return room;
}

async function countLateMoves(dateId: string): Promise<Room> {
  await db().$executeRaw`
    UPDATE date_votes SET late = NULL, undone_at = coalesce(undone_at, CASE WHEN late = 'undo' THEN now() END)
    WHERE late IS NOT NULL AND member_id IN (SELECT id FROM date_members WHERE date_id = ${dateId})`;
  // They may be on cards that have since been replaced, which a new deal takes back.
  await db().bookDate.update({ where: { id: dateId }, data: { dealtFor: null } });
  return readRoom(dateId);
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

async function putOffExpiry(clubId: string): Promise<void> {
  await db().$executeRaw`
    UPDATE clubs SET expires_at = least('9999-12-31Z',
      greatest(now(), (SELECT max(deadline) FROM dates WHERE club_id = clubs.id)) + make_interval(days =>
        CASE WHEN EXISTS (SELECT FROM club_books WHERE club_id = clubs.id) THEN ${DECIDED_DAYS}::int ELSE ${IDLE_DAYS}::int END))
    WHERE id = ${clubId}`;
}
