import { stripVTControlCharacters } from 'node:util';
import { hasPileOfMarks, MAX_MARKS, normalize } from '@/contracts/normalize';
import { MAX_REVIEW_LENGTH } from '@/contracts/shelves';
import { MAX_CELL_LENGTH, MAX_CELLS, MAX_COLUMNS, tooLarge, tooManyCells, unreadable } from './limits';

const MAX_NAME_LENGTH = 200;

/** Column names compare without case, accents, spaces or punctuation: `ISBN 13` is `isbn_13`. */
export function columnKey(name: string): string {
  return normalize(name.trimStart().slice(0, MAX_NAME_LENGTH), 'NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

export class Table {
  readonly rows: Row[] = [];
  /** The last row, if it stops short: surely when inside quotation marks, else perhaps as someone typed it. */
  cut?: { row: Row; isSure: boolean; endsLine: boolean };
  private readonly positions = new Map<string, number | undefined>();
  private readonly keys: string[];
  private cellCount = 0;

  /** @param columns The header, as written. */
  constructor(readonly columns: string[]) {
    if (columns.filter(Boolean).length > MAX_COLUMNS) {
      throw tooLarge(
        `The file has more than ${MAX_COLUMNS.toLocaleString('en')} columns. Delete those that you do not need.`,
      );
    }
    this.keys = columns.map(columnKey);
  }

  has(name: string): boolean {
    return this.positionOf(name) !== undefined;
  }

  positionOf(name: string): number | undefined {
    if (!this.positions.has(name)) {
      const position = this.keys.indexOf(columnKey(name));
      this.positions.set(name, position < 0 ? undefined : position);
    }
    return this.positions.get(name);
  }

  add(cells: string[], number: number): void {
    if ((this.cellCount += cells.length) > MAX_CELLS) throw tooManyCells();
    for (const cell of cells) if (cell.length > MAX_REVIEW_LENGTH) checkLongCell(cell, number);
    this.rows.push(new Row(this, cells, number));
  }
}

export function cutOffWarning({ number }: Row): string {
  return `The file stops in the middle of row ${number}, so it may have been cut off, with books missing. Save or download it again.`;
}

/** A cell longer than any that is kept whole is read only if it could be someone's writing. */
function checkLongCell(cell: string, row: number): void {
  const found = `Row ${row} has a cell of ${cell.length.toLocaleString('en')} characters`;
  if (cell.length > MAX_CELL_LENGTH) throw tooLarge(`${found}, which is over the limit of 1 MB. Shorten it.`);
  if (hasPileOfMarks(cell)) throw unreadable(`${found}, with over ${MAX_MARKS} accents on one letter. Delete it.`);
}

export class Row {
  /** @param number As a spreadsheet would show it, counting the header and empty rows. */
  constructor(
    private readonly table: Table,
    readonly cells: string[],
    readonly number: number,
  ) {}

  /** The first of these columns that holds anything, cleaned; else an empty string. */
  get(...names: string[]): string {
    for (const name of names) {
      const position = this.table.positionOf(name);
      const text = position === undefined ? '' : this.at(position);
      if (text) return text;
    }
    return '';
  }

  at(position: number): string {
    return cleanCell(this.cells[position] ?? '');
  }

  /** It has cells past the header's last, so a stray separator may have shifted the others. */
  get overflows(): boolean {
    return this.cells.slice(this.table.columns.length).some((cell) => cell.trim() !== '');
  }
}

const NEEDS_GUARD = /^'*[=+\-@＝＋－＠]|^'+($|\d{9})/;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. `cleanCell` takes it off again. */
export function guardCell(text: string): string {
  return NEEDS_GUARD.test(text.trimStart()) ? `'${text.trimStart()}` : text;
}

/** Removes what spreadsheets and exporters wrap around a value, and characters that Postgres or a page cannot hold. */
export function cleanCell(cell: string): string {
  const text = cleanText(cell);
  if (text.startsWith("'")) return NEEDS_GUARD.test(text) ? text.slice(1) : text;
  if (!text.startsWith('=')) return text;
  const shown = /^="(.*)"$/s.exec(text) ?? /^=HYPERLINK\("[^"]*"\s*[;,]\s*"(.*)"\)$/is.exec(text);
  return shown?.[1]?.replaceAll('""', '"').trim() ?? text;
}

export function cleanText(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  const printable = stripVTControlCharacters(text)
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u200b\ufeff]/gu, '')
    .replace(/[\u00a0\u202f]/g, ' ');
  return normalize(printable, 'NFC').trim();
}
