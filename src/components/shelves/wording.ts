import type { Series } from '@/contracts/book';
import type { Shelf, ShelfQuery } from '@/contracts/shelves';

/** In the order of the tabs. */
export const SHELF_NAMES: Record<Shelf, string> = {
  all: 'All',
  requested: 'Requested',
  want: 'Want to read',
  reading: 'Reading',
  read: 'Read',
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

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function countOf(count: number, thing: string): string {
  return `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
}

/** Not `Intl`, whose month names differ between the server and browsers. */
export function longDate(iso: string): string {
  const [year, month = 1, day] = iso.slice(0, 10).split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

export function placeInSeries({ name, position }: Series): string {
  return position === null ? name : `${name}, book ${position}`;
}
