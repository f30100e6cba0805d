import { Parser } from 'htmlparser2';
import { pacer } from '@/contracts/pacing';
import { fileTooLarge, MAX_FILE_BYTES } from './limits';
import type { Zip } from './zip';

const CHUNK_CHARACTERS = 32 * 1024;
const MAX_COLUMNS = 500;
const DAY_MS = 86_400_000;

export type OnRecord = (cells: string[], rowNumber: number) => void;

export interface Sheet {
  read(onRecord: OnRecord): Promise<void>;
}

interface XmlHandler {
  onopentag(name: string, attributes: Record<string, string>): void;
  onclosetag?(name: string): void;
  ontext?(text: string): void;
}

interface Workbook {
  strings: string[];
  /** By style index. */
  isDateStyle: boolean[];
  epochMs: number;
  /** The size of the rows so far, as CSV. One shared string can fill any number of cells. */
  characters: number;
}

/** The visible sheets, in order. Cells come as text: numbers in full, and dates as `YYYY-MM-DD`. */
export async function readSheets(zip: Zip): Promise<Sheet[]> {
  const paths = new Map<string, string>();
  await walk(zip, 'xl/_rels/workbook.xml.rels', {
    onopentag: (_name, { Id = '', Target = '' }) => paths.set(Id, `xl/${Target.replace(/^\/?xl\//, '')}`),
  });
  const book: Workbook = {
    strings: await readStrings(zip),
    isDateStyle: await readDateStyles(zip),
    epochMs: Date.UTC(1899, 11, 30),
    characters: 0,
  };
  const sheets: Sheet[] = [];
  await walk(zip, 'xl/workbook.xml', {
    onopentag(name, attributes) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) book.epochMs = Date.UTC(1904, 0, 1);
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (path) sheets.push({ read: (onRecord) => readSheet(zip, path, book, onRecord) });
    },
  });
  return sheets;
}

/** Streams one part through a parser, since a tree of a large sheet would take gigabytes. Tags lose their prefix. */
async function walk(zip: Zip, path: string, handler: XmlHandler): Promise<void> {
  if (!zip.names.includes(path)) return;
  const xml = (await zip.read(path)).toString('utf8');
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  const parser = new Parser(
    {
      onopentag: (name, attributes) => handler.onopentag(local(name), attributes),
      onclosetag: (name) => handler.onclosetag?.(local(name)),
      ontext: handler.ontext,
    },
    { xmlMode: true },
  );
  const pace = pacer();
  for (let at = 0; at < xml.length; at += CHUNK_CHARACTERS) {
    parser.write(xml.slice(at, at + CHUNK_CHARACTERS));
    await pace();
  }
  parser.end();
}

/** Gathers the text of `<t>` and `<v>` elements, leaving out phonetic guides. */
function textGatherer() {
  let text = '';
  let isOpen = false;
  let isPhonetic = false;
  return {
    ontext: (more: string) => void (isOpen && !isPhonetic && (text += more)),
    tag(name: string, opens: boolean) {
      if (name === 'rPh') isPhonetic = opens;
      if (name === 't' || name === 'v') isOpen = opens;
    },
    take() {
      const taken = text.replace(/_x([0-9A-F]{4})_/g, (_escape, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      );
      text = '';
      return taken;
    },
  };
}

async function readStrings(zip: Zip): Promise<string[]> {
  const strings: string[] = [];
  const gatherer = textGatherer();
  await walk(zip, 'xl/sharedStrings.xml', {
    ontext: gatherer.ontext,
    onopentag: (name) => gatherer.tag(name, true),
    onclosetag: (name) => (name === 'si' ? strings.push(gatherer.take()) : gatherer.tag(name, false)),
  });
  return strings;
}

async function readDateStyles(zip: Zip): Promise<boolean[]> {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const styles: boolean[] = [];
  let inCellStyles = false;
  await walk(zip, 'xl/styles.xml', {
    onopentag(name, { numFmtId = '', formatCode = '' }) {
      if (name === 'numFmt' && /[dy]/i.test(formatCode.slice(0, 200).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '')))
        dateFormats.add(numFmtId);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) styles.push(dateFormats.has(numFmtId));
    },
    onclosetag: (name) => void (name === 'cellXfs' && (inCellStyles = false)),
  });
  return styles;
}

async function readSheet(zip: Zip, path: string, book: Workbook, onRecord: OnRecord): Promise<void> {
  const gatherer = textGatherer();
  let cells: string[] = [];
  let rowNumber = 0;
  let cell: Record<string, string> = {};
  await walk(zip, path, {
    ontext: gatherer.ontext,
    onopentag(name, attributes) {
      gatherer.tag(name, true);
      if (name === 'c') cell = attributes;
      if (name === 'row') rowNumber = Number(attributes.r) || rowNumber + 1;
    },
    onclosetag(name) {
      gatherer.tag(name, false);
      if (name === 'c') {
        const column = cell.r ? columnIndex(cell.r) : cells.length;
        const text = cellText(gatherer.take(), cell, book);
        if (column >= 0 && column < MAX_COLUMNS) cells[column] = text;
      } else if (name === 'row') {
        book.characters += cells.reduce((sum, text) => sum + text.length, cells.length);
        if (book.characters > MAX_FILE_BYTES) throw fileTooLarge('Unpacked, the file');
        onRecord(
          Array.from(cells, (text) => text ?? ''),
          rowNumber,
        );
        cells = [];
      }
    },
  });
}

function columnIndex(reference: string): number {
  return [...reference.replace(/\d+$/, '')].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function cellText(value: string, { t: type = 'n', s: style }: Record<string, string>, book: Workbook): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || value === '') return value;
  const number = Number(value);
  if (book.isDateStyle[Number(style)] && Math.abs(number) < 2_000_000) {
    return new Date(book.epochMs + Math.floor(number) * DAY_MS).toISOString().slice(0, 10);
  }
  // Fifteen digits are what a spreadsheet shows: 4.3, not 4.2999999999999998.
  return String(Number(number.toPrecision(15)));
}
