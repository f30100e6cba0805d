import type { ImportOptions } from '@/contracts/imports';
import { normalize } from '@/contracts/normalize';

export type DateOrder = NonNullable<ImportOptions['dateOrder']>;

const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);
const YEAR_FIRST = /^(\d{4})(?:[-/. 年년] ?(\d\d?)[-/. 月월] ?(\d\d?)(?!\d)|(\d\d)(\d\d)(?:$|t))/;
const YEAR_LAST = /^(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;
/** With its zone, since the day that counts is the one written. */
const TIME =
  /((?<=\d)t)?\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]\.?m\b\.?)?( ?(utc|gmt)([+-]\d\d?(:?\d\d)?)?|z| ?[+-]\d\d(:?\d\d)?(?![-/.]?\d))?( ?\([^()]*\))?/g;
const BETWEEN_READINGS = /[;|\n]|(?<=\d{4}|[-/.]\d\d?|-) ?(?:,| and | &)(?! ?\d{4}(?![-/.]\d)) ?(?=\S+[-/.]\d|.*\d{4})/;
/** What joins a first day to a last, surest first. A bare hyphen does so only where it cannot be part of a date. */
const UNTIL = [
  / ?(?:→|⇒|->|=>|~|〜|至|\.\.+) ?| -+(?: |$)| (?:to|until|till|through|bis|au|al|a|tot|até|do) /,
  /(?<=\d{4}-\d\d-\d\d)[-/]/,
  /(?<=\d[./]\d{1,4}\.?)-/,
  /(?<=\p{L} \d.*)-|-(?=\d\d?\.? \p{L}{3})/u,
];
const STILL_READING = /^(\?*|now|present|today|ongoing|current)$/;
const MAX_READINGS_LENGTH = 1000;
const MAX_DATE_LENGTH = 100;

let monthNames: string[][] | undefined;

/** English first, so that it wins where two languages share an abbreviation. */
function monthOf(word: string): number {
  monthNames ??= 'en de fr es it nl pt sv da nb pl cs fi ru'.split(' ').map((language) => {
    // With a day, as some languages then inflect the month.
    const dates = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    const partsOf = (month: number) => dates.formatToParts(Date.UTC(2000, month));
    return Array.from({ length: 12 }, (_name, month) =>
      partsOf(month)
        .find(({ type }) => type === 'month')!
        .value.toLowerCase(),
    );
  });
  return monthNames.map((names) => names.findIndex((name) => name.startsWith(word)) + 1).find(Boolean) ?? 0;
}

/** Each reading in a cell, as its one date or as its first and last. */
function readingsIn(cell: string): string[][] {
  if (/^\d{4}[-/]\d\d[-/]\d\d$/.test(cell)) return [[cell]];
  return normalize(cell.slice(0, MAX_READINGS_LENGTH), 'NFKC')
    .toLowerCase()
    .replace(/^['[]|\]$/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(TIME, '')
    .replace(/ +/g, ' ')
    .split(BETWEEN_READINGS)
    .map((reading) => {
      const text = reading
        .slice(0, MAX_DATE_LENGTH)
        .trim()
        .replace(/^(\d+) - (\w+) - (\d+)$/, '$1-$2-$3');
      return text.split(UNTIL.find((until) => until.test(text)) ?? '\n').map((date) => date.trim());
    });
}

/** The order that the file's own dates prove, by a part above 12. Null if none does, or if they disagree. */
export function provenOrder(cells: Iterable<string>): DateOrder | null {
  const proven = new Set<DateOrder>();
  for (const date of [...cells].flatMap((cell) =>
    /\d[-/. ]+\d\d?[-/. ]+\d/.test(cell) ? readingsIn(cell).flat() : [],
  )) {
    const [, first, , second] = YEAR_LAST.exec(date) ?? [];
    if (Number(first) > 12 && Number(second) <= 12) proven.add('dmy');
    if (Number(second) > 12 && Number(first) <= 12) proven.add('mdy');
  }
  return proven.size === 1 ? ([...proven][0] ?? null) : null;
}

/**
 * The latest day on which a reading ended, as `YYYY-MM-DD`. Else `ambiguous` for a date such as 3/4/2024 with no order,
 * `started` for a range with no end, and null for what is not a whole date.
 */
export function readDate(cell: string, order: DateOrder | null): string | null {
  const ends = readingsIn(cell).flatMap((reading) => endOf(reading, order) ?? []);
  if (ends.includes('ambiguous')) return 'ambiguous';
  return (
    ends
      .filter((end) => end !== 'started')
      .sort()
      .at(-1) ??
    ends[0] ??
    null
  );
}

function endOf([first = '', ...later]: string[], order: DateOrder | null): string | null {
  const last = later.findLast((part) => /\d/.test(part));
  if (last === undefined) {
    const date = readOne(first, order);
    return date && later.some((part) => STILL_READING.test(part)) ? 'started' : date;
  }
  // `March 1 - 19, 2024` names its month once.
  const month = /^\d\d?\D{1,4}\d{4}$/.test(last) ? first.replace(/\d+/g, '') : '';
  return readOne(last, order) ?? (month ? dateInWords(`${month} ${last}`) : null);
}

function readOne(text: string, order: DateOrder | null): string | null {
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
  return dateInWords(text);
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
