/** Finds a table's header: by the names in it, or, in a language that we do not know, by the shape of the rows. */
import { commonest } from '@/contracts/commonest';
import { DELIMITERS, splitLine, unwrapRow } from './delimited';

export const HEADER_SEARCH_ROWS = 50;
export const HEADER_SEARCH_CHARACTERS = 64 * 1024;
/** One may be chance, as any cell can say `Book`. */
export const ENOUGH_NAMES = 2;
const ANY_DELIMITER = new RegExp(`[${DELIMITERS.join('')}]`);

export type IsKnown = (name: string) => boolean;

interface Line {
  text: string;
  index: number;
  /** Where in the file this line starts, and where the next does. */
  start: number;
  end: number;
}

interface Header extends Line {
  delimiter: string;
  cells: string[];
}

export function countKnown(cells: string[], isKnown: IsKnown): number {
  return [...new Set(cells)].filter(isKnown).length;
}

function earlyLines(file: string): Line[] {
  let end = 0;
  return file
    .slice(0, HEADER_SEARCH_CHARACTERS)
    .split('\n', HEADER_SEARCH_ROWS)
    .map((text, index) => ({ text, index, start: end, end: (end += text.length + 1) }))
    .filter(({ text }) => /\S/.test(text) && !/^"?sep=.?"?$/i.test(text));
}

function readWith(line: Line, delimiter: string): Header {
  return { ...line, delimiter, cells: unwrapRow(splitLine(line.text, delimiter), delimiter) };
}

/** The early line, read with whichever separator, that has the most known names, if it has enough. Of equals, the first. */
export function namedHeader(file: string, isKnown: IsKnown): Header | undefined {
  let header: Header | undefined;
  let most = ENOUGH_NAMES - 1;
  for (const line of earlyLines(file)) {
    // Parsing is slow, and a cut at every separator already shows most lines to have too few names.
    if (countKnown(line.text.split(ANY_DELIMITER), isKnown) <= most) continue;
    const readings = DELIMITERS.map((delimiter) => readWith(line, delimiter));
    for (const reading of readings.sort((one, other) => other.cells.length - one.cells.length)) {
      const known = countKnown(reading.cells, isKnown);
      if (known > most) [header, most] = [reading, known];
    }
  }
  return header;
}

/** The first row that fills most of the table's width, which a heading above it does not. */
export function firstFullRow<Row extends { cells: string[] }>(rows: Row[], isKnown: IsKnown): Row | undefined {
  const filled = ({ cells }: Row) => cells.filter((cell) => /\S/.test(cell)).length;
  const [usual = 0] = commonest(rows.map(filled).filter(Boolean).reverse());
  const full = rows.find((row) => filled(row) * 2 > usual);
  const named = rows.slice(0, 2).findLast(({ cells }) => cells.some(isKnown));
  const isOneColumn = usual === 1 || rows.filter((row) => filled(row) > 1).length < 2;
  return isOneColumn ? (named ?? full) : full;
}

/** With the separator that gives most lines the same number of cells. Without one, each line is one cell. */
export function shapedHeader(file: string, isKnown: IsKnown): Header | undefined {
  const lines = earlyLines(file);
  const shapes = DELIMITERS.map((delimiter) => {
    const rows = lines.map((line) => readWith(line, delimiter));
    const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1);
    const [width = 1, agreeing] = commonest(widths);
    // A review of several lines leaves few that agree, but then the first does, or has a known name.
    const first = rows[0]?.cells ?? [];
    const isTable = first.length > 1 && (first.length === width || first.some(isKnown));
    // Under a lone `Title`, commas are part of the titles, as the spaces after them show.
    const isProse =
      first.some(isKnown) && rows.slice(1).some(({ text }) => text.includes(`${delimiter} `) && !text.includes('"'));
    return { rows, width, agreeing: isTable || (agreeing * 2 > rows.length && !isProse) ? agreeing : 0 };
  });
  const [best] = shapes
    .filter(({ agreeing }) => agreeing > 0)
    .sort((one, other) => other.agreeing - one.agreeing || other.width - one.width);
  if (!best)
    return firstFullRow(
      lines.map((line) => readWith(line, '\t')),
      isKnown,
    );
  const wide = best.rows.filter(({ cells }) => cells.length >= best.width || cells.some(isKnown));
  return firstFullRow(wide, isKnown);
}
