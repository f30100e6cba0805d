import type { Book } from '@/contracts/book';
import type { Entry } from '@/contracts/shelves';

export const SHELF_PAGE_SIZE = 100;

/** Some neighbouring pages of a shelf. */
export interface ShelfSlice {
  /** The shelf, order and filters, as a query string. */
  view: string;
  total: number;
  /** The place of the first entry on the shelf. */
  offset: number;
  entries: Entry[];
  /** Those that fit a search. */
  favourites?: Book[];
}

/** The books that the deck's page shows as being read, the last started first. */
export const NOW_READING = { sort: 'read', shelf: 'reading', limit: 5 } as const;
