import type { Identifiers, Series } from '@/contracts/book';
import type { ShelfStatus } from '@/contracts/history';
import type { ImportOptions, SkippedRow } from '@/contracts/imports';

/** A catalogue book by more than its id, which another install would not know. */
export interface SavedBook {
  id: string;
  title: string;
  author: string;
}

/** What one row of a file says about one book. */
export interface HistoryRecord {
  row: number;
  /** Empty when the row has only identifiers. */
  title: string;
  authors: string[];
  /** Co-authors, translators and illustrators, where the file does not tell them apart. */
  contributors: string[];
  series: Series | null;
  isCollection: boolean;
  identifiers: Identifiers;
  /** Null when the row does not say, as for a book that is only owned or was borrowed. */
  status: ShelfStatus | null;
  rating: number | null;
  liked: boolean;
  /** `YYYY-MM-DD`. */
  dateRead: string | null;
  /** An ISO timestamp. */
  addedAt: string | null;
  review: string | null;
  notes: string | null;
  customShelves: string[];
  /** Only in BookDate's own JSON: the catalogue's book for this entry, and whether the reader chose it. */
  link?: { book: SavedBook | null; isFixed: boolean };
}

export interface History {
  format: string;
  formatName: string;
  /** Every row is either a record or skipped. */
  records: HistoryRecord[];
  skipped: SkippedRow[];
  /** One sentence for each kind of trouble, however many rows have it. */
  warnings: string[];
  unstated: NonNullable<ImportOptions['unstated']>;
  /** The reader chose `unstated`; it is not just the format's default. */
  isUnstatedChosen: boolean;
  ambiguousDate: string | null;
  /** Only in BookDate's own JSON, and not yet checked. */
  preferences?: unknown;
  favourites?: SavedBook[];
}

export const MAX_TITLE_LENGTH = 1000;
