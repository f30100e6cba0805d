import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '@/contracts/file-limit';
import { xlsxOf, xlsxParts, zipOf } from '@test/spreadsheets';
import { readTable } from './read-table';

const BOOK = 'xl/workbook.xml';
const SHEET = 'xl/worksheets/sheet0.xml';
const EMMA = [['Title'], ['Emma']];

async function read(file: Uint8Array): Promise<string[][]> {
  const { rows } = await readTable(file, { knownColumns: ['Title'] });
  return rows.map(({ cells }) => cells);
}

function edited(parts: Record<string, string>, name: string, from: string, to: string): Promise<Buffer> {
  return zipOf({ ...parts, [name]: parts[name]!.replace(from, to) });
}

const withRow = (xml: string) => edited(xlsxParts(EMMA), SHEET, '</sheetData>', `${xml}</sheetData>`);

describe('a workbook', () => {
  it('gives its cells as a spreadsheet shows them', async () => {
    const values = [9780439023481, 0.1 + 0.2, true, new Date('2024-03-09T23:30Z'), '0439023483'];
    expect(await read(await xlsxOf([['Title'], ...values.map((value) => [value])]))).toEqual([
      ['9780439023481'],
      ['0.3'],
      ['TRUE'],
      ['2024-03-09'],
      ['0439023483'],
    ]);
  });

  it.each(['1', 'true'])('counts days from 1904 when date1904 is %s', async (flag) => {
    const parts = xlsxParts([['Title'], [new Date('2020-03-08')]]);
    const file = await edited(parts, BOOK, '<sheets>', `<workbookPr date1904="${flag}"/><sheets>`);
    expect(await read(file)).toEqual([['2024-03-09']]);
  });

  it('leaves out hidden sheets and charts', async () => {
    const parts = xlsxParts([['Title'], ['Old']], EMMA);
    const chartThenHidden = '<sheet name="Chart" r:id="chart"/><sheet state="hidden" ';
    expect(await read(await edited(parts, BOOK, '<sheet ', chartThenHidden))).toEqual([['Emma']]);
  });

  it('numbers rows as they are shown, and drops notes beside the table', async () => {
    const { rows } = await readTable(await xlsxOf([[], ['Title'], [], ['Emma', '', 'A note']]), {
      knownColumns: ['Title'],
    });
    expect(rows).toMatchObject([{ number: 4, cells: ['Emma'] }]);
  });

  it('is read though its last cell has a style', async () => {
    expect(await read(await withRow('<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).toEqual([['Emma']]);
  });
});

describe('a workbook that cannot be read', () => {
  it.each<[string, () => Promise<Uint8Array>, RegExp]>([
    ['cut short', async () => (await xlsxOf(EMMA)).subarray(0, 500), /damaged/],
    ['a sheet of broken XML', () => edited(xlsxParts(EMMA), SHEET, '</sheetData></worksheet>', '<c r'), /damaged/],
    ['a password', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /password-protected/],
    ['no cells', () => xlsxOf([]), /empty/],
    ['a far value', () => withRow('<row r="99999"><c r="XFD99999"><v>1</v></c></row>'), /far below or beside/],
    ['a row past the last', () => withRow('<row r="4000000000"/>'), /more than 100,000 rows/],
    ['too much XML', () => withRow(' '.repeat(MAX_FILE_BYTES)), /Unpacked, the file is over/],
    [
      'one long text in many cells',
      () => {
        const parts = xlsxParts([['x'.repeat(2 ** 20)], ...Array.from({ length: 60 }, () => ['y'])]);
        return zipOf({ ...parts, [SHEET]: parts[SHEET]!.replace(/<v>\d+/g, '<v>0') });
      },
      /Unpacked, the file is over/,
    ],
  ])('is refused with the cause: %s', async (_name, file, cause) => {
    await expect(read(await file())).rejects.toThrow(cause);
  });
});
