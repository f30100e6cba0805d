import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '@/contracts/file-limit';
import { xlsxOf, zipOf } from '@test/spreadsheets';
import { isRefusal } from '@/contracts/errors';
import { toIsbn13 } from './isbn';
import { readDecimal, readWholeNumber } from './numbers';
import { readTable } from './read-table';

async function read(file: string | Uint8Array, maxRows?: number): Promise<string[][]> {
  const table = await readTable(Buffer.from(file), { knownColumns: ['Title', 'Author'], maxRows });
  return table.rows.map((row) => [row.get('Title'), row.get('Author')]);
}

const CLEAN = 'Title,Author\n"Salt, Again",Zoé Voss\nIan’s Tide,Ian Perl\n';
const ROWS = [
  ['Salt, Again', 'Zoé Voss'],
  ['Ian’s Tide', 'Ian Perl'],
];

describe('a table as people save it', () => {
  it.each<[string, string | Uint8Array]>([
    ['a BOM', `\ufeff${CLEAN}`],
    ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
    ['semicolons', 'sep=;\nTITLE ;author\nSalt, Again;Zoé Voss\n;\nIan’s Tide;Ian Perl'],
    ['tabs', 'Author\tTitle\nZoé Voss\t"Salt, Again"\nIan Perl\tIan’s Tide'],
    ['a title above the header', `My books, 2024\n\n${CLEAN}`],
    ['spaces after separators', 'Author, Title\nZoé Voss, "Salt, Again"\nIan Perl, Ian’s Tide'],
    ['each row in one cell', '"Title,Author"\n"""Salt, Again"",Zoé Voss"\n"Ian’s Tide,Ian Perl"'],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\`\n`],
    ['separate accents', CLEAN.normalize('NFD')],
    ['formula wrappers', CLEAN.replace('Ian Perl', '"=HYPERLINK(""http://example.org"";""Ian Perl"")"')],
    ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['UTF-16', iconv.encode(CLEAN, 'utf-16le', { addBOM: true })],
    ['UTF-16 with no BOM', iconv.encode(CLEAN, 'utf-16be')],
    ['gzip', gzipSync(CLEAN)],
  ])('reads the same with %s', async (_name, file) => {
    expect(await read(file)).toEqual(ROWS);
  });

  it('keeps a quotation mark that starts a cell of unquoted TSV', async () => {
    expect(await read('Title\tAuthor\n"Hope\tA\n"No" Again\tB')).toEqual([
      ['"Hope', 'A'],
      ['"No" Again', 'B'],
    ]);
  });

  it('reads a ZIP of one file', async () => {
    expect(await read(await zipOf({ 'books.csv': CLEAN, '__MACOSX/._books.csv': 'x' }))).toEqual(ROWS);
  });

  it('reads every sheet of a workbook that has the header, with dates and numbers as text', async () => {
    const workbook = await xlsxOf(
      [['Notes']],
      [['2023'], [], ['Title', '', 'Author'], [1984, '', 'A & B']],
      [
        ['Author', 'Title'],
        ['C', new Date('2024-03-09')],
      ],
    );
    expect(await read(workbook)).toEqual([
      ['1984', 'A & B'],
      ['2024-03-09', 'C'],
    ]);
  });

  it('gives back any cells that a CSV writer wrote', async () => {
    const cell = fc.stringOf(fc.constantFrom(...'ab é森,;\t|"\n'), { maxLength: 8 }).map((text) => `x${text}x`);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell)), fc.constantFrom(',', ';', '\t'), async (rows, delimiter) => {
        expect(await read(stringify([['Title', 'Author'], ...rows], { delimiter }))).toEqual(rows);
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});

describe('a file that cannot be read', () => {
  it.each<[string | Uint8Array, RegExp]>([
    ['', /empty/],
    ['%PDF-1.7', /not a text file/],
    ['Title,Author\nA,B\n"C,D\nE,F', /Row 3 opens a quotation mark/],
    ['Title,Author\n"C,D\n"E, e",F', /Row 2 opens a quotation mark/],
    [Buffer.from('PK\x03\x04 cut short'), /damaged/],
  ])('is refused with the cause (%#)', async (file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });

  it('is refused past the limit of rows, and not at it', async () => {
    expect(await read(CLEAN, 2)).toHaveLength(2);
    await expect(read(CLEAN, 1)).rejects.toMatchObject({ status: 413, code: 'too_many_rows' });
  });

  it('is refused past the limit of size, packed or not', async () => {
    const large = Buffer.alloc(MAX_FILE_BYTES + 1, 'a');
    for (const file of [large, gzipSync(large, { level: 1 }), await zipOf({ 'books.csv': large })]) {
      await expect(read(file)).rejects.toMatchObject({ status: 413, code: 'file_too_large' });
    }
  });

  it('never fails with anything but a refusal', async () => {
    const workbook = await xlsxOf([['Title', 'Author'], ...ROWS]);
    const damaged = fc
      .tuple(fc.constantFrom(workbook, Buffer.from(CLEAN)), fc.nat(), fc.nat(255))
      .map(([file, at, byte]) => Uint8Array.from(file).with(at % file.length, byte));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged), (file) => read(file).then(() => true, isRefusal)),
      { seed: 5, numRuns: 200 },
    );
  });
});

describe('cells', () => {
  it.each([
    ['0439023483', '9780439023481'],
    ['439023483', '9780439023481'],
    ['[978-0-439-02348-1]', '9780439023481'],
    ['9780439023481.0', '9780439023481'],
    ['080442957x', '9780804429573'],
    ['9.78044E+12', null],
    ['9780439023482', null],
    ['4006381333931', null],
    ['0000000000', null],
  ])('reads the ISBN %s as %s', (cell, isbn) => expect(toIsbn13(cell)).toBe(isbn));

  it('reads numbers in any locale', () => {
    expect(['4,5', '4.5', '4½', '４.５', '4.5E+00', 'n/a', ''].map(readDecimal)).toEqual([
      4.5,
      4.5,
      4.5,
      4.5,
      4.5,
      null,
      null,
    ]);
    expect(['1,234', '1.234', '1 234,0', '1234.0', '12.5'].map(readWholeNumber)).toEqual([
      1234,
      1234,
      1234,
      1234,
      null,
    ]);
  });
});
