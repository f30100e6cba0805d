import type { Identifiers, Series } from '@/contracts/book';
import type { ShelfStatus } from '@/contracts/history';
import type { Import, ImportOptions, SheetLayout, SkippedRow } from '@/contracts/imports';
import type { OwnFacts } from '@/contracts/own-facts';
import type { StoredPreferences } from '@/contracts/preferences';
import type { SavedActivity } from './saved-activity';
import type { LastImported, SavedBook, SavedRemoval } from './saved-values';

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

/** Which book a row names. */
export type Naming = Pick<HistoryRecord, 'title' | 'authors' | 'series' | 'isCollection'>;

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
  /** Only for a line of a list: its text, and the other ways to take it, between which the catalogue may decide. */
  line?: { text: string; whole: Naming; reversed?: Naming };
  /** Only in BookDate's own JSON: the catalogue's book or the reader's own, whether the reader chose it, and whether it is as a swipe left it. */
  link?: { book: SavedBook | null; own?: { id: string; facts: OwnFacts }; isFixed: boolean; isSwiped: boolean };
  /** Only there too. */
  dateStarted?: string | null;
  /** Only there too: what other formats had said of the book. */
  imported?: Record<string, LastImported>;
}

export interface History {
  format: string;
  formatName: string;
  /** Every row is either a record or skipped. */
  records: HistoryRecord[];
  skipped: (SkippedRow & { line?: string })[];
  /** One sentence for each kind of trouble, however many rows have it. */
  warnings: string[];
  unstated: NonNullable<ImportOptions['unstated']>;
  /** The reader chose `unstated`; it is not just the format's default. */
  isUnstatedChosen: boolean;
  ambiguousDate: string | null;
  layout?: SheetLayout;
  unknownShelves?: Import['unknownShelves'];
  /** Only in BookDate's own JSON. Null when they are not valid. */
  preferences?: StoredPreferences | null;
  favourites?: SavedBook[];
  upNext?: SavedBook[];
  activity?: SavedActivity;
  removed?: SavedRemoval[];
}
