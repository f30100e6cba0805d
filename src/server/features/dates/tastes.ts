import { verdictOf } from '@/contracts/date-terms';
import type { HistoryItem } from '@/contracts/history';
import type { Catalogue } from '@/server/core/catalogue/snapshot';
import { tasteAt, type Taste } from '@/server/core/reader/taste';
import { votesOf, type Room, type RoomMember, type RoomVote } from './room';

/** What a member has said of a book in the club: a vote, or their stars. */
export type Lesson = Pick<RoomVote, 'action' | 'markedAsKnown' | 'rating'> & { bookId: string };

type Opinion = Pick<HistoryItem, 'status' | 'rating' | 'liked'>;
const LOVED: Opinion = { status: 'read', rating: null, liked: true };

function itemsFor(catalogue: Catalogue, bookId: string, opinion: Opinion): HistoryItem[] {
  const book = catalogue.byId.get(bookId);
  return book ? [{ bookId, title: book.title, author: book.author, series: book.series, at: null, ...opinion }] : [];
}

/** Adds items to a history in place of whatever it said about those books. */
export function overlay(history: readonly HistoryItem[], items: readonly HistoryItem[]): HistoryItem[] {
  const bookIds = new Set(items.map(({ bookId }) => bookId));
  return [...history.filter(({ bookId }) => !bookIds.has(bookId)), ...items];
}

/** A guest has none. */
export async function tasteOf({ readerId, historyStamp }: RoomMember): Promise<Taste | null> {
  return readerId && historyStamp ? tasteAt(readerId, historyStamp) : null;
}

export function historyOf(member: RoomMember, taste: Taste | null, catalogue: Catalogue): HistoryItem[] {
  const favourites = new Set([...(taste?.preferences.favoriteBookIds ?? []), ...member.favoriteBookIds]);
  return overlay(
    taste?.history ?? [],
    [...favourites].flatMap((id) => itemsFor(catalogue, id, LOVED)),
  );
}

/** What a member says in the club steers its decks, and no other. Their last word on a book stands. */
export function itemsFrom(lessons: readonly Lesson[], catalogue: Catalogue): HistoryItem[] {
  return [...new Map(lessons.map((lesson) => [lesson.bookId, lesson])).values()].flatMap((lesson) => {
    const verdict = verdictOf(lesson);
    if (verdict === 'abstain') return [];
    const status = ({ yes: 'want', no: 'passed', read: 'read' } as const)[verdict];
    const liked = verdict === 'read' && lesson.rating === null;
    return itemsFor(catalogue, lesson.bookId, { status, rating: lesson.rating, liked });
  });
}

export function lessonsIn(room: Room, memberId: string | undefined): Lesson[] {
  if (memberId === undefined) return [];
  const bookIds = new Map(room.cards.map(({ id, bookId }) => [id, bookId]));
  return votesOf(room, memberId).map((vote) => ({ ...vote, bookId: bookIds.get(vote.cardId)! }));
}
