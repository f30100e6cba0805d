import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';
import type { BookIndex, Place } from '../catalogue/book-index';

export const DAY_MS = 86_400_000;

/** For 1 to 5 stars. Three stars still says what a reader picks up. */
const WEIGHT_OF_STARS = [-1, -0.4, 0.35, 1, 1.2];
const WEIGHT_OF_STATUS: Record<HistoryItem['status'], number> = {
  read: 0.6,
  reading: 0.6,
  want: 0.5,
  dnf: -0.5,
  passed: -0.25,
  dismissed: 0,
};
const RECENCY = { newest: 1.3, oldest: 0.5, undated: 0.8, halfLifeDays: 730 };

/** One piece of evidence about a reader's taste. */
export interface Signal {
  item: HistoryItem;
  place: Place;
  /** About 1 for a liked book, and below 0 for a disliked one. */
  weight: number;
}

/** How much the reader liked the book, however long ago. */
export function opinionOf({ status, rating, liked }: HistoryItem): number {
  if (rating === null || status === 'dismissed' || status === 'passed') return liked ? 1 : WEIGHT_OF_STATUS[status];
  const step = Math.min(Math.max(rating, 1), 5) - 1;
  const below = WEIGHT_OF_STARS[Math.floor(step)]!;
  return below + (step % 1) * (WEIGHT_OF_STARS[Math.ceil(step)]! - below);
}

/** By whole days, so that a ranking holds still between one swipe and its undo. */
function recencyOf({ at }: HistoryItem, now: number): number {
  if (at === null) return RECENCY.undated;
  const days = Math.max(0, Math.floor(now / DAY_MS) - Math.floor(at / DAY_MS));
  return RECENCY.oldest + (RECENCY.newest - RECENCY.oldest) * 2 ** (-days / RECENCY.halfLifeDays);
}

export function asLiked(index: BookIndex, book: number): HistoryItem {
  const { id, title, author, series } = index.books[book]!;
  return { bookId: id, title, author, series, status: 'read', rating: null, liked: true, at: null };
}

/** The history with each favourite as a book read and liked, whatever else was said of it. */
export function withFavourites(
  index: BookIndex,
  history: readonly HistoryItem[],
  favouriteIds: readonly string[],
): readonly HistoryItem[] {
  if (favouriteIds.length === 0) return history;
  const missing = new Set(favouriteIds);
  const kept = history.filter((item) => {
    if (item.bookId === null || !favouriteIds.includes(item.bookId)) return true;
    return item.status === 'read' && opinionOf(item) >= 1 && missing.delete(item.bookId);
  });
  return [...kept, ...index.numbersOf([...missing]).map((book) => asLiked(index, book))];
}

type Scope = Pick<StoredPreferences, 'libraryScope' | 'favoriteBookIds'>;

/** Rejects count in every scope: they are answers to the deck, not part of a library. */
export function isInScope(item: HistoryItem, { libraryScope, favoriteBookIds }: Scope): boolean {
  if (libraryScope === 'full' || item.status === 'passed') return true;
  if (libraryScope === 'rated') return item.rating !== null || item.liked;
  return item.bookId !== null && favoriteBookIds.includes(item.bookId);
}

export function signalsOf(index: BookIndex, history: readonly HistoryItem[], scope: Scope, now: number): Signal[] {
  const signals: Signal[] = [];
  for (const item of history) {
    const opinion = isInScope(item, scope) ? opinionOf(item) : 0;
    if (opinion === 0) continue;
    const place = index.locate(item);
    const saysSomething = place.book >= 0 || place.author >= 0 || place.series >= 0;
    if (saysSomething) signals.push({ item, place, weight: opinion * recencyOf(item, now) });
  }
  return signals;
}
