import { parse as parseStream, type Info, type Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { unreadable } from './limits';

export type OnRecord = (cells: string[], rowNumber: number) => void;

export const DELIMITERS = [',', ';', '\t', '|'];

const CHUNK_BYTES = 16 * 1024;
const MAX_RECORD_BYTES = 1024 * 1024;
const LENIENT: Options = { relax_quotes: true, relax_column_count: true, ltrim: true, record_delimiter: '\n' };

export function splitLine(line: string, delimiter: string): string[] {
  try {
    return parse(line, { ...LENIENT, delimiter })[0] ?? [];
  } catch {
    // One line of a cell that spans several has a quote with no partner.
    return line.split(delimiter);
  }
}

/** Some spreadsheets, opening a file with another separator, save each row as one quoted cell. */
export function unwrapRow(cells: string[], delimiter: string): string[] {
  const [first = ''] = cells;
  if (!first.includes(delimiter) || cells.some((cell, at) => at > 0 && cell !== '')) return cells;
  return splitLine(first.replace(/[;\t]$/, ''), delimiter);
}

/** Reads the text that follows a header `width` cells wide, whose first record is row `firstRow`, and says how it ends. */
export async function readDelimited(
  text: string,
  delimiter: string,
  width: number,
  firstRow: number,
  onRecord: OnRecord,
): Promise<{ isInQuotes: boolean }> {
  const isPlain = delimiter === '\t' && isPlainTsv(text, width);
  const bytes = Buffer.from(text.trimEnd());
  const unclosedQuote = (row: number) =>
    unreadable(`Row ${row} opens a quotation mark (") and never closes it. Close or remove it.`);

  const parser = parseStream({
    ...LENIENT,
    delimiter,
    quote: isPlain ? false : '"',
    // As records they are slow, since the parser makes an error of each one that is short of cells.
    skip_empty_lines: true,
    info: true,
  });
  // A failure is read from `parser.errored` below, where the row is known.
  parser.on('error', () => undefined);
  const rowAfter = ({ records, empty_lines }: Info): number => firstRow + records + empty_lines;
  let bytesRead = 0;
  const drain = () => {
    for (let read: { record: string[]; info: Info } | null; (read = parser.read());) {
      const [cells, rowNumber] = [read.record, rowAfter(read.info) - 1];
      if (cells.length !== width && cells.some((cell) => cell.startsWith('"') && cell.includes('\n')))
        throw unclosedQuote(rowNumber);
      bytesRead = read.info.bytes;
      onRecord(isPlain ? cells.map(unquote) : cells, rowNumber);
    }
  };

  let open = { row: firstRow, offset: 0 };
  for (let offset = 0; offset < bytes.length && !parser.errored; offset += CHUNK_BYTES) {
    parser.write(bytes.subarray(offset, offset + CHUNK_BYTES));
    drain();
    const row = rowAfter(parser.info);
    if (row > open.row) open = { row, offset };
    if (offset - open.offset > MAX_RECORD_BYTES) {
      throw unreadable(`Row ${row} is over 1 MB long. Look there for a quotation mark (") that is never closed.`);
    }
  }
  await new Promise((resolve) => parser.end(resolve));
  if (!parser.errored) {
    drain();
    return { isInQuotes: false };
  }
  const cells = text.endsWith('\n') ? null : cutRecord(bytes.subarray(bytesRead).toString().trim(), delimiter, width);
  if (!cells) throw unclosedQuote(rowAfter(parser.info));
  onRecord(cells, rowAfter(parser.info));
  return { isInQuotes: true };
}

/** The cells of a record that the file's end has cut inside quotation marks. Null if a stray one has swallowed rows. */
function cutRecord(text: string, delimiter: string, width: number): string[] | null {
  const looksLikeRow = (line: string) => line.split(delimiter, width).length === width;
  return text.split('\n').slice(1).some(looksLikeRow) ? null : splitLine(`${text}"`, delimiter);
}

/** LibraryThing writes tabs with no quoting, so a cell may start with `"`. Then every line has the header's width. */
function isPlainTsv(text: string, width: number): boolean {
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (line.includes('"') && line.split('\t', width + 1).length !== width) return false;
  }
  return true;
}

function unquote(cell: string): string {
  const isQuoted =
    cell.length > 1 &&
    cell.startsWith('"') &&
    cell.endsWith('"') &&
    !cell.slice(1, -1).replaceAll('""', '').includes('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
