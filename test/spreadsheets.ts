import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

export function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

type Cell = string | number | boolean | Date;

const WORKSHEET = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';

export function xlsxOf(...sheets: Cell[][][]): Promise<Buffer> {
  return zipOf(xlsxParts(...sheets));
}

/** The files of a workbook, laid out as Excel writes them: shared strings, and dates as styled day counts. */
export function xlsxParts(...sheets: Cell[][][]): Record<string, string> {
  const strings: string[] = [];
  const cellXml = (cell: Cell, reference: string) => {
    if (cell === '') return '';
    if (cell instanceof Date) return `<c r="${reference}" s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
    if (typeof cell === 'boolean') return `<c r="${reference}" t="b"><v>${Number(cell)}</v></c>`;
    if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
    return `<c r="${reference}" t="s"><v>${strings.push(cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')) - 1}</v></c>`;
  };
  const letters = (at: number): string =>
    (at < 26 ? '' : letters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
  const rowXml = (cells: Cell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, letters(at) + (row + 1))).join('')}</row>`;
  const each = (xml: (at: number) => string) => sheets.map((_rows, at) => xml(at)).join('');

  return {
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="${WORKSHEET}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  };
}
