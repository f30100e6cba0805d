import { messageOf, Refusal } from '@/contracts/errors';
import type { ImportOptions } from '@/contracts/imports';
import { checkJsonSize } from '../table/json-size';
import { unreadable } from '../table/limits';
import { openFile } from '../table/open-file';
import { hasHeader, tableOf } from '../table/read-table';
import { columnKey, type Table } from '../table/table';
import { AUDIBLE_FORMATS } from './audible';
import { readBookDateJson } from './bookdate-json';
import { oneLine } from './fields';
import type { Format } from './format';
import type { History } from './history';
import { isFields, jsonAsTable } from './json-tables';
import { listAsTable, pastedList } from './pasted-list';
import { readRows } from './read-rows';
import { SERVICE_FORMATS } from './services';
import { spreadsheet, SPREADSHEET_COLUMNS } from './spreadsheet';

/** Under a comment too, which is then refused as JSON and not as a table with no header. */
const LOOKS_LIKE_JSON = /^\s*((\/[/*]|#).*\n\s*)?(\{|\[\s*[{\]])/;
const FORMATS = [...SERVICE_FORMATS, ...AUDIBLE_FORMATS, spreadsheet];
const DECLARED_ENCODINGS = FORMATS.flatMap(({ declares }) => declares ?? []);
const KNOWN_COLUMNS = [...new Set([...FORMATS.flatMap(columnsOf), ...SPREADSHEET_COLUMNS])];

const ACCOUNT_DATA =
  'This looks like Goodreads’ download of account data. Use the library export instead: on Goodreads, go to My Books, Import and export, Export Library, and bring that CSV.';

function columnsOf(format: Format): string[] {
  return Object.values(format).filter(Array.isArray).flat(2) as string[];
}

function unknownFormat(message: string): Refusal {
  return new Refusal(422, 'unknown_format', message);
}

/** Reads a reading history in any known format, recognised by its content. Throws a `Refusal` that names the cause. */
export async function readHistory(bytes: Uint8Array, options: ImportOptions = {}): Promise<History> {
  const file = await openFile(bytes, DECLARED_ENCODINGS);
  if (file.kind === 'archive' && file.names.some((name) => /\.(json|zip)$/i.test(name)))
    throw unknownFormat(ACCOUNT_DATA);
  if (file.kind === 'text') {
    if (LOOKS_LIKE_JSON.test(file.text)) return readJson(file.text, options);
    if (/^\s*<(!doctype|html|\?xml)/i.test(file.text))
      throw unknownFormat('This is a web page or XML, not an export. Download the export as CSV.');
    const list = hasHeader(file.text, KNOWN_COLUMNS) ? null : listAsTable(file.text);
    if (list) return readRows(list, pastedList, options);
  }
  return readKnownTable(await tableOf(file, { knownColumns: KNOWN_COLUMNS }), options);
}

function readJson(text: string, options: ImportOptions): History {
  checkJsonSize(text);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    throw unreadable(`The JSON is damaged or cut short (${oneLine(messageOf(error).slice(0, 120))}). Export it again.`);
  }
  if (isFields(json) && 'bookdate' in json) return readBookDateJson(json);
  const table = jsonAsTable(json);
  if (!table || !formatOf(table)) {
    throw unknownFormat(
      'This JSON holds no list of books with titles and authors. If it is from Goodreads’ account data, use My Books, Import and export, Export Library instead.',
    );
  }
  return readKnownTable(table, options);
}

function formatOf(table: Table): Format | undefined {
  return FORMATS.find(({ signatures }) => signatures.some((columns) => columns.every((name) => table.has(name))));
}

function readKnownTable(table: Table, options: ImportOptions): History {
  const format = formatOf(table);
  if (!format) {
    throw unknownFormat(
      `No title and author columns were found: the first row has ${quoted(table.columns)}. Name two columns Title and Author, or write each line as “Title by Author”.`,
    );
  }
  // Open Library's oldest export has only identifiers.
  if (format.id !== 'openlibrary' && !format.title.some((name) => table.has(name))) {
    throw unknownFormat(`This ${format.name} export has lost its ${format.title[0]} column. Export it again.`);
  }
  if (table.rows.length === 0) throw unreadable('The file has a header but no books.');

  const history = readRows(table, format, options);
  if (format === spreadsheet) {
    const used = new Set([...columnsOf(spreadsheet), ...SPREADSHEET_COLUMNS].map(columnKey));
    const unused = table.columns.filter((name) => name !== '' && !used.has(columnKey(name)));
    if (unused.length > 0)
      history.warnings.push(`These columns were not recognised, so were left out: ${quoted(unused)}.`);
  }
  return history;
}

function quoted(names: string[]): string {
  return (
    names
      .slice(0, 8)
      .map((name) => `“${name.slice(0, 40)}”`)
      .join(', ') + (names.length > 8 ? ' and more' : '')
  );
}
