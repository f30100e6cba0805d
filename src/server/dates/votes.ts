import { randomUUID } from 'node:crypto';
import { handOf } from '@/contracts/date-terms';
import type { VoteReply, VoteRequest } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { getCatalogue, type Catalogue } from '../catalogue/snapshot';
import { db } from '../db/client';
import type { DateVote } from '../db/generated/client';
import { isSameDecision, toSavedDecision, type SavedDecision } from '../deck/decision';
import { tasteAt } from '../deck/history';
import { bookIn } from '../deck/present';
import { lockReader } from '../deck/reader-state';
import { applySwipe, revertSwipe, verdictBefore } from '../deck/shelving';
import { changeDate } from './change';
import { keepDealt } from './dealing';
import { cardIn, memberIn, requireOpen, type Room, type RoomCard } from './room';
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

async function rearrangeHand(room: Room, memberId: string, arrange: (queue: string[]) => string[]): Promise<void> {
  const hand = handOf(arrange(queueOf(room, memberIn(room, memberId), playOrder(talliesOf(room)))));
  await db().$executeRaw`UPDATE date_members SET hand = ${hand} WHERE id = ${memberId}`;
}

/** A reader's "already read" goes on their shelf, as it does from their own deck. No other vote leaves the date. */
async function shelveAsRead(
  readerId: string,
  vote: NewVote,
  card: RoomCard,
  catalogue: Catalogue,
): Promise<object | undefined> {
  const taste = await tasteAt(readerId, (await lockReader(readerId)).historyStamp);
  await applySwipe({ ...vote, readerId }, bookIn(catalogue, card.bookId), taste);
  return verdictBefore(taste, card.bookId);
}

async function saveVote(room: Room, vote: NewVote, catalogue: Catalogue): Promise<void> {
  const card = cardIn(room, vote.cardId);
  const { readerId } = memberIn(room, vote.memberId);
  const earlier = await findVote(vote.memberId, vote.id);
  if (earlier && earlier.cardId !== card.id) {
    throw new Refusal(409, 'swipe_id_reused', 'That swipeId was used for another card. Make a new one for each swipe.');
  }
  if (earlier) return requireSameDecision(earlier, vote);

  requireOpen(room);
  const standing = room.votes.find(({ memberId, cardId }) => memberId === vote.memberId && cardId === card.id);
  if (standing) {
    requireSameDecision(standing, vote);
    await db().dateVote.createMany({ data: { ...vote, repeatOf: standing.swipeId, undoneAt: vote.createdAt } });
    return;
  }

  const previousEntry =
    readerId && vote.markedAsKnown ? await shelveAsRead(readerId, vote, card, catalogue) : undefined;
  await db().dateVote.createMany({ data: { ...vote, previousEntry } });
  await rearrangeHand(room, vote.memberId, (queue) => queue.filter((id) => id !== card.id));
  // The card was replaced while it was on this member's screen. A new deal takes it back, if the rules allow.
  if (!card.dealt && card.reason !== null)
    await db().bookDate.update({ where: { id: room.id }, data: { dealtFor: null } });
}

export async function castVote({ dateId, memberId }: Seat, request: VoteRequest): Promise<VoteReply> {
  const { cardId, swipeId = randomUUID() } = request;
  const vote = { ...toSavedDecision(request), id: swipeId, memberId, cardId, createdAt: new Date() };
  const catalogue = await getCatalogue();
  const room = await keepDealt(await changeDate(dateId, (before) => saveVote(before, vote, catalogue)));
  return { success: true, matched: cardIn(room, cardId).matchedAt !== null, swipeId, revision: room.revision };
}

/** Withdraws the vote named, or else the member's latest. */
export async function withdrawVote({ dateId, memberId }: Seat, swipeId: string | undefined): Promise<Room> {
  const room = await changeDate(dateId, async (before) => {
    const id = swipeId ?? before.votes.findLast((vote) => vote.memberId === memberId)?.swipeId;
    const named = id === undefined ? null : await findVote(memberId, id);
    const vote = named?.repeatOf ? await findVote(memberId, named.repeatOf) : named;
    if (!vote) throw new Refusal(404, 'nothing_to_undo', 'There is no such vote to undo.');
    if (vote.undoneAt) return;

    requireOpen(before);
    await db().dateVote.updateMany({ where: { memberId, id: vote.id }, data: { undoneAt: new Date() } });
    await rearrangeHand(before, memberId, (queue) => [vote.cardId, ...queue]);
    const { readerId } = memberIn(before, memberId);
    if (readerId && vote.markedAsKnown) {
      await lockReader(readerId);
      await revertSwipe({ ...vote, readerId, bookId: cardIn(before, vote.cardId).bookId });
    }
  });
  return keepDealt(room);
}
