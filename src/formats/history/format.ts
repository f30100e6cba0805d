import type { History } from './history';
import type { DeclaredEncoding } from '../table/open-file';
import type { Row } from '../table/table';

/** Where a field's text is: in the first of these columns that holds any, or worked out from the row. */
export type Source = string[] | ((row: Row) => string);

/** One service's export, described. Every cell is then read by the same rules, whichever format it came from. */
export interface Format {
  id: string;
  name: string;
  /** A table is in this format when it has all the columns of any one of these lists. */
  signatures: string[][];
  /** For a service whose files mislead the detection of their encoding. */
  declares?: DeclaredEncoding;
  title: Source;
  /** Replaces the title's text, where the column holds more than the title. */
  tidyTitle?: (title: string) => string;
  authors: Source;
  /** What separates several names. Without it, a comma may also mean `Surname, Given`. */
  authorSeparator?: RegExp;
  /** One more list of names, separated by commas, which help to match but are never shown. */
  contributors?: Source;
  /** Columns of ISBNs and ASINs, told apart by shape. */
  codes?: string[] | ((row: Row) => string[]);
  goodreadsId?: Source;
  openLibraryId?: Source;
  series?: Source;
  seriesPosition?: Source;
  /** Set where a place with no series makes the title the series' name. */
  hasVolumes?: boolean;
  boxSet?: Source;
  /** When the work first came out, not this edition. */
  year?: Source;
  editionYear?: Source;
  pages?: Source;
  averageRating?: Source;
  /** Genres and moods, which become tags where the vocabulary has them. */
  labels?: Source;
  pace?: Source;
  status?: Source;
  /** Set where a rating may be someone else's, and so is no sign that the book was read. */
  ratingProvesNothing?: boolean;
  rating?: Source;
  /** What ratings are out of, where the header says. */
  ratingScale?: number;
  liked?: Source;
  dateRead?: Source;
  /** A book that was started, and has no status, rating or date read, is being read. */
  dateStarted?: Source;
  dateAdded?: Source;
  review?: Source;
  reviewIsHtml?: boolean;
  notes?: Source;
  /** Separated by commas. */
  customShelves?: Source;
  /** Why a row is not to be imported, if it is not. */
  omit?: (row: Row) => string | undefined;
  /** The shelf for a row with no status, rating or date. `want` unless given. */
  unstated?: History['unstated'];
}

export function textOf(row: Row, source: Source | undefined): string {
  if (!source) return '';
  return Array.isArray(source) ? row.get(...source) : source(row);
}

/** A source for the text of all these columns together. */
export function allOf(...columns: string[]): (row: Row) => string {
  return (row) =>
    columns
      .map((column) => row.get(column))
      .filter(Boolean)
      .join(', ');
}
