import { LRUCache } from 'lru-cache';
import type { Book } from '@/contracts/book';
import type { Objection } from '@/contracts/date-terms';
import type { SwipeAction } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import type { RuleHit, Rules } from '@/contracts/rules';
import { suitsAge } from '@/contracts/suitability';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import type { Books } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { unknownDate, unknownMember } from './seats';
import { siftGroupRules } from './stored-rules';

const REMEMBERED_DATES = 20;

export interface RoomMember {
  id: string;
  clubMemberId: string;
  readerId: string | null;
  /** Moves whenever a reader's shelves or preferences change. */
  historyStamp: string | null;
  fixedAge: number | null;
  name: string;
  favoriteBookIds: string[];
  hand: string[];
  isFormer: boolean;
  isPresent: boolean;
}

export interface RoomCard {
  id: string;
  bookId: string;
  minAge: number | null;
  dealt: boolean;
  reason: string | null;
  ruleHits: RuleHit[];
  objection: Objection | null;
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
  clubCode: string;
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
  customPrompt: string;
  nearMisses: boolean;
  /** The books that the club chose before this date's own, the latest first. */
  winnerIds: string[];
  /** Moves with any change to an earlier date. Null if there is none. */
  pastRevision: string | null;
  nextCode: string | null;
  revision: number;
  dealtFor: string | null;
  dealtUnder: string | null;
  exhausted: boolean;
  /** In the order of joining. */
  members: RoomMember[];
  /** In the order of dealing. */
  cards: RoomCard[];
  /** Oldest first, without those undone or late. */
  votes: readonly RoomVote[];
  /** What came after voting closed: new votes, and undos of those in `votes`. */
  lateMoves: (RoomVote & { late: 'vote' | 'undo' })[];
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
    WITH held AS NOT MATERIALIZED (
      SELECT date_votes.*, hashtextextended(card_id || member_id, date_votes.sequence) AS hash
      FROM date_votes JOIN date_members ON date_members.id = member_id
      WHERE date_id = ${dateId} AND undone_at IS NULL
    ), standing AS NOT MATERIALIZED (
      SELECT * FROM held WHERE late IS DISTINCT FROM 'vote'
    ), summary AS MATERIALIZED (
      SELECT coalesce(max(sequence), 0) AS "lastSequence", coalesce(sum(hash), 0)::text AS checksum,
        coalesce(sum(hash) FILTER (WHERE sequence <= ${known.lastSequence}), 0)::text = ${known.checksum} AS "isKnownGood"
      FROM standing
    )
    SELECT dates.id, dates.code, club_id AS "clubId", clubs.code AS "clubCode", number, host_id AS "hostId", dates.name,
      dates.rules, expected, deadline, revision, dates.match_percent AS "matchPercent", dates.allow_rereads AS "allowRereads",
      shortlist_only AS "shortlistOnly", dates.allow_joining AS "allowJoining", custom_prompt AS "customPrompt",
      near_misses AS "nearMisses", dealt_for AS "dealtFor", dealt_under AS "dealtUnder", exhausted,
      closed OR coalesce(deadline <= now(), false) AS "isClosed",
      ARRAY(
        SELECT book_id FROM club_books other WHERE club_id = dates.club_id AND date_id IS DISTINCT FROM dates.id
          AND NOT EXISTS (SELECT FROM club_books WHERE date_id = dates.id AND chosen_at < other.chosen_at)
        ORDER BY chosen_at DESC NULLS LAST, id
      ) AS "winnerIds",
      (SELECT sum(revision)::text FROM dates earlier WHERE club_id = dates.club_id AND number < dates.number) AS "pastRevision",
      (SELECT code FROM dates later WHERE club_id = dates.club_id AND number > dates.number ORDER BY number LIMIT 1)
        AS "nextCode",
      (SELECT coalesce(json_agg(member), '[]') FROM (
        SELECT seat.id, member.id AS "clubMemberId", reader_id AS "readerId", history_stamp AS "historyStamp",
          fixed_age AS "fixedAge", member.name, coalesce(favorite_book_ids, '{}') AS "favoriteBookIds", coalesce(hand, '{}') AS hand,
          is_former AS "isFormer", coalesce(present_until > now(), false) AS "isPresent"
        FROM date_members seat JOIN club_members member ON member.id = club_member_id LEFT JOIN readers ON readers.id = reader_id
        WHERE date_id = dates.id ORDER BY seat.sequence
      ) member) AS members,
      (SELECT coalesce(json_agg(card), '[]') FROM (
        SELECT id, book_id AS "bookId", dealt, reason, objection, rule_hits AS "ruleHits", nominated_by_id AS "nominatedById",
          extract(epoch FROM matched_at) * 1000 AS "matchedAt", coalesce(matched_among, '{}') AS "matchedAmong",
          is_winner AS "isWinner", (SELECT min_age FROM books WHERE id = book_id) AS "minAge"
        FROM date_cards WHERE date_id = dates.id ORDER BY position, id
      ) card) AS cards,
      (SELECT coalesce(json_agg(vote), '[]') FROM (
        SELECT standing.id AS "swipeId", member_id AS "memberId", card_id AS "cardId", action,
          marked_as_known AS "markedAsKnown", rating
        FROM standing WHERE sequence > ${known.lastSequence} OR NOT "isKnownGood" ORDER BY sequence
      ) vote) AS votes,
      (SELECT coalesce(json_agg(vote), '[]') FROM (
        SELECT held.id AS "swipeId", member_id AS "memberId", card_id AS "cardId", action,
          marked_as_known AS "markedAsKnown", rating, late
        FROM held WHERE late IS NOT NULL ORDER BY sequence
      ) vote) AS "lateMoves", summary.*
    FROM dates JOIN clubs ON clubs.id = dates.club_id, summary WHERE dates.id = ${dateId} AND expires_at > now()`;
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
  return { ...room, rules: siftGroupRules('dates', dateId, room.rules).value, votes };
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
  if (!member) throw unknownMember();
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

export function isDecided({ cards }: Room): boolean {
  return cards.some(({ isWinner }) => isWinner);
}

export function refusePastWinner({ winnerIds }: Room, { id, title }: Pick<Book, 'id' | 'title'>): void {
  if (winnerIds.includes(id)) throw new Refusal(409, 'already_won', `“${title}” has already won in this club.`);
}
