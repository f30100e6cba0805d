import { createHash } from 'node:crypto';
import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { dealForGroup, groupDealableTest, type DealtBook } from '@/engine';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { getRecommender } from '@/server/core/recommender/current';
import { lookUpSoon } from '@/server/core/sources/openlibrary/upcoming';
import { namedQueue } from '@/server/platform/config/named-queue';
import { db } from '@/server/platform/db/client';
import { changeDate } from './change';
import { readRoom, votesOf, type Room, type RoomCard } from './room';
import { playOrder, talliesOf } from './tally';
import { historyOf, lessonsOf, overlay, tasteOf } from './tastes';

const BATCH_SIZE = 20;
/** More than fit on a screen, so that the next batch is there before it is needed. */
const RUNNING_LOW = 5;
const MOST_CARDS = 300;
const MOST_ATTEMPTS = 3;

/** A guest with no favourites is left out: the deck is already dealt for one such seat, and their arrival keeps it. */
function digestOf(room: Room, catalogue: Catalogue): string {
  const tastes = room.members.flatMap(({ historyStamp, favoriteBookIds }) =>
    historyStamp || favoriteBookIds.length > 0 ? [[historyStamp, favoriteBookIds]] : [],
  );
  const hasBlankSeat = tastes.length < Math.max(room.members.length, room.expected);
  const basis = [tastes, hasBlankSeat, room.rules, room.allowRereads, catalogue.books.length];
  return createHash('sha256').update(JSON.stringify(basis)).digest('hex');
}

function isRunningLow(room: Room): boolean {
  if (room.exhausted) return false;
  const inPlay = new Set(playOrder(talliesOf(room)));
  const swipedInPlay = (id: string): number => votesOf(room, id).filter(({ cardId }) => inPlay.has(cardId)).length;
  return room.members.some(({ id }) => inPlay.size - swipedInPlay(id) <= RUNNING_LOW);
}

interface Deal {
  kept: RoomCard[];
  picks: DealtBook[];
  exhausted: boolean;
}

/** `isStale` replaces the cards that nobody has voted on or holds, and drops any that are now ruled out. */
async function planDeal(room: Room, catalogue: Catalogue, isStale: boolean): Promise<Deal> {
  const recommender = await getRecommender();
  const members: HistoryItem[][] = [];
  const ownRules: Rules[] = [];
  for (const member of room.members) {
    const taste = await tasteOf(member);
    members.push(historyOf(member, taste, catalogue));
    if (taste) ownRules.push(taste.preferences.rules);
  }
  while (members.length < room.expected) members.push([]);
  const group = { members, ownRules, rules: room.rules, allowRereads: room.allowRereads, excluded: room.pastWinnerIds };

  let kept = room.cards.filter(({ dealt }) => dealt);
  if (isStale) {
    const seen = new Set([...room.votes.map(({ cardId }) => cardId), ...room.members.flatMap(({ hand }) => hand)]);
    const isDealable = groupDealableTest(recommender, group);
    kept = room.cards.filter(({ id, bookId, reason }) => reason !== null && seen.has(id) && isDealable(bookId));
  }
  const replaced = Math.max(BATCH_SIZE, room.cards.filter(({ dealt }) => dealt).length) - kept.length;
  const count = Math.min(isStale ? Math.max(0, replaced) : BATCH_SIZE, Math.max(0, MOST_CARDS - kept.length));

  const { picks } = dealForGroup(recommender, {
    ...group,
    members: members.map((history, seat) => overlay(history, lessonsOf(room, room.members[seat]?.id, catalogue))),
    placed: kept.map(({ bookId }) => bookId),
    count,
    seed: room.id,
    now: Date.now(),
  });
  return { kept, picks, exhausted: picks.length < count || kept.length + picks.length >= MOST_CARDS };
}

async function saveDeal(dateId: string, { kept, picks, exhausted }: Deal, dealtFor: string): Promise<void> {
  const rows = [...kept, ...picks].map(({ bookId, reason, ruleHits }, position) => ({
    bookId,
    reason,
    ruleHits,
    position,
  }));
  await db().dateCard.updateMany({ where: { dateId, dealt: true }, data: { dealt: false } });
  await db().$executeRaw`
    INSERT INTO date_cards (date_id, book_id, position, dealt, reason, rule_hits)
    SELECT ${dateId}, "bookId", position, true, reason, "ruleHits"
    FROM jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) AS card ("bookId" text, position int, reason text, "ruleHits" jsonb)
    JOIN books ON books.id = "bookId"
    ON CONFLICT (date_id, book_id) DO UPDATE
      SET position = excluded.position, dealt = true, reason = excluded.reason, rule_hits = excluded.rule_hits`;
  await db().bookDate.update({ where: { id: dateId }, data: { dealtFor, exhausted } });
}

/** Most votes leave a plan good, or a busy room could never be dealt to. */
function isOvertaken(plannedFor: Room, latest: Room, { kept, picks }: Deal): boolean {
  const deckOf = (room: Room): string => [room.dealtFor, room.cards.filter(({ dealt }) => dealt).length].join();
  const planned = new Set([...kept, ...picks].map(({ bookId }) => bookId));
  const votesOnDropped = (room: Room): number => {
    const dropped = new Set(room.cards.flatMap(({ id, bookId }) => (planned.has(bookId) ? [] : id)));
    return room.votes.filter(({ cardId }) => dropped.has(cardId)).length;
  };
  return deckOf(latest) !== deckOf(plannedFor) || votesOnDropped(latest) > votesOnDropped(plannedFor);
}

function needsDealing(room: Room, catalogue: Catalogue): boolean {
  return !room.isClosed && !room.shortlistOnly && (digestOf(room, catalogue) !== room.dealtFor || isRunningLow(room));
}

/** The engine runs outside the transaction, so a plan that another process has overtaken is made again. */
async function dealUntilCurrent(dateId: string): Promise<Room> {
  const catalogue = await getCatalogue();
  let room = await readRoom(dateId);
  for (let attempt = 0; attempt < MOST_ATTEMPTS && needsDealing(room, catalogue); attempt++) {
    const plannedFor = room;
    const digest = digestOf(room, catalogue);
    const deal = await planDeal(room, catalogue, digest !== room.dealtFor);
    room = await changeDate(dateId, async (latest) => {
      if (!isOvertaken(plannedFor, latest, deal)) await saveDeal(dateId, deal, digest);
    });
  }
  return room;
}

/** Brings the deck up to date with the members and the rules, and tops it up. */
export async function keepDealt(room: Room, catalogue?: Catalogue): Promise<Room> {
  catalogue ??= await getCatalogue();
  if (needsDealing(room, catalogue))
    room = await namedQueue(`deal date ${room.id}`).add(() => dealUntilCurrent(room.id));
  const voted = new Set(room.votes.map(({ cardId }) => cardId));
  const unseen = room.cards.flatMap(({ id, bookId, dealt }) => (dealt && !voted.has(id) ? bookId : []));
  await lookUpSoon(`date ${room.id}`, unseen, catalogue);
  return room;
}

/** Brings a reader's dates up to date for everyone who has them open. */
export async function refreshDatesOf(readerId: string): Promise<void> {
  const where = { members: { some: { readerId } }, expiresAt: { gt: new Date() } };
  for (const { id } of await db().bookDate.findMany({ where, select: { id: true } }))
    await keepDealt(await changeDate(id, () => Promise.resolve()));
}
