import { stripVTControlCharacters } from 'node:util';

/** Column names compare without case, accents, spaces or punctuation: `ISBN 13` is `isbn_13`. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

export class Table {
  readonly rows: Row[] = [];
  private readonly positions = new Map<string, number | undefined>();
  private readonly keys: string[];

  /** @param columns The header, as written. */
  constructor(readonly columns: string[]) {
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
    this.rows.push(new Row(this, cells, number));
  }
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
      const text = position === undefined ? '' : cleanCell(this.cells[position] ?? '');
      if (text) return text;
    }
    return '';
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
  return stripVTControlCharacters(text)
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\u200b\ufeff]/gu, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize('NFC')
    .trim();
}
