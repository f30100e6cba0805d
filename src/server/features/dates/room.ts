import { LRUCache } from 'lru-cache';
import type { SwipeAction } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import type { RuleHit, Rules } from '@/contracts/rules';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import type { Books } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { unknownDate } from './seats';
import { siftDateRules } from './stored-rules';

const REMEMBERED_DATES = 20;

export interface RoomMember {
  id: string;
  readerId: string | null;
  /** Moves whenever a reader's shelves or preferences change. */
  historyStamp: string | null;
  fixedAge: number | null;
  name: string;
  favoriteBookIds: string[];
  hand: string[];
  isPresent: boolean;
}

export interface RoomCard {
  id: string;
  bookId: string;
  minAge: number | null;
  dealt: boolean;
  reason: string | null;
  ruleHits: RuleHit[];
  nominatedById: string | null;
  /** In epoch milliseconds. */
  matchedAt: number | null;
  matchedAmong: string[];
  isWinner: boolean;
}

export interface RoomVote {
  swipeId: string;
  memberId: string;
  cardId: string;
  action: SwipeAction;
  markedAsKnown: boolean;
  rating: number | null;
}

/** One date with everything in it, at one moment. */
export interface Room {
  id: string;
  code: string;
  clubId: string;
  number: number;
  hostId: string;
  name: string;
  rules: Rules;
  expected: number;
  matchPercent: number;
  allowRereads: boolean;
  shortlistOnly: boolean;
  allowJoining: boolean;
  deadline: Date | null;
  isClosed: boolean;
  pastWinnerIds: string[];
  nextCode: string | null;
  revision: number;
  dealtFor: string | null;
  exhausted: boolean;
  /** In the order of joining. */
  members: RoomMember[];
  /** In the order of dealing. */
  cards: RoomCard[];
  /** Oldest first, without those undone. */
  votes: readonly RoomVote[];
}

/** A date's votes as this process last read them. */
interface KnownVotes {
  votes: readonly RoomVote[];
  lastSequence: number;
  /** An undo, a departure, a merge of books or a rollback, in any process, makes the database's sum differ. */
  checksum: string;
}

/** With `isKnownGood`, its votes are only those after the known ones. */
type RoomRow = Room & KnownVotes & { isKnownGood: boolean };

const NO_VOTES: KnownVotes = { votes: [], lastSequence: 0, checksum: '0' };

/** One statement, so that its parts agree without a transaction. */
async function findRow(dateId: string, known: KnownVotes): Promise<RoomRow | undefined> {
  const [row] = await db().$queryRaw<RoomRow[]>`
    WITH standing AS NOT MATERIALIZED (
      SELECT date_votes.*, hashtextextended(card_id, date_votes.sequence) AS hash
      FROM date_votes JOIN date_members ON date_members.id = member_id
      WHERE date_id = ${dateId} AND undone_at IS NULL
    ), summary AS MATERIALIZED (
      SELECT coalesce(max(sequence), 0) AS "lastSequence", coalesce(sum(hash), 0)::text AS checksum,
        coalesce(sum(hash) FILTER (WHERE sequence <= ${known.lastSequence}), 0)::text = ${known.checksum} AS "isKnownGood"
      FROM standing
    )
    SELECT id, code, club_id AS "clubId", number, host_id AS "hostId", name, rules, expected, deadline, revision,
      match_percent AS "matchPercent", allow_rereads AS "allowRereads", shortlist_only AS "shortlistOnly",
      allow_joining AS "allowJoining", coalesce(past_winner_ids, '{}') AS "pastWinnerIds", dealt_for AS "dealtFor",
      exhausted, closed OR coalesce(deadline <= now(), false) AS "isClosed",
      (SELECT code FROM dates later WHERE club_id = dates.club_id AND number > dates.number ORDER BY number LIMIT 1)
        AS "nextCode",
      (SELECT coalesce(json_agg(member), '[]') FROM (
        SELECT date_members.id, reader_id AS "readerId", history_stamp AS "historyStamp", fixed_age AS "fixedAge", date_members.name,
          coalesce(favorite_book_ids, '{}') AS "favoriteBookIds", coalesce(hand, '{}') AS hand,
          coalesce(present_until > now(), false) AS "isPresent"
        FROM date_members LEFT JOIN readers ON readers.id = reader_id WHERE date_id = dates.id ORDER BY sequence
      ) member) AS members,
      (SELECT coalesce(json_agg(card), '[]') FROM (
        SELECT id, book_id AS "bookId", dealt, reason, rule_hits AS "ruleHits", nominated_by_id AS "nominatedById",
          extract(epoch FROM matched_at) * 1000 AS "matchedAt", coalesce(matched_among, '{}') AS "matchedAmong",
          is_winner AS "isWinner", (SELECT min_age FROM books WHERE id = book_id) AS "minAge"
        FROM date_cards WHERE date_id = dates.id ORDER BY position, id
      ) card) AS cards,
      (SELECT coalesce(json_agg(vote), '[]') FROM (
        SELECT standing.id AS "swipeId", member_id AS "memberId", card_id AS "cardId", action,
          marked_as_known AS "markedAsKnown", rating
        FROM standing WHERE sequence > ${known.lastSequence} OR NOT "isKnownGood" ORDER BY sequence
      ) vote) AS votes, summary.*
    FROM dates, summary WHERE id = ${dateId} AND expires_at > now()`;
  return row;
}

/** Every vote and every poll reads the room, so the votes already read are checked and not fetched again. */
export async function findRoom(dateId: string): Promise<Room | undefined> {
  const remembered = processCache('date-votes', () => new LRUCache<string, KnownVotes>({ max: REMEMBERED_DATES }));
  const known = remembered.get(dateId) ?? NO_VOTES;
  const row = await findRow(dateId, known);
  if (!row) return undefined;
  const { isKnownGood, lastSequence, checksum, ...room } = row;
  const votes = isKnownGood ? known.votes.concat(room.votes) : room.votes;
  remembered.set(dateId, { votes, lastSequence, checksum });
  return { ...room, rules: siftDateRules(dateId, room.rules).value, votes };
}

export async function readRoom(dateId: string): Promise<Room> {
  const room = await findRoom(dateId);
  if (!room) throw unknownDate();
  return room;
}

/** The catalogue, with the readers' own books that were nominated here. */
export function booksIn({ cards }: Room, catalogue: Books): Promise<Books> {
  return withOwnBooks(
    catalogue,
    cards.map(({ bookId }) => bookId),
  );
}

export function memberIn(room: Room, memberId: string): RoomMember {
  const member = room.members.find(({ id }) => id === memberId);
  if (!member) throw new Refusal(404, 'unknown_member', 'That member is no longer in this book date.');
  return member;
}

export function cardIn(room: Room, cardId: string): RoomCard {
  const card = room.cards.find(({ id }) => id === cardId);
  if (!card) throw new Refusal(404, 'unknown_card', 'There is no such card in this book date.');
  return card;
}

/** Whether a book suits every member whose age the admin has fixed. */
export function suitsEveryone({ members }: Room, book: { minAge: number | null }): boolean {
  return members.every(({ fixedAge }) => suitsAge(book, fixedAge));
}

const votesByMember = new WeakMap<Room['votes'], Map<string, RoomVote[]>>();

/** Oldest first. The room's votes are sorted out once, however many members ask. */
export function votesOf({ votes }: Room, memberId: string): readonly RoomVote[] {
  let byMember = votesByMember.get(votes);
  if (!byMember) {
    byMember = new Map<string, RoomVote[]>();
    for (const vote of votes) {
      const theirs = byMember.get(vote.memberId) ?? [];
      theirs.push(vote);
      byMember.set(vote.memberId, theirs);
    }
    votesByMember.set(votes, byMember);
  }
  return byMember.get(memberId) ?? [];
}

export function swipedBy(room: Room, memberId: string): Set<string> {
  return new Set(votesOf(room, memberId).map(({ cardId }) => cardId));
}

export function requireOpen(room: Room): void {
  if (room.isClosed) throw new Refusal(409, 'date_closed', 'This book date has closed.');
}
