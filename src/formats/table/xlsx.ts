import { buffer } from 'node:stream/consumers';
import readXlsxFile, { type SheetData } from 'read-excel-file/node';
import { ZipFile } from 'yazl';
import { fileTooLarge, MAX_FILE_BYTES } from '@/contracts/file-limit';
import { MAX_CELL_LENGTH, MAX_ROW_NUMBER, tooLarge, tooManyRows, unreadable } from './limits';
import { orDamaged, type Zip } from './zip';

const WORKBOOK = 'xl/workbook.xml';
const BYTES_PER_CELL = 8;

export interface SheetRow {
  cells: string[];
  number: number;
}

export function isWorkbook(zip: Zip): boolean {
  return zip.names.includes(WORKBOOK);
}

/** The filled rows of each visible sheet. Cells come as text: numbers in full, and dates as `YYYY-MM-DD`. */
export async function readSheets(zip: Zip): Promise<SheetRow[][]> {
  const parts = new Map<string, string>();
  for (const name of zip.names.filter((name) => /\.(xml|rels)$/.test(name)))
    parts.set(name, (await zip.read(name)).toString());
  parts.forEach(refuseLongText);
  refuseFarCells(parts.values());
  const workbook = parts.get(WORKBOOK) ?? '';
  // LibreOffice writes `true` here, and the library knows only `1`: every date would be four years early.
  parts.set(WORKBOOK, workbook.replace('date1904="true"', 'date1904="1"'));

  const sheets = await orDamaged(async () => readXlsxFile(await repack(parts)));
  // The library does not say which sheets are hidden.
  const isHidden = workbook.match(/<(\w+:)?sheet\s[^<>]*>/g)?.map((tag) => /\sstate="(very)?hidden"/i.test(tag));
  // A chart's sheet has no data.
  return asText(sheets.filter((_sheet, at) => !isHidden?.[at]).map(({ data }) => data ?? []));
}

/** The library unpacks without a limit, so it is given a new ZIP of only the parts that passed ours. */
function repack(parts: Map<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, xml] of parts) zip.addBuffer(Buffer.from(xml), name, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}

/** The library takes quadratic time over one long text. Escapes make a cell longer here than it is. */
function refuseLongText(xml: string): void {
  for (let at = 0; at < xml.length; at += MAX_CELL_LENGTH) {
    const stretch = xml.slice(at, at + 2 * MAX_CELL_LENGTH);
    if (stretch.length === 2 * MAX_CELL_LENGTH && !stretch.includes('<'))
      throw tooLarge('A sheet has a cell that is over the limit of 1 MB. Shorten it.');
  }
}

/** The library fills every gap in a sheet with empty cells, so one stray value can unpack to gigabytes. */
function refuseFarCells(parts: Iterable<string>): void {
  let cells = 0;
  for (const xml of parts) {
    let [rows, filledRows, filledColumns] = [0, 0, 0];
    for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
      const [, letters = '', row = 0] = referenceIn(tag);
      rows = Math.max(rows, Number(row));
      if (letters && !tag.endsWith('/>')) {
        filledRows = rows;
        filledColumns = Math.max(filledColumns, columnNumber(letters));
      }
    }
    if (rows > MAX_ROW_NUMBER) throw tooManyRows();
    cells += rows + filledRows * filledColumns;
  }
  if (cells * BYTES_PER_CELL > MAX_FILE_BYTES)
    throw unreadable('A sheet has a value far below or beside its table. Delete that cell, or save the sheet as CSV.');
}

/** The library takes any text for a reference, such as `A1e9`, so one that we cannot measure never reaches it. */
function referenceIn(tag: string): string[] {
  const start = /\sr\s*=\s*["']/.exec(tag);
  if (!start) return [];
  const reference = /^([A-Z]{0,3})(\d{1,10})["']/.exec(tag.slice(start.index + start[0].length));
  if (!reference) throw unreadable('A sheet has a cell at an address that cannot exist. Save it again as xlsx or CSV.');
  return reference;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function asText(sheets: SheetData[]): SheetRow[][] {
  const result: SheetRow[][] = [];
  // A workbook stores a text once, however many cells show it, so the ZIP's size does not bound this.
  let characters = 0;
  for (const sheet of sheets) {
    const rows: SheetRow[] = [];
    for (const [at, values] of sheet.entries()) {
      const cells = values.map(cellText);
      characters += cells.reduce((sum, text) => sum + text.length, 0);
      if (characters > MAX_FILE_BYTES) throw fileTooLarge('Unpacked, the file');
      if (cells.some(Boolean)) rows.push({ cells, number: at + 1 });
    }
    result.push(rows);
  }
  return result;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // Fifteen digits are what a spreadsheet shows: 0.3, not 0.30000000000000004.
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? ''));
}
