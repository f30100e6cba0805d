import { parse } from 'csv-parse/sync';
import { badFile, wholeFile, type Bytes, type GoodbooksFile } from './files';

const MOST_TEXT_MEGABYTES = 50;
const MOST_NUMBER_ROWS = 20_000_000;
const LONGEST_HEADER = 1000;
const LARGEST_NUMBER = 2 ** 31;
const [LINE_FEED, RETURN, SPACE, QUOTE, COMMA, MINUS, ZERO, NINE] = Buffer.from('\n\r ",-09');

function placesOf(file: GoodbooksFile, header: string[], columns: readonly string[]): number[] {
  const names = header.map((name) => name.replaceAll('"', '').trim().toLowerCase());
  const missing = columns.find((column) => !names.includes(column));
  if (missing) throw badFile(file, `has no ${missing} column`);
  return columns.map((column) => names.indexOf(column));
}

/** The named columns of a table of text. */
export async function readTextTable<Column extends string>(
  file: GoodbooksFile,
  bytes: Bytes,
  columns: readonly Column[],
): Promise<Record<Column, string>[]> {
  const whole = await wholeFile(file, bytes, MOST_TEXT_MEGABYTES);
  const [header = [], ...rows] = parse(whole, {
    bom: true,
    skip_empty_lines: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  });
  const places = placesOf(file, header, columns);
  if (rows.length === 0) throw badFile(file, 'has no rows');
  const cellsOf = (row: string[]) =>
    columns.map((column, at) => [column, row[places[at]!]!.replaceAll('\0', '').trim()]);
  return rows.map((row) => Object.fromEntries(cellsOf(row)) as Record<Column, string>);
}

/**
 * Streams a table of whole numbers, giving `onRow` the three named columns.
 * It reads bytes itself: a general CSV parser makes a string of each cell, and there are 18 million.
 */
export async function readNumberTable(
  file: GoodbooksFile,
  bytes: Bytes,
  columns: readonly [string, string, string],
  onRow: (first: number, second: number, third: number, line: number) => void,
): Promise<void> {
  const header: number[] = [];
  let places: number[] | undefined;
  let cells = new Float64Array(0);
  let [line, rows, cell, value, digits, sign] = [1, 0, 0, 0, 0, 1];

  const notNumbers = () => badFile(file, `should have ${cells.length} whole numbers on line ${line}`);
  function endCell(): void {
    if (digits === 0 || cell === cells.length || value >= LARGEST_NUMBER) throw notNumbers();
    cells[cell++] = sign * value;
    value = digits = 0;
    sign = 1;
  }
  function endLine(): void {
    if (!places) {
      const names = Buffer.from(header).toString().split(',');
      places = placesOf(file, names, columns);
      cells = new Float64Array(names.length);
    } else if (cell > 0 || digits > 0) {
      endCell();
      if (cell !== cells.length) throw notNumbers();
      if (++rows > MOST_NUMBER_ROWS) throw badFile(file, 'has more than 20 million rows');
      onRow(cells[places[0]!]!, cells[places[1]!]!, cells[places[2]!]!, line);
      cell = 0;
    }
  }
  function readChunk(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at]!;
      if (byte === LINE_FEED || byte === RETURN) {
        endLine();
        if (byte === LINE_FEED) line++;
      } else if (!places) {
        if (header.push(byte) > LONGEST_HEADER) endLine();
      } else if (byte >= ZERO! && byte <= NINE!) {
        value = value * 10 + byte - ZERO!;
        digits++;
      } else if (byte === COMMA) endCell();
      else if (byte === MINUS && digits === 0) sign = -1;
      else if (byte !== QUOTE && (byte !== SPACE || digits > 0)) throw notNumbers();
    }
  }

  for await (const chunk of bytes) readChunk(chunk);
  endLine();
  if (rows === 0) throw badFile(file, 'has no rows');
}
