/** Anyone's own sheet, by what its columns hold: as their names suggest, or as the reader says. */
import { groupBy } from '@/contracts/group-by';
import { MAX_NAMED_COLUMNS, type ColumnRole } from '@/contracts/import-choices';
import type { ImportOptions, SheetLayout } from '@/contracts/imports';
import { shorten } from '@/contracts/wording';
import { noBooks, unknownFormat } from '../table/limits';
import { Table, type Row } from '../table/table';
import { guessRoles, hasDate } from './column-roles';
import { oneLine, readPosition, withSubtitle } from './fields';
import type { Format } from './format';
import type { History } from './history';
import { readRows } from './read-rows';
import { isYes, readStatus, yesMeansRead } from './statuses';

const EXAMPLES = 3;
const EXAMPLE_ROWS = 50;

function formatOf(table: Table, roles: ColumnRole[]): Format {
  const places = groupBy(roles.keys(), (at) => roles[at]);
  const all = (role: ColumnRole, row: Row) => places.get(role)?.flatMap((at) => row.at(at) || []) ?? [];
  const first = (role: ColumnRole) => (row: Row) => all(role, row)[0] ?? '';
  const joined =
    (separator: string, ...some: ColumnRole[]) =>
    (row: Row) =>
      some.flatMap((role) => all(role, row)).join(separator);
  // A log with only the day that each book was begun says nothing of which are unfinished.
  const tracksProgress = places.has('dateStarted') && (places.has('dateRead') || places.has('status'));
  const scale = /(?<!\d)(10|20|100)\D*$/.exec(table.columns[roles.indexOf('rating')] ?? '')?.[1];

  function title(row: Row): string {
    const volume = first('volume')(row);
    // `Annual` tells two volumes apart as a number does, but is no place in a series.
    const namedVolume =
      /\p{L}{2}/u.test(volume) && !/^n\/?a$|standalone/i.test(volume) && readPosition(volume) === null ? volume : '';
    return withSubtitle(
      withSubtitle(first('title')(row), first('subtitle')(row)),
      first('series')(row) ? '' : namedVolume,
    );
  }

  function status(row: Row): string {
    if (all('abandoned', row).some((cell) => isYes(cell) || hasDate(cell) || readStatus(cell) === 'dnf')) return 'dnf';
    const said = all('status', row).map((cell) => (hasDate(cell) ? 'read' : yesMeansRead(cell)));
    // A column of dates may hold a word instead, such as `DNF`.
    const inDates = all('dateRead', row).filter(isStatusWord).map(yesMeansRead);
    const [stated = ''] = [...said.filter((text) => text !== 'unread'), ...inDates, ...said];
    return stated === 'unread' && hasDate(first('dateStarted')(row)) ? 'reading' : stated;
  }

  return {
    id: 'spreadsheet',
    name: 'Spreadsheet',
    signatures: [],
    title,
    authors: (row) => joined('; ', 'author')(row) || joined(' ', 'givenName', 'surname')(row),
    codes: (row) => all('isbn', row),
    series: first('series'),
    seriesPosition: first('volume'),
    hasVolumes: true,
    editionYear: first('year'),
    pages: first('pages'),
    averageRating: first('averageRating'),
    labels: joined(',', 'genre'),
    status,
    rating: first('rating'),
    ratingScale: scale ? Number(scale) : undefined,
    liked: first('liked'),
    dateRead: (row) =>
      [...all('dateRead', row).filter((cell) => !isStatusWord(cell)), ...all('status', row).filter(hasDate)].join(';'),
    dateStarted: tracksProgress ? first('dateStarted') : undefined,
    dateAdded: first('dateAdded'),
    review: joined('\n\n', 'review'),
    notes: joined('\n\n', 'notes'),
    customShelves: joined(',', 'shelves', 'genre'),
    // A sheet that tracks no status is a log of books read.
    unstated: tracksProgress || places.has('status') ? 'want' : 'read',
  };
}

function isStatusWord(cell: string): boolean {
  return !/\d/.test(cell) && readStatus(yesMeansRead(cell)) !== null;
}

export function layoutOf(table: Table, roles: ColumnRole[], hasHeader: boolean): SheetLayout {
  const shown = (text: string) => shorten(oneLine(text.slice(0, 200)), 60);
  const rows = table.rows.slice(0, EXAMPLE_ROWS);
  const columns = table.columns.slice(0, MAX_NAMED_COLUMNS).map((name, at) => ({
    name: shown(name),
    role: roles[at] ?? 'ignore',
    examples: [...new Set(rows.flatMap((row) => shown(row.at(at)) || []))].slice(0, EXAMPLES),
  }));
  return { hasHeader, columns };
}

export function readSheet(table: Table, options: ImportOptions): History {
  const roles = options.columns ?? guessRoles(table);
  const layout = layoutOf(table, roles, !options.columns || options.header !== false);
  if (roles.findLastIndex((role) => role !== 'ignore') >= table.columns.length)
    throw unknownFormat(`${roles.length} columns were named, but the file has ${table.columns.length}.`);
  if (!roles.includes('title')) {
    if (options.askColumns) return { ...readRows(new Table([]), formatOf(table, []), options), layout };
    throw unknownFormat(
      options.columns
        ? 'One of the columns must be the title.'
        : `No title column was found: the first row has ${quoted(table.columns)}. Say what the columns hold, as in columns=title,author, or write each line as “Title by Author”.`,
    );
  }
  if (table.rows.length === 0) throw noBooks();

  const history = readRows(table, formatOf(table, roles), options);
  const unused = options.columns ? [] : table.columns.filter((name, at) => name !== '' && roles[at] === 'ignore');
  if (unused.length > 0)
    history.warnings.push(`These columns were not recognised, so were left out: ${quoted(unused)}.`);
  return { ...history, layout };
}

function quoted(names: string[]): string {
  const some = names.slice(0, 8).map((name) => `“${name.slice(0, 40)}”`);
  return some.join(', ') + (names.length > 8 ? ' and more' : '');
}
