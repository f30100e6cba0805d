import type { CatalogueBook } from '@/contracts/book';
import type { HistoryItem } from '@/contracts/history';
import type { StoredPreferences } from '@/contracts/preferences';
import type { BookIndex, Place } from './catalogue/book-index';
import { NONE } from './catalogue/grouping';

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
  /** From today or yesterday, as every swipe is at first. */
  isFresh: boolean;
}

/** How much the reader liked the book, however long ago. */
export function opinionOf({ status, rating, liked }: HistoryItem): number {
  if (rating === null || status === 'dismissed' || status === 'passed') return liked ? 1 : WEIGHT_OF_STATUS[status];
  const step = Math.min(Math.max(rating, 1), 5) - 1;
  const below = WEIGHT_OF_STARS[Math.floor(step)]!;
  return below + (step % 1) * (WEIGHT_OF_STARS[Math.ceil(step)]! - below);
}

/** By whole days, so that a ranking holds still between one swipe and its undo. */
function ageInDays({ at }: HistoryItem, now: number): number | null {
  return at === null ? null : Math.max(0, Math.floor(now / DAY_MS) - Math.floor(at / DAY_MS));
}

function recencyOf(days: number | null): number {
  if (days === null) return RECENCY.undated;
  return RECENCY.oldest + (RECENCY.newest - RECENCY.oldest) * Math.exp((-Math.LN2 * days) / RECENCY.halfLifeDays);
}

const likedItems = new WeakMap<CatalogueBook | HistoryItem, HistoryItem>();

/** A book as a liked item of history. Always the same object, since cached scores are looked up by their items. */
export function asLiked(index: BookIndex, number: number): HistoryItem {
  const book = index.books[number]!;
  const { id, title, author, series } = book;
  if (!likedItems.has(book))
    likedItems.set(book, { bookId: id, title, author, series, status: 'read', rating: null, liked: true, at: null });
  return likedItems.get(book)!;
}

/** The same for a reader's own book, which only their shelf may know. */
function likedInstead(item: HistoryItem): HistoryItem {
  if (!likedItems.has(item)) likedItems.set(item, { ...item, status: 'read', rating: null, liked: true, at: null });
  return likedItems.get(item)!;
}

/** The history with each favourite as a book read and liked, whatever else was said of it. */
export function withFavourites(
  index: BookIndex,
  history: readonly HistoryItem[],
  favouriteIds: readonly string[],
): readonly HistoryItem[] {
  if (favouriteIds.length === 0) return history;
  const favourites = new Set(favouriteIds);
  const missing = new Set(favouriteIds);
  const own: HistoryItem[] = [];
  const kept = history.filter((item) => {
    if (item.bookId === null || !favourites.has(item.bookId)) return true;
    if (item.status === 'read' && opinionOf(item) >= 1) return missing.delete(item.bookId);
    if (item.status !== 'dismissed' && index.numberOf(item.bookId) === NONE) own.push(likedInstead(item));
    return false;
  });
  return [...kept, ...own, ...index.numbersOf([...missing]).map((book) => asLiked(index, book))];
}

type Scope = Pick<StoredPreferences, 'libraryScope' | 'favoriteBookIds'>;

/** Rejects count in every scope: they are answers to the deck, not part of a library. */
export function isInScope(item: HistoryItem, { libraryScope, favoriteBookIds }: Scope): boolean {
  if (libraryScope === 'full' || item.status === 'passed') return true;
  if (libraryScope === 'rated') return item.rating !== null || item.liked;
  return item.bookId !== null && favoriteBookIds.includes(item.bookId);
}

function withNarrators({ narrators }: BookIndex, item: HistoryItem, place: Place): Place {
  const isHeard = item.status === 'read' && place.book !== NONE && narrators.of[place.book] !== NONE;
  return isHeard ? { ...place, narrators: narrators.allOf(place.book) } : place;
}

export function signalsOf(index: BookIndex, history: readonly HistoryItem[], scope: Scope, now: number): Signal[] {
  const signals: Signal[] = [];
  for (const item of history) {
    const opinion = isInScope(item, scope) ? opinionOf(item) : 0;
    if (opinion === 0) continue;
    const place = index.locate(item);
    const saysSomething = place.book >= 0 || place.author >= 0 || place.series >= 0;
    const days = ageInDays(item, now);
    if (saysSomething)
      signals.push({
        item,
        place: withNarrators(index, item, place),
        weight: opinion * recencyOf(days),
        isFresh: days !== null && days <= 1,
      });
  }
  return signals;
}
