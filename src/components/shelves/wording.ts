import type { Series } from '@/contracts/book';
import type { Shelf, ShelfQuery } from '@/contracts/shelves';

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

export const SORT_NAMES: Record<ShelfQuery['sort'], string> = {
  added: 'Newest',
  read: 'Last read',
  rating: 'Top rated',
  title: 'By title',
  author: 'By author',
};

export const FILTER_NAMES: Record<NonNullable<ShelfQuery['only']>, string> = {
  liked: 'Liked',
  unrated: 'Unrated',
  reviewed: 'Reviewed',
  unmatched: 'Not matched',
};

export function placeInSeries({ name, position }: Series): string {
  return position === null ? name : `${name}, book ${position}`;
}
