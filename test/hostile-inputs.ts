/** Small inputs that would cost a naive reader seconds or gigabytes, for the tests and for `bench/stalls.ts`. */
import { gzipSync } from 'node:zlib';
import { xlsxParts, zipOf } from './spreadsheets';

/** Out of order, so that normalising has to sort them. */
export function pileOfAccents(length = 125_000): string {
  return '\u0301'.repeat(length / 2) + '\u0316'.repeat(length / 2);
}

const HEADER = 'Title,Author\n';

export function repeated(count: number, part: (number: number) => string): string {
  return Array.from({ length: count }, (_part, at) => part(at + 1)).join('');
}

export function sheetWith(rows: string): Promise<Buffer> {
  const parts = xlsxParts([['Title', 'Author']]);
  const sheet = 'xl/worksheets/sheet0.xml';
  return zipOf({ ...parts, [sheet]: parts[sheet]!.replace('</sheetData>', `${rows}</sheetData>`) });
}

const cellAt = (reference: string, row = 2): string => `<row r="${row}"><c r=${reference}><v>1</v></c></row>`;

/** Each with what its refusal says. Histories and the admin's lists are refused alike. */
export const HOSTILE_FILES: [name: string, make: () => Buffer | Promise<Buffer>, refusal: RegExp][] = [
  ['a cell of 125,000 accents', () => gzipSync(`${HEADER}${pileOfAccents()},A`), /Row 2 .* 30 accents/],
  [
    'such a cell in JSON',
    () => gzipSync(JSON.stringify([{ title: pileOfAccents(), author: 'A' }])),
    /Row 1 .* 30 accents/,
  ],
  [
    'a cell of 20 million characters in a workbook',
    () => sheetWith(`<row r="2"><c r="A2" t="str"><v>${pileOfAccents(20_000_000)}</v></c></row>`),
    /limit of 1 MB/,
  ],
  ['a cell reference of 400,000 digits', () => sheetWith(cellAt(`"A${'1'.repeat(400_000)}"`)), /cannot exist/],
  ['a cell reference with an exponent', () => sheetWith('<row><c r="A1e9"><v>1</v></c></row>'), /cannot exist/],
  ['24 million empty lines', () => gzipSync(`${HEADER}${'\r\n'.repeat(24_000_000)}A,B`), /lines, counting empty/],
  ['2 million empty lines', () => gzipSync(`${HEADER}${'\n'.repeat(2_000_000)}A,B`), /lines, counting empty/],
  [
    '10,000 columns of 5,000 rows',
    () => gzipSync(`Title,Author${repeated(9998, (at) => `,c${at}`)}\n${`A,B${','.repeat(9998)}\n`.repeat(5000)}`),
    /more than 1,000 columns/,
  ],
  [
    'the same with no names',
    () => gzipSync(`Title,Author${','.repeat(9998)}\n${`A,B${','.repeat(9998)}\n`.repeat(5000)}`),
    /more than 10,000,000 cells/,
  ],
  [
    '99,000 cells in column SF',
    () => sheetWith(repeated(99_000, (at) => cellAt(`"SF${at + 1}"`, at + 1))),
    /far below or beside/,
  ],
  [
    'the same in single quotes',
    () => sheetWith(repeated(99_000, (at) => cellAt(`'SF${at + 1}'`, at + 1))),
    /far below or beside/,
  ],
  ['a cell that names another row than its own', () => sheetWith(cellAt('"SF2"', 1_000_000)), /far below or beside/],
  ['JSON of 24 million numbers', () => gzipSync(`[{}${',0'.repeat(24_000_000)}]`), /more than 10,000,000 cells/],
  [
    '30,000 titles that each unfold to 9,000 characters',
    () => gzipSync(HEADER + repeated(30_000, (at) => `${'\ufdfa'.repeat(490)}${at},A\n`)),
    /characters of title/,
  ],
];

/** A `>` in an attribute hides this cell from the check on references, so only the worker's limit stops it. */
export function sheetThatFillsMemory(): Promise<Buffer> {
  return sheetWith('<row x=">" r="4000000000"/>');
}
