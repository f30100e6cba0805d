import type { Identifiers, Series } from '@/contracts/book';
import type { ShelfStatus } from '@/contracts/history';
import type { ImportOptions, SkippedRow } from '@/contracts/imports';
import type { StoredPreferences } from '@/contracts/preferences';
import type { SavedActivity } from './saved-activity';
import type { SavedBook } from './saved-values';

/** What a file and a shelf say of a book in the same way. */
export interface EntryFacts {
  series: Series | null;
  isCollection: boolean;
  identifiers: Identifiers;
  rating: number | null;
  liked: boolean;
  /** `YYYY-MM-DD`. */
  dateRead: string | null;
  /** An ISO timestamp. */
  addedAt: string | null;
  review: string | null;
  notes: string | null;
  customShelves: string[];
}

/** What a file says of the book itself. A key is absent when the file does not say. */
export interface BookDetails {
  pages?: number;
  /** Of the first publication where the file gives it, else of this edition. */
  year?: number;
  /** Other people's average, out of five. */
  rating?: number;
  /** Of our vocabulary, with their parents. */
  tags?: string[];
}

/** What one row of a file says about one book. */
export interface HistoryRecord extends EntryFacts {
  row: number;
  /** Empty when the row has only identifiers. */
  title: string;
  authors: string[];
  /** Co-authors, translators and illustrators, where the file does not tell them apart. */
  contributors: string[];
  /** When the work first came out. */
  year?: number;
  details: BookDetails;
  /** Null when the row does not say, as for a book that is only owned or was borrowed. */
  status: ShelfStatus | null;
  /** Only in BookDate's own JSON: the catalogue's book, whether the reader chose it, and whether it is as a swipe left it. */
  link?: { book: SavedBook | null; isFixed: boolean; isSwiped: boolean };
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
  /** Only in BookDate's own JSON. Null when they are not valid. */
  preferences?: StoredPreferences | null;
  favourites?: SavedBook[];
  activity?: SavedActivity;
}
