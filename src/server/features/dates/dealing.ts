import { createHash } from 'node:crypto';
import type { Objection } from '@/contracts/date-terms';
import type { HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { dealForGroup, groupObjections, type DealtBook } from '@/engine';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { getRecommender, readyForWishes } from '@/server/core/recommender/current';
import { lookUpSoon } from '@/server/core/sources/openlibrary/upcoming';
import { namedQueue } from '@/server/platform/config/named-queue';
import { db } from '@/server/platform/db/client';
import { changeDate } from './change';
import { pastOf, type Past } from './past';
import { findRoom, readRoom, votesOf, type Room, type RoomCard } from './room';
import { playOrder, talliesOf } from './tally';
import { historyOf, itemsFrom, lessonsIn, overlay, tasteOf } from './tastes';

const BATCH_SIZE = 20;
/** More than fit on a screen, so that the next batch is there before it is needed. */
const RUNNING_LOW = 5;
const MOST_CARDS = 300;
const MOST_ATTEMPTS = 3;

const digest = (basis: unknown[]): string => createHash('sha256').update(JSON.stringify(basis)).digest('hex');

function digestOfChoices({ rules, allowRereads, customPrompt, nearMisses }: Room): string {
  return digest([rules, allowRereads, customPrompt, nearMisses]);
}

/** A guest with no favourites is left out: the deck is already dealt for such a seat, and their arrival keeps it. */
function digestOf(room: Room, catalogue: Catalogue): string {
  const tastes = room.members.flatMap(({ historyStamp, favoriteBookIds }) =>
    historyStamp || favoriteBookIds.length > 0 ? [[historyStamp, favoriteBookIds]] : [],
  );
  const seats = Math.max(room.members.length, room.expected);
  const past = [room.winnerIds, room.pastRevision];
  return digest([tastes, seats, digestOfChoices(room), past, catalogue.books.length]);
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
  /** The cards that somebody has seen and that can no longer be dealt. */
  objections: { id: string; objection: Objection }[];
  exhausted: boolean;
}

/** The host has changed the theme or the rules since the last deal. */
const hasNewChoices = (room: Room): boolean => room.dealtUnder !== null && room.dealtUnder !== digestOfChoices(room);

/** Each member's shelves say more than their old votes do. A seat that is still empty has no history. */
async function membersOf(
  room: Room,
  past: Past,
  catalogue: Catalogue,
): Promise<{ members: HistoryItem[][]; ownRules: Rules[] }> {
  const members: HistoryItem[][] = [];
  const ownRules: Rules[] = [];
  for (const member of room.members) {
    const taste = await tasteOf(member);
    const learned = itemsFrom(past.lessons.get(member.clubMemberId) ?? [], catalogue);
    members.push(overlay(learned, historyOf(member, taste, catalogue)));
    if (taste) ownRules.push(taste.preferences.rules);
  }
  while (members.length < room.expected) members.push([]);
  return { members, ownRules };
}

/** `isStale` replaces the cards that nobody has voted on or holds, and drops any that are now ruled out. */
async function planDeal(room: Room, catalogue: Catalogue, isStale: boolean): Promise<Deal> {
  const recommender = await getRecommender();
  if (room.customPrompt) await readyForWishes(recommender);
  const past = await pastOf(room);
  const group = {
    ...(await membersOf(room, past, catalogue)),
    rules: room.rules,
    allowRereads: room.allowRereads,
    past,
  };

  const inDeck = room.cards.filter(({ dealt }) => dealt);
  let kept = inDeck;
  let objections: Deal['objections'] = [];
  if (isStale) {
    const held = hasNewChoices(room) ? [] : room.members.flatMap(({ hand }) => hand);
    const seenIds = new Set([...room.votes.map(({ cardId }) => cardId), ...held]);
    const seen = room.cards.filter(({ id, reason }) => reason !== null && seenIds.has(id));
    const objectionTo = groupObjections(recommender, group);
    kept = seen.filter(({ bookId }) => !objectionTo(bookId));
    objections = seen.flatMap(({ id, bookId }) => {
      const objection = objectionTo(bookId);
      return objection ? { id, objection } : [];
    });
  }
  const replaced = Math.max(0, Math.max(BATCH_SIZE, inDeck.length) - kept.length);
  const wanted = isStale && !hasNewChoices(room) ? replaced : BATCH_SIZE;
  const count = Math.min(wanted, Math.max(0, MOST_CARDS - kept.length));

  const votesAt = (seat: number): HistoryItem[] => itemsFrom(lessonsIn(room, room.members[seat]?.id), catalogue);
  const { picks, reasonFor } = dealForGroup(recommender, {
    ...group,
    members: group.members.map((history, seat) => overlay(history, votesAt(seat))),
    theme: room.customPrompt,
    placed: kept.map(({ bookId }) => bookId),
    count,
    seed: room.id,
    now: Date.now(),
  });
  // A reason speaks of the theme and the members, which may have changed.
  const isWildcard = ({ ruleHits }: RoomCard): boolean => ruleHits.some(({ rule }) => rule === 'wildcard');
  if (isStale) kept = kept.map((card) => (isWildcard(card) ? card : { ...card, reason: reasonFor(card.bookId) }));
  return { kept, picks, objections, exhausted: picks.length < count || kept.length + picks.length >= MOST_CARDS };
}

async function saveDeal(room: Room, { kept, picks, objections, exhausted }: Deal, dealtFor: string): Promise<void> {
  const dateId = room.id;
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
      SET position = excluded.position, dealt = true, reason = excluded.reason, rule_hits = excluded.rule_hits, objection = NULL`;
  for (const { id, objection } of objections) await db().dateCard.updateMany({ where: { id }, data: { objection } });
  if (hasNewChoices(room)) await db().dateMember.updateMany({ where: { dateId }, data: { hand: [] } });
  await db().bookDate.update({
    where: { id: dateId },
    data: { dealtFor, dealtUnder: digestOfChoices(room), exhausted },
  });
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
    const dealtFor = digestOf(room, catalogue);
    const deal = await planDeal(room, catalogue, dealtFor !== room.dealtFor);
    room = await changeDate(dateId, async (latest) => {
      if (!isOvertaken(plannedFor, latest, deal)) await saveDeal(plannedFor, deal, dealtFor);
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

/** After a change to the club. */
export async function dealOpenDates(clubId: string): Promise<void> {
  for (const { id } of await db().bookDate.findMany({ where: { clubId, closed: false }, select: { id: true } })) {
    const room = await findRoom(id);
    if (room) await keepDealt(room);
  }
}

/** Brings a reader's dates up to date for everyone who has them open. */
export async function refreshDatesOf(readerId: string): Promise<void> {
  const where = { club: { members: { some: { readerId } }, expiresAt: { gt: new Date() } } };
  for (const { id } of await db().bookDate.findMany({ where, select: { id: true } }))
    await keepDealt(await changeDate(id, () => Promise.resolve()));
}
