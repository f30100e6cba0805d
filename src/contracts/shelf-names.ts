import type { Shelf, ShelfQuery } from './shelves';

/** In the order of the tabs. */
export const SHELF_NAMES: Record<Shelf, string> = {
  all: 'All',
  read: 'Read',
  want: 'Want to read',
  reading: 'Reading',
  requested: 'Requested',
  dnf: 'Did not finish',
  passed: 'Passed',
};

/** Favourites count as read and liked, so they belong in a view of such books. */
export function showsFavourites({
  shelf,
  only,
  customShelf,
}: Pick<ShelfQuery, 'shelf' | 'only' | 'customShelf'>): boolean {
  return (shelf === 'all' || shelf === 'read') && (!only || only === 'liked') && !customShelf;
}
