import { readDelimited, unwrapRow, type OnRecord } from './delimited';
import {
  countKnown,
  ENOUGH_NAMES,
  firstFullRow,
  HEADER_SEARCH_CHARACTERS,
  HEADER_SEARCH_ROWS,
  namedHeader,
  shapedHeader,
  type IsKnown,
} from './header';
import { MAX_ROW_NUMBER, MAX_ROWS, tooManyLines, tooManyRows, unreadable } from './limits';
import { openFile, type OpenedFile } from './open-file';
import { cleanCell, columnKey, Table } from './table';
import { readSheets } from './xlsx';
import type { Zip } from './zip';

/** The line under the header of a Markdown table. */
const RULE = /^ ?:?-{3,}:? ?$/;

export interface TableOptions {
  /** Column names to expect. The header is the early row that has most of them, or else the first full row. */
  knownColumns: readonly string[] | IsKnown;
  maxRows?: number;
  /** False when that row is one like the others. The columns then have no names. */
  hasHeader?: boolean;
}

interface Reading {
  isKnown: IsKnown;
  maxRows: number;
  hasHeader: boolean;
}

export function isOneOf(names: readonly string[]): IsKnown {
  const keys = new Set(names.map(columnKey));
  return (name) => keys.has(columnKey(name));
}

/** Reads CSV, TSV or xlsx, in any common encoding and with any separator. Throws a `Refusal` that names the cause. */
export async function readTable(bytes: Uint8Array, options: TableOptions): Promise<Table> {
  return tableOf(await openFile(bytes), options);
}

export async function tableOf(file: OpenedFile, options: TableOptions): Promise<Table> {
  if (file.kind === 'archive')
    throw unreadable('The ZIP does not hold exactly one file. Unpack it and choose the list of books.');
  const { knownColumns, maxRows = MAX_ROWS, hasHeader = true } = options;
  const isKnown = typeof knownColumns === 'function' ? knownColumns : isOneOf(knownColumns);
  const reading = { isKnown: hasHeader ? isKnown : () => false, maxRows, hasHeader };
  return file.kind === 'text' ? readText(file.text, reading) : readWorkbook(file.zip, reading);
}

/** Of equals, the first. */
function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function isBlank(cells: string[]): boolean {
  return cells.every((cell) => !/\S/.test(cell) || RULE.test(cell));
}

function tableUnder(header: string[], hasHeader: boolean): Table {
  return new Table(header.map((name) => (hasHeader ? cleanCell(name.slice(0, HEADER_SEARCH_CHARACTERS)) : '')));
}

function rowCollector(table: Table, maxRows: number): OnRecord {
  const firstColumn = table.columns[0];
  return (cells, number) => {
    if (number > MAX_ROW_NUMBER) throw tooManyLines(MAX_ROW_NUMBER);
    // Two exports pasted into one file repeat the header.
    const repeatsHeader = cells[0] === firstColumn && table.columns.every((name, at) => cells[at] === name);
    if (isBlank(cells) || repeatsHeader) return;
    if (table.rows.length >= maxRows) throw tooManyRows(maxRows);
    table.add(cells, number);
  };
}

async function readText(text: string, { isKnown, maxRows, hasHeader }: Reading): Promise<Table> {
  const header = namedHeader(text, isKnown) ?? shapedHeader(text, isKnown);
  if (!header) throw unreadable('The file has no header row near its top.');
  const { delimiter, cells } = header;
  const table = tableUnder(cells, hasHeader);
  const collect = rowCollector(table, maxRows);
  const [body, firstRow] = hasHeader
    ? [text.slice(header.end), header.index + 2]
    : [text.slice(header.start), header.index + 1];
  const end = await readDelimited(body, delimiter, cells.length, firstRow, (record, number) => {
    // Two columns are too few to tell a wrapped row from a lone title with a comma in it.
    const unwrapped = record.length === 1 || cells.length > 2 ? unwrapRow(record, delimiter) : record;
    collect(unwrapped.length >= cells.length ? unwrapped : record, number);
  });
  const last = table.rows.at(-1);
  const isShort = (row: { cells: string[] }) => row.cells.length < cells.length;
  // Someone who leaves out empty cells at the end of a row does so in other rows too.
  const stopsShort = table.rows.length > 1 && table.rows.find(isShort) === last;
  // Empty cells at the very end of tab-separated text are trimmed with its white space.
  const ending = body.slice(body.trimEnd().length);
  if (
    last &&
    (end.isInQuotes || (stopsShort && last.cells.length + ending.split('\t', cells.length).length <= cells.length))
  )
    table.cut = { row: last, isSure: end.isInQuotes, endsLine: ending.includes('\n') };
  return table;
}

async function readWorkbook(zip: Zip, { isKnown, maxRows, hasHeader }: Reading): Promise<Table> {
  const tables: Table[] = [];
  for (const records of await readSheets(zip)) {
    const early = records.slice(0, HEADER_SEARCH_ROWS);
    const named = best(early, ({ cells }) => countKnown(cells, isKnown));
    const header = named && countKnown(named.cells, isKnown) >= ENOUGH_NAMES ? named : firstFullRow(early, isKnown);
    if (!header) continue;
    const width = Math.max(...(hasHeader ? [header] : early).map(({ cells }) => cells.findLastIndex(Boolean) + 1));
    const table = tableUnder(
      Array.from({ length: width }, (_name, at) => header.cells[at] ?? ''),
      hasHeader,
    );
    const collect = rowCollector(table, maxRows);
    // Cells to the right of the header are notes. Unlike in CSV, they are no sign that a row's values have shifted.
    for (const { cells, number } of records.slice(records.indexOf(header) + Number(hasHeader)))
      collect(cells.slice(0, width), number);
    tables.push(table);
  }
  const chosen = best(tables, ({ columns }) => countKnown(columns, isKnown));
  if (!chosen) throw unreadable('The spreadsheet is empty.');
  return hasHeader ? withMatchingSheets(chosen, tables, maxRows) : chosen;
}

/** A reading log often has a sheet for each year, under the same header. */
function withMatchingSheets(chosen: Table, tables: Table[], maxRows: number): Table {
  const signature = ({ columns }: Table) => columns.map(columnKey).filter(Boolean).sort().join();
  const collect = rowCollector(chosen, maxRows);
  for (const table of tables.filter((other) => other !== chosen && signature(other) === signature(chosen))) {
    for (const row of table.rows)
      collect(
        chosen.columns.map((name) => row.cells[table.positionOf(name) ?? -1] ?? ''),
        row.number,
      );
  }
  return chosen;
}
