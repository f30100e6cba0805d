import type { Shelf } from './shelves';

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
