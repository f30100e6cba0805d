import { randomUUID } from 'node:crypto';
import type { Book } from '@/contracts/book';
import { handOf } from '@/contracts/date-terms';
import type { VoteReply, VoteRequest } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { isSameDecision, toSavedDecision, type SavedDecision } from '@/server/core/reader/decision';
import { lockReader } from '@/server/core/reader/lock';
import { applyDecision, revertDecision, type Applied } from '@/server/core/shelves/decisions';
import { bookIn } from '@/server/features/deck/present';
import { db } from '@/server/platform/db/client';
import type { DateVote } from '@/server/platform/db/generated/client';
import { changeDate } from './change';
import { keepDealt } from './dealing';
import { booksIn, cardIn, memberIn, requireOpen, votesOf, type Room, type RoomVote } from './room';
import type { Seat } from './seats';
import { playOrder, queueOf, talliesOf } from './tally';

type NewVote = SavedDecision & Pick<DateVote, 'id' | 'memberId' | 'cardId' | 'createdAt'>;

function findVote(memberId: string, id: string): Promise<DateVote | null> {
  return db().dateVote.findUnique({ where: { memberId_id: { memberId, id } } });
}

function requireSameDecision(first: SavedDecision, second: SavedDecision): void {
  if (!isSameDecision(first, second)) {
    throw new Refusal(409, 'already_swiped', 'That card was already swiped another way. Undo that first.');
  }
}

/** A member's votes as they would stand if voting reopened. Oldest first. */
function votesMeantBy(room: Room, memberId: string): RoomVote[] {
  const late = room.lateMoves.filter((move) => move.memberId === memberId);
  const counted = votesOf(room, memberId).filter(({ swipeId }) => !late.some((move) => move.swipeId === swipeId));
  return [...counted, ...late.filter((move) => move.late === 'vote')];
}

function queueIn(room: Room, memberId: string): string[] {
  return queueOf(room, memberIn(room, memberId), playOrder(talliesOf(room)));
}

/** A reader's "already read" goes on their shelf, as it does from their own deck. No other vote leaves the date. */
async function shelveAsRead(readerId: string, vote: NewVote, book: Book): Promise<Applied['forUndo']> {
  await lockReader(readerId);
  return (await applyDecision({ ...vote, readerId }, book)).forUndo;
}

async function saveVote(room: Room, vote: NewVote, catalogue: Catalogue): Promise<Room | void> {
  const card = cardIn(room, vote.cardId);
  const { readerId } = memberIn(room, vote.memberId);
  const earlier = await findVote(vote.memberId, vote.id);
  if (earlier && earlier.cardId !== card.id) {
    throw new Refusal(409, 'swipe_id_reused', 'That swipeId was used for another card. Make a new one for each swipe.');
  }
  if (earlier) return requireSameDecision(earlier, vote);

  const standing = votesMeantBy(room, vote.memberId).find(({ cardId }) => cardId === card.id);
  if (standing) {
    requireSameDecision(standing, vote);
    await db().dateVote.createMany({ data: { ...vote, repeatOf: standing.swipeId, undoneAt: vote.createdAt } });
    return;
  }

  const { id: swipeId, memberId, cardId, action, markedAsKnown, rating } = vote;
  const shelves = readerId !== null && markedAsKnown;
  const forUndo = shelves
    ? await shelveAsRead(readerId, vote, bookIn(await booksIn(room, catalogue), card.bookId))
    : undefined;
  const hand = handOf(queueIn(room, memberId).filter((id) => id !== cardId));
  await db().dateMember.updateMany({ where: { id: memberId }, data: { hand } });
  await db().dateVote.createMany({ data: { ...vote, ...forUndo, late: room.isClosed ? 'vote' : null } });
  if (room.isClosed) return;

  // The card was replaced while it was on this member's screen. A new deal takes it back, if the rules allow.
  const wasReplaced = !card.dealt && card.reason !== null;
  if (wasReplaced) await db().bookDate.update({ where: { id: room.id }, data: { dealtFor: null } });
  if (wasReplaced || shelves) return;
  return {
    ...room,
    members: room.members.map((member) => (member.id === memberId ? { ...member, hand } : member)),
    votes: [...room.votes, { swipeId, memberId, cardId, action, markedAsKnown, rating }],
  };
}

export async function castVote({ dateId, memberId }: Seat, request: VoteRequest): Promise<VoteReply> {
  const { cardId, swipeId = randomUUID() } = request;
  const vote = { ...toSavedDecision(request), id: swipeId, memberId, cardId, createdAt: new Date() };
  const catalogue = await getCatalogue();
  const room = await keepDealt(await changeDate(dateId, (before) => saveVote(before, vote, catalogue)), catalogue);
  const late = room.lateMoves.some(
    (move) => move.late === 'vote' && move.memberId === memberId && move.cardId === cardId,
  );
  return { success: true, matched: cardIn(room, cardId).matchedAt !== null, late, swipeId, revision: room.revision };
}

/** Withdraws the vote named, or else the member's latest. Once voting has closed, a counted vote goes only if it reopens. */
export async function withdrawVote({ dateId, memberId }: Seat, swipeId: string | undefined): Promise<Room> {
  const room = await changeDate(dateId, async (before) => {
    const id = swipeId ?? votesMeantBy(before, memberId).at(-1)?.swipeId;
    const named = id === undefined ? null : await findVote(memberId, id);
    const vote = named?.repeatOf ? await findVote(memberId, named.repeatOf) : named;
    if (!vote) throw new Refusal(404, 'nothing_to_undo', 'There is no such vote to undo.');
    if (vote.undoneAt || vote.late === 'undo') return;

    const isLate = before.isClosed && vote.late === null;
    // An outbox names its vote, and may have been waiting since before the close.
    if (isLate && swipeId === undefined) requireOpen(before);
    const data = isLate ? { late: 'undo' as const } : { late: null, undoneAt: new Date() };
    await db().dateVote.updateMany({ where: { memberId, id: vote.id }, data });
    const hand = handOf([vote.cardId, ...queueIn(before, memberId)]);
    await db().dateMember.updateMany({ where: { id: memberId }, data: { hand } });
    const { readerId } = memberIn(before, memberId);
    if (readerId && vote.markedAsKnown) {
      await lockReader(readerId);
      await revertDecision({ ...vote, readerId, bookId: cardIn(before, vote.cardId).bookId });
    }
  });
  return keepDealt(room);
}
