import type { ImportOptions } from '@/contracts/imports';
import { cutOffWarning, type Row, type Table } from '../table/table';
import { TextBudget } from '../table/text-budget';
import { provenOrder } from './dates';
import { readRating } from './fields';
import { textOf, type Format } from './format';
import type { History } from './history';
import { isMostlySurnameFirst } from './names';
import { isTotals, RowReader, TROUBLES, type Habits } from './row-reader';

const MAX_UNKNOWN_SHELVES = 20;
/** More ratings than this above five are a scale of ten, not slips. */
const TEN_POINT_SHARE = 0.2;

function surveyFile(table: Table, format: Format): Habits {
  const dates = new Set<string>();
  const ratings: number[] = [];
  for (const row of table.rows) {
    for (const source of [format.dateRead, format.dateAdded, format.dateStarted]) dates.add(textOf(row, source));
    const rating = readRating(textOf(row, format.rating));
    if (rating && !isTotals(textOf(row, format.title), textOf(row, format.authors))) ratings.push(rating);
  }
  // Only people's own columns have other scales. In a service's export a 7 is a slip.
  const mayBeTen = format.id === 'spreadsheet' || format.id === 'calibre';
  const isTen =
    ratings.filter((rating) => rating > 5 && rating <= 10).length > Math.max(1, ratings.length * TEN_POINT_SHARE);
  const names = format.authorSeparator ? [] : table.rows.slice(0, 500).map((row) => textOf(row, format.authors));
  return {
    dateOrder: provenOrder(dates),
    ratingScale: format.ratingScale ?? (mayBeTen && isTen ? 10 : 5),
    isSurnameFirst: isMostlySurnameFirst(names),
  };
}

/** A service writes every cell of a row. A person may leave out the last, so their row is kept. */
function cutIn({ cut }: Table, format: Format): { row: Row; isLost: boolean } | undefined {
  if (!cut) return undefined;
  const isService = format.id !== 'spreadsheet';
  return cut.endsLine && !isService ? undefined : { row: cut.row, isLost: cut.isSure || (isService && !cut.endsLine) };
}

export function readRows(table: Table, format: Format, options: ImportOptions): History {
  const habits = surveyFile(table, format);
  const reader = new RowReader(
    format,
    { ...habits, dateOrder: habits.dateOrder ?? options.dateOrder ?? null },
    options,
  );
  const cut = cutIn(table, format);
  const records: History['records'] = [];
  const skipped: History['skipped'] = [];
  const budget = new TextBudget();
  for (const row of table.rows) {
    const read = cut?.isLost && row === cut.row ? 'It is cut off.' : reader.read(row);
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
  if (habits.ratingScale === 10) warnings.push('The ratings are out of ten, so they were halved.');
  if (habits.ratingScale > 10)
    warnings.push(`The ratings are out of ${habits.ratingScale}, so they were scaled to five.`);
  if (cut) warnings.unshift(cutOffWarning(cut.row));
  return {
    format: format.id,
    formatName: format.name,
    records,
    skipped,
    warnings,
    unstated: options.unstated ?? format.unstated ?? 'want',
    isUnstatedChosen: options.unstated !== undefined,
    ambiguousDate: reader.troubles.get('ambiguous')?.text ?? null,
    unknownShelves: [...reader.unknownShelves]
      .sort((one, other) => other[1] - one[1])
      .slice(0, MAX_UNKNOWN_SHELVES)
      .map(([name, count]) => ({ name, count })),
  };
}
