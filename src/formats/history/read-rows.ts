import { splitSeries } from '@/contracts/identity';
import type { ImportOptions } from '@/contracts/imports';
import { MAX_REVIEW_LENGTH } from '@/contracts/shelves';
import type { Row, Table } from '../table/table';
import { TextBudget } from '../table/text-budget';
import { provenOrder, readDate, type DateOrder } from './dates';
import { detailsReader, readYear } from './details';
import {
  COMMAS,
  htmlToText,
  MAX_TITLE_LENGTH,
  oneLine,
  readCustomShelves,
  readIdentifiers,
  readNames,
  readRating,
  readSeries,
} from './fields';
import { textOf, type Format } from './format';
import type { History, HistoryRecord } from './history';
import { isYes, readStatus } from './statuses';

/** More ratings than this above five are a scale of ten, not slips. */
const TEN_POINT_SHARE = 0.2;
const ROUNDED_ISBN = /^9[.,]\d+e\+?12$/i;

const TROUBLES = {
  rating: 'could not be read as a rating out of five, so the book is unrated',
  date: 'could not be read as a whole date, so the date is left empty',
  ambiguous:
    'could be day first or month first, and no other date tells which, so the date is left empty until you say',
  status: 'is not a reading status that BookDate knows, so the book counts as read only if it has a rating or a date',
  isbn: 'is an ISBN that a spreadsheet has rounded, so the book is matched without it',
  damaged: 'has a letter that could not be read, so the book may not be matched. Save the file as UTF-8',
  long: `is longer than ${MAX_REVIEW_LENGTH.toLocaleString('en')} characters, so only its start is kept`,
};

/** Reads a table's rows by a format's description. What holds for the whole file, such as date order, is decided once. */
class RowReader {
  readonly troubles = new Map<keyof typeof TROUBLES, { text: string; row: number; count: number }>();
  private readonly statuses = new Map<string, HistoryRecord['status']>();
  private readonly dates = new Map<string, string | null>();
  private readonly details: (row: Row) => HistoryRecord['details'];

  constructor(
    private readonly format: Format,
    private readonly dateOrder: DateOrder | null,
    private readonly ratingScale: number,
  ) {
    this.details = detailsReader(format);
  }

  /** The record, or why there is none. */
  read(row: Row): HistoryRecord | string {
    const { format } = this;
    const text = (source: Parameters<typeof textOf>[1]) => textOf(row, source);
    if (row.overflows)
      return 'It has more cells than the header. Put quotation marks round any value that holds a separator.';
    const written = text(format.title);
    if (written.length > MAX_TITLE_LENGTH) return 'Its title is over 1,000 characters long.';

    const { title, series, isCollection } = splitSeries(oneLine(format.tidyTitle?.(written) ?? written));
    const authors = readNames(text(format.authors), format.authorSeparator);
    const codes = (format.codes ?? []).map((name) => row.get(name));
    const identifiers = readIdentifiers(codes, text(format.goodreadsId), text(format.openLibraryId));
    if (title === '' && Object.keys(identifiers).length === 0)
      return format.id === 'list' ? 'It is not in the form “Title by Author”.' : 'It has no title.';
    if (authors.length === 0 && /^(grand )?(totals?|sum|average):?( \d+)?$/i.test(title))
      return 'It is a row of totals.';

    const damaged = [title, ...authors].find((name) => name.includes('\ufffd'));
    if (damaged) this.note('damaged', row, damaged);
    const rounded = !identifiers.isbn13 && codes.find((code) => ROUNDED_ISBN.test(code));
    if (rounded) this.note('isbn', row, rounded);
    const rating = this.rating(row);
    const dateRead = this.date(row, text(format.dateRead));
    const dateAdded = this.date(row, text(format.dateAdded));
    const seemsRead = /\d/.test(text(format.dateRead)) || (rating !== null && !format.ratingProvesNothing);
    return {
      row: row.number,
      title,
      authors,
      contributors: readNames(text(format.contributors), COMMAS),
      year: readYear(text(format.year)),
      details: this.details(row),
      series: series ?? (text(format.series) ? readSeries(text(format.series), text(format.seriesPosition)) : null),
      isCollection: isCollection || isYes(text(format.boxSet)),
      identifiers,
      status: this.status(row) ?? (seemsRead ? 'read' : null),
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

  private rating(row: Row): number | null {
    const text = textOf(row, this.format.rating);
    const written = readRating(text);
    if (written === 0) return null;
    const rating = Math.round(((written ?? 0) * 500) / (statesScale(text) ? 5 : this.ratingScale)) / 100;
    return rating >= 0.25 && rating <= 5 ? rating : this.note('rating', row, text);
  }

  private date(row: Row, text: string): string | null {
    if (text === '' || text === '[]') return null;
    if (!this.dates.has(text)) this.dates.set(text, readDate(text, this.dateOrder));
    const date = this.dates.get(text);
    return date === 'ambiguous' ? this.note('ambiguous', row, text) : (date ?? this.note('date', row, text));
  }

  private status(row: Row): HistoryRecord['status'] {
    const text = textOf(row, this.format.status);
    if (text === '') return null;
    if (!this.statuses.has(text)) this.statuses.set(text, readStatus(text));
    return this.statuses.get(text) ?? this.note('status', row, text);
  }

  private prose(row: Row, text: string): string | null {
    if (text.length > MAX_REVIEW_LENGTH) this.note('long', row, text);
    return shorten(text, MAX_REVIEW_LENGTH) || null;
  }
}

function statesScale(rating: string): boolean {
  return /[/%]|of/i.test(rating);
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

function surveyFile(table: Table, format: Format): { dateOrder: DateOrder | null; ratingScale: number } {
  const dates = new Set<string>();
  const ratings: number[] = [];
  for (const row of table.rows) {
    dates.add(textOf(row, format.dateRead)).add(textOf(row, format.dateAdded));
    const rating = readRating(textOf(row, format.rating));
    if (rating && textOf(row, format.authors)) ratings.push(rating);
  }
  // Only people's own columns have other scales. In a service's export a 7 is a slip.
  const mayBeTen = format.id === 'spreadsheet' || format.id === 'calibre';
  const isTen =
    ratings.filter((rating) => rating > 5 && rating <= 10).length > Math.max(1, ratings.length * TEN_POINT_SHARE) ||
    table.columns.some((name) => /^rating\D*(1\D)?10\)?$/i.test(name));
  return { dateOrder: provenOrder(dates), ratingScale: mayBeTen && isTen ? 10 : 5 };
}

export function readRows(table: Table, format: Format, options: ImportOptions): History {
  const { dateOrder, ratingScale } = surveyFile(table, format);
  const reader = new RowReader(format, dateOrder ?? options.dateOrder ?? null, ratingScale);
  const records: History['records'] = [];
  const skipped: History['skipped'] = [];
  const budget = new TextBudget();
  for (const row of table.rows) {
    const read = reader.read(row);
    if (typeof read === 'string') skipped.push({ row: row.number, why: read });
    else {
      budget.spend(read, [...read.authors, ...read.contributors]);
      records.push(read);
    }
  }

  const warnings = [...reader.troubles].map(([kind, { text, row, count }]) => {
    const others = count > 1 ? ` The same goes for ${(count - 1).toLocaleString('en')} more.` : '';
    return `“${text}” in row ${row} ${TROUBLES[kind]}.${others}`;
  });
  if (ratingScale === 10) warnings.push('The ratings are out of ten, so they were halved.');
  return {
    format: format.id,
    formatName: format.name,
    records,
    skipped,
    warnings,
    unstated: options.unstated ?? format.unstated?.(table) ?? 'want',
    isUnstatedChosen: options.unstated !== undefined,
    ambiguousDate: reader.troubles.get('ambiguous')?.text ?? null,
  };
}
