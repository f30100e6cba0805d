import type { Book } from '@/contracts/book';
import type { BookList } from '@/contracts/catalogue';
import { verdictOf } from '@/contracts/date-terms';
import type { Changed, DateState, Dropped, LiveDate, MatchVotes } from '@/contracts/dates';
import type { Card } from '@/contracts/deck';
import { groupBy } from '@/contracts/group-by';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { suitsAge } from '@/contracts/suitability';
import { fitTest, understandWish } from '@/engine';
import { getCatalogue, type Books } from '@/server/core/catalogue/snapshot';
import { getRecommender, readyForWishes } from '@/server/core/recommender/current';
import { bookIn, toCard } from '@/server/features/deck/present';
import { booksIn, memberIn, suitsEveryone, votesOf, type Room, type RoomCard } from './room';
import { playOrder, queueOf, ranked, talliesOf, type Tally } from './tally';

const RANKING_LENGTH = 15;

export type SharedView = Omit<LiveDate, 'me'>;

/** What a view needs from outside the room. */
export interface ViewContext {
  books: Books;
  theme: LiveDate['theme'];
  fitsTheme(bookId: string): boolean | null;
}

export async function viewContextOf(room: Room): Promise<ViewContext> {
  const { customPrompt } = room;
  const books = await booksIn(room, await getCatalogue());
  if (!customPrompt) return { books, theme: null, fitsTheme: () => null };
  const [recommender, now] = [await readyForWishes(await getRecommender()), Date.now()];
  const fitsTheme = fitTest(recommender, { preferences: { ...DEFAULT_PREFERENCES, customPrompt }, now });
  return { books, theme: understandWish(recommender, customPrompt, now), fitsTheme };
}

/** Guests may not use the readers' route to covers, so a date and a club each have their own, under `path`. */
export function withGuestCover<Shown extends Book>(path: string, bookId: string, shown: Shown): Shown {
  return shown.coverUrl ? { ...shown, coverUrl: `${path}/covers/${encodeURIComponent(bookId)}` } : shown;
}

export function withDateCovers(code: string, { books }: BookList): BookList {
  return { books: books.map((book) => withGuestCover(`/api/dates/${code}`, book.id, book)) };
}

function presentCard(room: Room, { books, fitsTheme }: ViewContext, card: RoomCard): Card {
  const nominator = room.members.find(({ id }) => id === card.nominatedById);
  const reason = nominator ? `Nominated by ${nominator.name}` : (card.reason ?? 'Was on the shortlist');
  const shown = toCard(books, { ...card, reason, becauseOf: [] }, room.rules, fitsTheme(card.bookId));
  return withGuestCover(`/api/dates/${room.code}`, card.bookId, shown);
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
    if (!book) return [];
    return book.hidden && !tally.isMatch ? { ...tally, isInPlay: false, objection: 'gone' } : tally;
  });
}

/** What a member's history has against a book is told only where somebody would miss the book. */
function droppedIn(tallies: Tally[]): Dropped[] {
  return tallies.flatMap(({ card, objection: why, yes }) => {
    const isPrivate = (why === 'read' || why === 'unsuited') && yes === 0 && card.nominatedById === null;
    return why && !isPrivate ? { cardId: card.id, why, yes } : [];
  });
}

function lateYesesIn({ lateMoves }: Room): LiveDate['lateYeses'] {
  const yeses = lateMoves.filter((move) => move.late === 'vote' && verdictOf(move) === 'yes');
  return [...groupBy(yeses, ({ cardId }) => cardId)].map(([cardId, moves]) => ({ cardId, yes: moves.length }));
}

/** The part of a date that is the same for every member of one fixed age, or of none. */
export function sharedView(whole: Room, context: ViewContext, fixedAge: number | null): SharedView {
  const room = { ...whole, cards: whole.cards.filter((card) => suitsAge(card, fixedAge)) };
  const { code, name, rules, expected, matchPercent, allowRereads, shortlistOnly, allowJoining, isClosed } = room;
  const tallies = visibleTallies(room, context.books);
  const lateYeses = lateYesesIn(room);
  const isLatePick = ({ card }: Tally): boolean => lateYeses.some(({ cardId }) => cardId === card.id);
  // The host may have to pick a book that nobody said yes to in time.
  const mayBePicked = (tally: Tally): boolean =>
    tally.card.nominatedById !== null
      ? isClosed && tally.objection !== 'won' && tally.objection !== 'gone' && suitsEveryone(room, tally.card)
      : tally.isInPlay && isLatePick(tally);
  const matches = tallies.filter(({ card }) => card.matchedAt).sort((a, b) => a.card.matchedAt! - b.card.matchedAt!);

  return {
    revision: room.revision,
    date: {
      ...{ code, name, rules, expected, matchPercent, allowRereads, shortlistOnly, allowJoining, isClosed },
      deadline: room.deadline?.toISOString() ?? null,
      winnerCardId: room.cards.find(({ isWinner }) => isWinner)?.id ?? null,
      nextCode: room.nextCode,
      clubCode: room.clubCode,
      customPrompt: room.customPrompt,
      nearMisses: room.nearMisses,
      hasPast: room.pastRevision !== null,
      hasPastBooks: room.winnerIds.length > 0,
    },
    theme: context.theme,
    dealtUnder: room.dealtUnder,
    members: room.members.map(({ id, readerId, isPresent, ...member }) => ({
      id,
      name: member.name,
      isHost: readerId === room.hostId,
      isGuest: readerId === null,
      isPresent,
      swiped: votesOf(room, id).length,
      late: room.lateMoves.filter(({ memberId }) => memberId === id).length,
    })),
    deck: tallies
      .filter(({ card, isInPlay, verdicts }) => isInPlay || verdicts.size > 0 || card.isWinner || card.nominatedById)
      .map(({ card }) => presentCard(room, context, card)),
    order: playOrder(tallies),
    ranking: ranked(tallies, mayBePicked)
      .filter((tally, place) => tally.card.matchedAt !== null || place < RANKING_LENGTH || mayBePicked(tally))
      .map(({ card, yes }) => ({ cardId: card.id, yes, isMatch: card.matchedAt !== null })),
    lateYeses: lateYeses.filter(({ cardId }) => room.cards.some(({ id }) => id === cardId)),
    dropped: droppedIn(tallies),
    shortlist: room.cards.flatMap(({ id, nominatedById }) =>
      nominatedById ? { cardId: id, memberId: nominatedById } : [],
    ),
    matches: withDateCovers(code, { books: matches.map(({ card }) => bookIn(context.books, card.bookId)) }).books,
    matchVotes: matches.map((tally) => votesOn(room, tally)),
  };
}

export function ownView(room: Room, id: string): LiveDate['me'] {
  const { favoriteBookIds, hand, isFormer } = memberIn(room, id);
  const votes = votesOf(room, id).map(({ memberId, ...vote }) => vote);
  return { id, favoriteBookIds, hand, isFormer, votes };
}

export async function toLiveDate(room: Room, memberId: string): Promise<LiveDate> {
  return {
    ...sharedView(room, await viewContextOf(room), memberIn(room, memberId).fixedAge),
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
