/** What a room's votes add up to. Nothing here is stored, so an undo is exact. */
import { cardsToSwipe, verdictOf, type Objection, type Verdict } from '@/contracts/date-terms';
import { suitsAge } from '@/contracts/suitability';
import { suitsEveryone, swipedBy, type Room, type RoomCard, type RoomMember } from './room';

export interface Tally extends Record<Verdict, number> {
  card: RoomCard;
  /** By member id. */
  verdicts: Map<string, Verdict>;
  /** Members are shown it. */
  isInPlay: boolean;
  /** Why it is not in play, unless it merely gave way to a better book. */
  objection: Objection | null;
  /** It could match if all who have yet to vote said yes. */
  hasChance: boolean;
  /** It is a match by the votes as they stand, whatever is stored. */
  isMatch: boolean;
}

function count(verdicts: Iterable<Verdict | undefined>): Record<Verdict, number> {
  const counts = { yes: 0, no: 0, abstain: 0, read: 0 };
  for (const verdict of verdicts) if (verdict) counts[verdict] += 1;
  return counts;
}

/** Those who abstain or have read it are left out of the count, but one voice alone is never a match. */
function yesesNeeded({ expected, matchPercent }: Room, members: number, counts: Record<Verdict, number>): number {
  return Math.max(Math.min(2, expected), Math.ceil(((members - counts.abstain - counts.read) * matchPercent) / 100));
}

function objectionTo(room: Room, card: RoomCard, counts: Record<Verdict, number>): Objection | null {
  if (room.winnerIds.includes(card.bookId) && !card.isWinner) return 'won';
  if (card.nominatedById === null) {
    if (room.shortlistOnly || card.reason === null) return 'unlisted';
    if (!card.dealt) return card.objection;
  }
  if (!suitsEveryone(room, card)) return 'unsuited';
  return counts.read > 0 && !room.allowRereads ? 'read' : null;
}

function tallyOf(room: Room, card: RoomCard, verdicts: Map<string, Verdict>, memberIds: Set<string>): Tally {
  const counts = count(verdicts.values());
  const objection = objectionTo(room, card, counts);
  const isCandidate = (card.nominatedById !== null || card.dealt) && objection === null;

  const founders = card.matchedAmong.filter((id) => memberIds.has(id));
  const theirs = count(founders.map((id) => verdicts.get(id)));
  const stillStands = objection !== 'won' && theirs.yes >= yesesNeeded(room, founders.length, theirs);
  const size = Math.max(room.members.length, room.expected);
  const needed = yesesNeeded(room, size, counts);
  const isMatch = stillStands || (isCandidate && room.members.length === size && counts.yes >= needed);

  const hasChance = isMatch || counts.yes + size - verdicts.size >= needed;
  const isInPlay = isMatch || isCandidate;
  return { ...counts, card, verdicts, isInPlay, objection: isInPlay ? null : objection, hasChance, isMatch };
}

/** One for each card, in the order of dealing. */
export function talliesOf(room: Room): Tally[] {
  const verdicts = new Map(room.cards.map(({ id }) => [id, new Map<string, Verdict>()]));
  for (const vote of room.votes) verdicts.get(vote.cardId)?.set(vote.memberId, verdictOf(vote));
  const memberIds = new Set(room.members.map(({ id }) => id));
  return room.cards.map((card) => tallyOf(room, card, verdicts.get(card.id)!, memberIds));
}

/** The ids of the cards in play: the most liked first, then nominations, and last those that can no longer match. */
export function playOrder(tallies: Tally[]): string[] {
  const isNominated = ({ card }: Tally): number => Number(card.nominatedById !== null);
  return tallies
    .filter(({ isInPlay }) => isInPlay)
    .sort((a, b) => Number(b.hasChance) - Number(a.hasChance) || b.yes - a.yes || isNominated(b) - isNominated(a))
    .map(({ card }) => card.id);
}

/** The cards in play that have a yes, and any others that `isAlsoListed` takes. */
export function ranked(tallies: Tally[], isAlsoListed: (tally: Tally) => boolean): Tally[] {
  return tallies
    .filter((tally) => (tally.isInPlay && tally.yes > 0) || isAlsoListed(tally))
    .sort((a, b) => b.yes - a.yes || Number(b.isMatch) - Number(a.isMatch) || a.no - b.no);
}

/** The ids of the cards that a member has yet to swipe, top first. */
export function queueOf(room: Room, member: RoomMember, order: string[]): string[] {
  // A match that was made before they joined stays in play for the others.
  const tooOld = new Set(room.cards.flatMap((card) => (suitsAge(card, member.fixedAge) ? [] : card.id)));
  const own = order.filter((id) => !tooOld.has(id));
  const hand = member.hand.filter((id) => own.includes(id));
  return cardsToSwipe(hand, own, swipedBy(room, member.id));
}
