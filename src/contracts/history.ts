import type { Series } from './book';

export const SHELF_STATUSES = ['read', 'reading', 'want', 'dnf', 'passed'] as const;
export type ShelfStatus = (typeof SHELF_STATUSES)[number];

export const DISMISSAL_DAYS = 30;
/** Short of a day, so that a book put off this evening is back by tomorrow evening, in any time zone. */
export const POSTPONEMENT_HOURS = 20;

/** One thing that a reader has said about one book. Taste is derived from these and nothing else. */
export interface HistoryItem {
  /** For a book that the catalogue lacks, that of the reader's own book, or null where nothing is stored. */
  bookId: string | null;
  title: string;
  author: string;
  series: Series | null;
  /** When an unmatched book first came out, where a file said. A translation is known by it. */
  year?: number | null;
  /** `dismissed` says nothing about taste: it only keeps the book out for a while. */
  status: ShelfStatus | 'dismissed';
  /** A dismissal that lasts only until tomorrow. */
  isPostponed?: boolean;
  /** Out of five. */
  rating: number | null;
  /** Marked as liked, or chosen as a favourite, with or without stars. */
  liked: boolean;
  /** When, in epoch milliseconds, where known. */
  at: number | null;
}
