import { splitSeries } from '@/contracts/identity';
import { MAX_SHELF_NAME_LENGTH } from '@/contracts/import-choices';
import type { ImportOptions } from '@/contracts/imports';
import { MAX_REVIEW_LENGTH } from '@/contracts/shelves';
import { shorten } from '@/contracts/wording';
import type { Row } from '../table/table';
import { readDate, type DateOrder } from './dates';
import { detailsReader, readYear } from './details';
import {
  htmlToText,
  MAX_TITLE_LENGTH,
  oneLine,
  readCustomShelves,
  readIdentifiers,
  readPosition,
  readRating,
  readSeries,
} from './fields';
import { textOf, type Format } from './format';
import type { HistoryRecord } from './history';
import { COMMAS, readNames } from './names';
import { isYes, readStatus } from './statuses';

/** A letter that was lost, or UTF-8 that has been read as Windows-1252: `Ã©` for `é`. */
const DAMAGED_LETTER = /\ufffd|Ã[¡-¿]|â€/;
const ROUNDED_ISBN = /^9[.,]\d+e\+?12$/i;

export const TROUBLES = {
  rating: 'could not be read as a rating out of five, so the book is unrated',
  date: 'could not be read as a whole date, so the date is left empty',
  ambiguous:
    'could be day first or month first, and no other date tells which, so the date is left empty until you say',
  status: 'is not a reading status that BookDate knows, so the book counts as read only if it has a rating or a date',
  isbn: 'is an ISBN that a spreadsheet has rounded, so the book is matched without it',
  damaged: 'has a letter that could not be read, so the book may not be matched. Save the file as UTF-8',
  long: `is longer than ${MAX_REVIEW_LENGTH.toLocaleString('en')} characters, so only its start is kept`,
};

/** What holds for the whole file, and so is decided once. */
export interface Habits {
  dateOrder: DateOrder | null;
  ratingScale: number;
  isSurnameFirst: boolean;
}

/** Reads a table's rows by a format's description. */
export class RowReader {
  readonly troubles = new Map<keyof typeof TROUBLES, { text: string; row: number; count: number }>();
  /** How many rows are on each shelf whose name says nothing. */
  readonly unknownShelves = new Map<string, number>();
  private readonly chosenShelves: Map<string, HistoryRecord['status']>;
  private readonly statuses = new Map<string, HistoryRecord['status']>();
  private readonly dates = new Map<string, string | null>();
  private readonly details: (row: Row) => HistoryRecord['details'];

  constructor(
    private readonly format: Format,
    private readonly habits: Habits,
    private readonly options: ImportOptions,
  ) {
    this.chosenShelves = new Map(
      Object.entries(options.shelves ?? {}).map(([name, status]) => [shelfKey(name), status]),
    );
    this.details = detailsReader(format);
  }

  /** The record, or why there is none. */
  read(row: Row): HistoryRecord | string {
    const { format } = this;
    const text = (source: Parameters<typeof textOf>[1]) => textOf(row, source);
    if (row.overflows)
      return 'It has more cells than the header. Put quotation marks round any value that holds a separator.';
    const omitted = format.omit?.(row);
    if (omitted) return omitted;
    const correction = this.options.corrections?.[row.number];
    const written = correction?.title ?? text(format.title);
    if (written.length > MAX_TITLE_LENGTH) return 'Its title is over 1,000 characters long.';

    const { title, series, isCollection } = splitSeries(oneLine(format.tidyTitle?.(written) ?? written));
    const authors = readNames(
      correction?.author ?? text(format.authors),
      format.authorSeparator,
      this.habits.isSurnameFirst,
    );
    const codes =
      typeof format.codes === 'function' ? format.codes(row) : (format.codes ?? []).map((name) => row.get(name));
    const identifiers = readIdentifiers(codes, text(format.goodreadsId), text(format.openLibraryId));
    if (title === '' && Object.keys(identifiers).length === 0)
      return format.id === 'list' ? 'It is not in the form “Title by Author”.' : 'It has no title.';
    if (isTotals(title, authors.join())) return 'It is a row of totals.';

    const damaged = [title, ...authors].find((name) => DAMAGED_LETTER.test(name));
    if (damaged) this.note('damaged', row, damaged);
    const rounded = !identifiers.isbn13 && codes.find((code) => ROUNDED_ISBN.test(code));
    if (rounded) this.note('isbn', row, rounded);
    const rating = this.rating(row);
    const dateRead = this.date(row, text(format.dateRead));
    const dateAdded = this.date(row, text(format.dateAdded));
    const isOpen = this.dates.get(text(format.dateRead)) === 'started';
    const seemsRead = (!isOpen && /\d/.test(text(format.dateRead))) || (rating !== null && !format.ratingProvesNothing);
    const isStarted = isOpen || /\d/.test(text(format.dateStarted));
    return {
      row: row.number,
      title,
      authors,
      contributors: readNames(text(format.contributors), COMMAS),
      year: readYear(text(format.year)),
      details: this.details(row),
      series: series ?? this.series(row, title),
      isCollection: isCollection || isYes(text(format.boxSet)),
      identifiers,
      status: this.status(row) ?? (seemsRead ? 'read' : isStarted ? 'reading' : null),
      rating,
      liked: isYes(text(format.liked)),
      dateRead,
      addedAt: dateAdded && `${dateAdded}T00:00:00.000Z`,
      review: this.prose(row, format.reviewIsHtml ? htmlToText(text(format.review)) : text(format.review)),
      notes: this.prose(row, text(format.notes)),
      customShelves: readCustomShelves(text(format.customShelves)),
    };
  }

  private note(kind: keyof typeof TROUBLES, row: Row, text: string): null {
    const seen = this.troubles.get(kind) ?? { text: shorten(oneLine(text), 30), row: row.number, count: 0 };
    this.troubles.set(kind, { ...seen, count: seen.count + 1 });
    return null;
  }

  private series(row: Row, title: string): HistoryRecord['series'] {
    const [name, place] = [textOf(row, this.format.series), textOf(row, this.format.seriesPosition)];
    if (name) return readSeries(name, place);
    const position = this.format.hasVolumes ? readPosition(place) : null;
    return position === null ? null : { name: shorten(title, 300), position };
  }

  private rating(row: Row): number | null {
    const text = textOf(row, this.format.rating);
    const written = readRating(text);
    if (written === 0) return null;
    const rating = Math.round(((written ?? 0) * 500) / (statesScale(text) ? 5 : this.habits.ratingScale)) / 100;
    return rating >= 0.25 && rating <= 5 ? rating : this.note('rating', row, text);
  }

  private date(row: Row, text: string): string | null {
    if (text === '' || text === '[]') return null;
    if (!this.dates.has(text)) this.dates.set(text, readDate(text, this.habits.dateOrder));
    const date = this.dates.get(text);
    if (date === 'started') return null;
    return date === 'ambiguous' ? this.note('ambiguous', row, text) : (date ?? this.note('date', row, text));
  }

  private status(row: Row): HistoryRecord['status'] {
    const text = textOf(row, this.format.status);
    if (text === '') return null;
    if (!this.statuses.has(text)) this.statuses.set(text, readStatus(text));
    const known = this.statuses.get(text);
    if (known && this.chosenShelves.size === 0) return known;
    const name = shelfKey(text);
    if (!known) this.unknownShelves.set(name, (this.unknownShelves.get(name) ?? 0) + 1);
    return this.chosenShelves.get(name) ?? known ?? this.note('status', row, text);
  }

  private prose(row: Row, text: string): string | null {
    if (text.length > MAX_REVIEW_LENGTH) this.note('long', row, text);
    return shorten(text, MAX_REVIEW_LENGTH) || null;
  }
}

function statesScale(rating: string): boolean {
  return /%|\d\D{0,8}(\/|of|von|sur|de|su|van|z|из) ?\d/i.test(rating.slice(0, 40));
}

export function isTotals(title: string, author: string): boolean {
  return (
    author === '' &&
    /^(grand )?(totals?|sum|average|summe|gesamt|totale|totaal|moyenne|durchschnitt):?( \d+)?$/i.test(title)
  );
}

function shelfKey(name: string): string {
  return shorten(oneLine(name.slice(0, 200)).toLowerCase(), MAX_SHELF_NAME_LENGTH);
}
