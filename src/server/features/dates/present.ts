import type { Book } from '@/contracts/book';
import type { BookList } from '@/contracts/catalogue';
import type { Changed, DateState, LiveDate, MatchVotes } from '@/contracts/dates';
import type { Card } from '@/contracts/deck';
import { suitsAge } from '@/contracts/suitability';
import { getCatalogue, type Books } from '@/server/core/catalogue/snapshot';
import { bookIn, toCard } from '@/server/features/deck/present';
import { booksIn, memberIn, votesOf, type Room, type RoomCard } from './room';
import { playOrder, queueOf, ranked, talliesOf, type Tally } from './tally';

const RANKING_LENGTH = 15;

export type SharedView = Omit<LiveDate, 'me'>;

/** Guests may not use the readers' route to covers, so a date has its own. */
function withDateCover<Shown extends Book>(code: string, bookId: string, shown: Shown): Shown {
  return shown.coverUrl ? { ...shown, coverUrl: `/api/dates/${code}/covers/${encodeURIComponent(bookId)}` } : shown;
}

export function withDateCovers(code: string, { books }: BookList): BookList {
  return { books: books.map((book) => withDateCover(code, book.id, book)) };
}

function presentCard(room: Room, catalogue: Books, card: RoomCard): Card {
  const nominator = room.members.find(({ id }) => id === card.nominatedById);
  const reason = nominator ? `Nominated by ${nominator.name}` : (card.reason ?? 'Was on the shortlist');
  return withDateCover(room.code, card.bookId, toCard(catalogue, { ...card, reason, becauseOf: [] }, room.rules));
}

/** Who voted how is told for matches alone. */
function votesOn({ members }: Room, { card, verdicts }: Tally): MatchVotes {
  const votes = members.map(({ id }) => ({
    memberId: id,
    verdict: verdicts.get(id) ?? null,
    joinedLater: !card.matchedAmong.includes(id),
  }));
  return { cardId: card.id, votes };
}

/** A book that the admin has hidden leaves play, unless it is already a match. */
function visibleTallies(room: Room, { byId }: Books): Tally[] {
  return talliesOf(room).flatMap((tally) => {
    const book = byId.get(tally.card.bookId);
    return book ? { ...tally, isInPlay: tally.isInPlay && (tally.isMatch || !book.hidden) } : [];
  });
}

/** The part of a date that is the same for every member of one fixed age, or of none. */
export function sharedView(whole: Room, catalogue: Books, fixedAge: number | null): SharedView {
  const room = { ...whole, cards: whole.cards.filter((card) => suitsAge(card, fixedAge)) };
  const { code, name, rules, expected, matchPercent, allowRereads, shortlistOnly, allowJoining, isClosed } = room;
  const tallies = visibleTallies(room, catalogue);
  const matches = tallies.filter(({ card }) => card.matchedAt).sort((a, b) => a.card.matchedAt! - b.card.matchedAt!);

  return {
    revision: room.revision,
    date: {
      ...{ code, name, rules, expected, matchPercent, allowRereads, shortlistOnly, allowJoining, isClosed },
      deadline: room.deadline?.toISOString() ?? null,
      winnerCardId: room.cards.find(({ isWinner }) => isWinner)?.id ?? null,
      nextCode: room.nextCode,
    },
    members: room.members.map(({ id, readerId, isPresent, ...member }) => ({
      id,
      name: member.name,
      isHost: readerId === room.hostId,
      isGuest: readerId === null,
      isPresent,
      swiped: votesOf(room, id).length,
    })),
    deck: tallies
      .filter(({ card, isInPlay, verdicts }) => isInPlay || verdicts.size > 0 || card.isWinner || card.nominatedById)
      .map(({ card }) => presentCard(room, catalogue, card)),
    order: playOrder(tallies),
    ranking: ranked(tallies)
      .map(({ card, yes }) => ({ cardId: card.id, yes, isMatch: card.matchedAt !== null }))
      .filter(({ isMatch }, place) => isMatch || place < RANKING_LENGTH),
    shortlist: room.cards.flatMap(({ id, nominatedById }) =>
      nominatedById ? { cardId: id, memberId: nominatedById } : [],
    ),
    matches: matches.map(({ card }) => withDateCover(code, card.bookId, bookIn(catalogue, card.bookId))),
    matchVotes: matches.map((tally) => votesOn(room, tally)),
  };
}

export function ownView(room: Room, id: string): LiveDate['me'] {
  const { favoriteBookIds, hand } = memberIn(room, id);
  const votes = votesOf(room, id).map(({ memberId, ...vote }) => vote);
  return { id, favoriteBookIds, hand, votes };
}

export async function toLiveDate(room: Room, memberId: string): Promise<LiveDate> {
  return {
    ...sharedView(room, await booksIn(room, await getCatalogue()), memberIn(room, memberId).fixedAge),
    me: ownView(room, memberId),
  };
}

export async function toDateState(room: Room, memberId: string): Promise<DateState> {
  const live = await toLiveDate(room, memberId);
  const cards = new Map(live.deck.map((card) => [card.id, card]));
  return { ...live, cards: queueOf(room, memberIn(room, memberId), live.order).flatMap((id) => cards.get(id) ?? []) };
}

export function toChanged({ revision }: Room): Changed {
  return { success: true, revision };
}
