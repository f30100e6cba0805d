import { DELIMITERS, readDelimited, splitLine, unwrapRow, type OnRecord } from './delimited';
import { MAX_ROW_NUMBER, MAX_ROWS, tooManyLines, tooManyRows, unreadable } from './limits';
import { openFile, type OpenedFile } from './open-file';
import { cleanCell, columnKey, Table } from './table';
import { readSheets } from './xlsx';
import type { Zip } from './zip';

const HEADER_SEARCH_ROWS = 50;
const HEADER_SEARCH_CHARACTERS = 64 * 1024;
const ANY_DELIMITER = new RegExp(`[${DELIMITERS.join('')}]`);

interface Header {
  /** Its line, and where in the text the next line starts. */
  index: number;
  end: number;
  delimiter: string;
  cells: string[];
  knownNames: number;
}

export interface TableOptions {
  /** Column names to expect. The header is the early row that has most of them, or else the first row. */
  knownColumns: readonly string[];
  maxRows?: number;
}

/** Reads CSV, TSV or xlsx, in any common encoding and with any separator. Throws a `Refusal` that names the cause. */
export async function readTable(bytes: Uint8Array, options: TableOptions): Promise<Table> {
  return tableOf(await openFile(bytes), options);
}

export async function tableOf(file: OpenedFile, { knownColumns, maxRows = MAX_ROWS }: TableOptions): Promise<Table> {
  if (file.kind === 'archive')
    throw unreadable('The ZIP does not hold exactly one file. Unpack it and choose the list of books.');
  const known = new Set(knownColumns.map(columnKey));
  return file.kind === 'text' ? readText(file.text, known, maxRows) : readWorkbook(file.zip, known, maxRows);
}

function countKnown(cells: string[], known: Set<string>): number {
  return new Set(cells.map(columnKey).filter((key) => known.has(key))).size;
}

/** Of equals, the first. */
function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function isBlank(cells: string[]): boolean {
  return cells.every((cell) => !/\S/.test(cell));
}

function tableUnder(header: string[]): Table {
  return new Table(header.map((name) => cleanCell(name.slice(0, HEADER_SEARCH_CHARACTERS))));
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

/** Whether a text has a row near its top with at least two of these column names. */
export function hasHeader(text: string, knownColumns: readonly string[]): boolean {
  const known = new Set(knownColumns.map(columnKey));
  return (findHeader(text, known)?.knownNames ?? 0) >= 2;
}

/** The early line, read with whichever separator, that has the most known names. Of equals, the first. */
function findHeader(text: string, known: Set<string>): Header | undefined {
  const lines = text.slice(0, HEADER_SEARCH_CHARACTERS).split('\n', HEADER_SEARCH_ROWS);
  let header: Header | undefined;
  let end = 0;
  for (const [index, line] of lines.entries()) {
    end += line.length + 1;
    if (!/\S/.test(line) || /^"?sep=.?"?$/i.test(line)) continue;
    // Parsing is slow, and a cut at every separator already shows most lines to have too few names.
    if (header && countKnown(line.split(ANY_DELIMITER), known) <= header.knownNames) continue;
    const readings = DELIMITERS.map((delimiter) => ({
      delimiter,
      cells: unwrapRow(splitLine(line, delimiter), delimiter),
    }));
    for (const { delimiter, cells } of readings.sort((one, other) => other.cells.length - one.cells.length)) {
      const knownNames = countKnown(cells, known);
      if (!header || knownNames > header.knownNames) header = { index, end, delimiter, cells, knownNames };
    }
  }
  return header;
}

async function readText(text: string, known: Set<string>, maxRows: number): Promise<Table> {
  const header = findHeader(text, known);
  if (!header) throw unreadable('The file has no header row near its top.');
  const { delimiter, cells } = header;
  const table = tableUnder(cells);
  const collect = rowCollector(table, maxRows);
  await readDelimited(text.slice(header.end), delimiter, cells.length, header.index + 2, (record, number) => {
    // Two columns are too few to tell a wrapped row from a lone title with a comma in it.
    const unwrapped = record.length === 1 || cells.length > 2 ? unwrapRow(record, delimiter) : record;
    collect(unwrapped.length >= cells.length ? unwrapped : record, number);
  });
  return table;
}

async function readWorkbook(zip: Zip, known: Set<string>, maxRows: number): Promise<Table> {
  const tables: Table[] = [];
  for (const records of await readSheets(zip)) {
    const header = best(records.slice(0, HEADER_SEARCH_ROWS), ({ cells }) => countKnown(cells, known));
    if (!header) continue;
    const width = header.cells.findLastIndex(Boolean) + 1;
    const table = tableUnder(header.cells.slice(0, width));
    const collect = rowCollector(table, maxRows);
    // Cells to the right of the header are notes. Unlike in CSV, they are no sign that a row's values have shifted.
    for (const { cells, number } of records.slice(records.indexOf(header) + 1)) collect(cells.slice(0, width), number);
    tables.push(table);
  }
  const chosen = best(tables, ({ columns }) => countKnown(columns, known));
  if (!chosen) throw unreadable('The spreadsheet is empty.');
  return withMatchingSheets(chosen, tables, maxRows);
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
