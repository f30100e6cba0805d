/** What a club has learned at its earlier dates. */
import { verdictOf, type Verdict } from '@/contracts/date-terms';
import { groupBy } from '@/contracts/group-by';
import type { ClubPast } from '@/engine';
import { db } from '@/server/platform/db/client';
import type { Room } from './room';
import type { Lesson } from './tastes';

const MOST_NEAR_MISSES = 8;

export interface Past extends ClubPast {
  /** By club member, oldest first, with their stars last. */
  lessons: Map<string, Lesson[]>;
}

type PastVote = Lesson & { clubMemberId: string; isMatch: boolean };

function earlierVotes({ clubId, number }: Room): Promise<PastVote[]> {
  return db().$queryRaw<PastVote[]>`
    SELECT club_member_id AS "clubMemberId", book_id AS "bookId", action, marked_as_known AS "markedAsKnown", rating,
      matched_at IS NOT NULL AS "isMatch"
    FROM dates JOIN date_members seat ON seat.date_id = dates.id JOIN date_votes vote ON member_id = seat.id
      JOIN date_cards card ON card.id = card_id
    WHERE club_id = ${clubId} AND number < ${number} AND undone_at IS NULL AND late IS DISTINCT FROM 'undo'
    ORDER BY vote.sequence`;
}

/** How near a book came, by each member's latest vote: zero unless it was a match, or had more yeses than noes. */
function nearness(votes: PastVote[], members: number): number {
  const latest = [...new Map(votes.map((vote) => [vote.clubMemberId, vote])).values()];
  const count = (verdict: Verdict): number => latest.filter((vote) => verdictOf(vote) === verdict).length;
  // One yes for a card that nobody else reached is no near miss, unless it is half of the club.
  const lead = count('yes') < Math.min(2, members / 2) ? 0 : count('yes') - count('no');
  return Math.max(0, lead) + Number(latest.every(({ isMatch }) => isMatch));
}

export async function pastOf(room: Room): Promise<Past> {
  const votes = await earlierVotes(room);
  const byBook = groupBy(votes, ({ bookId }) => bookId);
  const nearMisses = [...(room.nearMisses ? byBook : [])]
    .map(([bookId, its]) => ({
      bookId,
      near: room.winnerIds.includes(bookId) ? 0 : nearness(its, room.members.length),
    }))
    .filter(({ near }) => near > 0)
    .sort((a, b) => b.near - a.near)
    .map(({ bookId }) => bookId);
  const ratings = await db().clubRating.findMany({
    where: { clubBook: { clubId: room.clubId } },
    include: { clubBook: { select: { bookId: true } } },
    orderBy: { clubBookId: 'asc' },
  });
  const stars = ratings.map(({ clubMemberId, clubBook, stars: rating }) => ({
    ...{ clubMemberId, bookId: clubBook.bookId, rating },
    ...({ action: 'right', markedAsKnown: true } as const),
  }));
  // An old no keeps out neither a near miss that the host has asked for, nor a book that already has a vote here.
  const voted = new Set(room.votes.map(({ cardId }) => cardId));
  const back = new Set([...nearMisses, ...room.cards.flatMap(({ id, bookId }) => (voted.has(id) ? bookId : []))]);
  const lessons = [...votes.filter((vote) => vote.action !== 'left' || !back.has(vote.bookId)), ...stars];
  return {
    winners: room.winnerIds,
    seen: [...byBook.keys()].filter((bookId) => !back.has(bookId)),
    nearMisses: nearMisses.slice(0, MOST_NEAR_MISSES),
    lessons: groupBy(lessons, ({ clubMemberId }) => clubMemberId),
  };
}
