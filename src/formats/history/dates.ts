import type { ImportOptions } from '@/contracts/imports';
import { normalize } from '@/contracts/normalize';

export type DateOrder = NonNullable<ImportOptions['dateOrder']>;

const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);
const YEAR_FIRST = /^(\d{4})(?:[-/. 年년] ?(\d\d?)[-/. 月월] ?(\d\d?)(?!\d)|(\d\d)(\d\d)(?:$|t))/;
const YEAR_LAST = /^(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
const TIME = /t?\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)? ?(z|utc|gmt)?([+-]\d\d:?\d\d)?/;

let monthNames: string[][] | undefined;

/** English first, so that it wins where two languages share an abbreviation. */
function monthOf(word: string): number {
  monthNames ??= ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'].map((language) => {
    const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_name, month) => names.format(Date.UTC(2000, month)).toLowerCase());
  });
  return monthNames.map((names) => names.findIndex((name) => name.startsWith(word)) + 1).find(Boolean) ?? 0;
}

function plain(cell: string): string {
  return normalize(cell.slice(0, 100), 'NFKC')
    .toLowerCase()
    .replace(/^['[]|\]$/g, '')
    .replace(/\p{Pd}/gu, '-');
}

/** The order that the file's own dates prove, by a part above 12. Null if none does, or if they disagree. */
export function provenOrder(cells: Iterable<string>): DateOrder | null {
  const proven = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first, , second] = YEAR_LAST.exec(cell) ?? [];
    if (Number(first) > 12 && Number(second) <= 12) proven.add('dmy');
    if (Number(second) > 12 && Number(first) <= 12) proven.add('mdy');
  }
  return proven.size === 1 ? ([...proven][0] ?? null) : null;
}

/** `YYYY-MM-DD`; `ambiguous` for a date such as 3/4/2024 with no order; null for what is not a whole date. */
export function readDate(cell: string, order: DateOrder | null): string | null {
  const text = plain(cell);
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst)
    return isoDate(Number(yearFirst[1]), Number(yearFirst[2] ?? yearFirst[4]), Number(yearFirst[3] ?? yearFirst[5]));

  const yearLast = YEAR_LAST.exec(text);
  if (yearLast) {
    const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), fullYear(yearLast[4])];
    const [dayFirst, monthFirst] = [isoDate(year, second, first), isoDate(year, first, second)];
    if (!dayFirst || !monthFirst || first === second) return dayFirst ?? monthFirst;
    // No country that writes dates with points puts the month first.
    const known = order ?? (yearLast[2] === '.' ? 'dmy' : null);
    return known ? { dmy: dayFirst, mdy: monthFirst }[known] : 'ambiguous';
  }

  if (/^[2-6]\d{4}([.,]\d+)?$/.test(text)) return dayOf(SPREADSHEET_EPOCH_MS + parseInt(text) * DAY_MS);
  if (/^1\d{9}(\d{3})?$/.test(text)) return dayOf(Number(text.padEnd(13, '0')));
  return dateInWords(text.replace(TIME, ' '));
}

function dateInWords(text: string): string | null {
  // The last word that names a month, since a weekday comes first and `mar` is also Tuesday in Spanish.
  const month = text
    .match(/\p{L}{3,}/gu)
    ?.map(monthOf)
    .findLast(Boolean);
  const [first = '', second = '', ...more] = text.match(/\d+/g) ?? [];
  if (!month || !second || more.length > 0) return null;
  return first.length === 4
    ? isoDate(Number(first), month, Number(second))
    : isoDate(fullYear(second), month, Number(first));
}

function fullYear(digits = ''): number {
  const year = Number(digits);
  if (digits.length !== 2) return year;
  return 2000 + year <= new Date().getUTCFullYear() + 1 ? 2000 + year : 1900 + year;
}

function dayOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

function isoDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year < 1000 || year > 9999 || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return null;
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}
