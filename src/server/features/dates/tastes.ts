import { verdictOf } from '@/contracts/date-terms';
import type { HistoryItem } from '@/contracts/history';
import type { Catalogue } from '@/server/core/catalogue/snapshot';
import { tasteAt, type Taste } from '@/server/core/reader/taste';
import { votesOf, type Room, type RoomMember } from './room';

type Opinion = Pick<HistoryItem, 'status' | 'rating' | 'liked'>;
const LOVED: Opinion = { status: 'read', rating: null, liked: true };

function itemsFor(catalogue: Catalogue, bookId: string, opinion: Opinion): HistoryItem[] {
  const book = catalogue.byId.get(bookId);
  return book ? [{ bookId, title: book.title, author: book.author, series: book.series, at: null, ...opinion }] : [];
}

/** Adds items to a history in place of whatever it said about those books. */
export function overlay(history: readonly HistoryItem[], items: HistoryItem[]): HistoryItem[] {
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

/** A member's votes in this date steer its later cards, and nothing outside it. */
export function lessonsOf(room: Room, memberId: string | undefined, catalogue: Catalogue): HistoryItem[] {
  if (memberId === undefined) return [];
  const bookIds = new Map(room.cards.map(({ id, bookId }) => [id, bookId]));
  return votesOf(room, memberId).flatMap((vote) => {
    const verdict = verdictOf(vote);
    if (verdict === 'abstain') return [];
    const status = ({ yes: 'want', no: 'passed', read: 'read' } as const)[verdict];
    const liked = verdict === 'read' && vote.rating === null;
    return itemsFor(catalogue, bookIds.get(vote.cardId)!, { status, rating: vote.rating, liked });
  });
}
