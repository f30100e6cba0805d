import { isRefusal, messageOf } from '@/contracts/errors';
import type { ColumnRole } from '@/contracts/import-choices';
import type { ImportOptions } from '@/contracts/imports';
import { checkJsonSize } from '../table/json-size';
import { namedHeader } from '../table/header';
import { noBooks, unknownFormat, unreadable } from '../table/limits';
import { openFile, type OpenedFile } from '../table/open-file';
import { isOneOf, tableOf } from '../table/read-table';
import type { Table } from '../table/table';
import { AUDIBLE_FORMATS } from './audible';
import { readBookDateJson } from './bookdate-json';
import { isColumnName } from './column-roles';
import { oneLine } from './fields';
import type { Format } from './format';
import type { History } from './history';
import { isFields, jsonAsTable } from './json-tables';
import { readList } from './pasted-list';
import { readRows } from './read-rows';
import { SERVICE_FORMATS } from './services';
import { layoutOf, readSheet } from './spreadsheet';
import { readStatus } from './statuses';

/** Under a comment too, which is then refused as JSON and not as a table with no header. */
const LOOKS_LIKE_JSON = /^\s*((\/[/*]|#).*\n\s*)?(\{|\[\s*[{\]])/;
const FORMATS = [...SERVICE_FORMATS, ...AUDIBLE_FORMATS];
const DECLARED_ENCODINGS = FORMATS.flatMap(({ declares }) => declares ?? []);
const isServiceColumn = isOneOf(FORMATS.flatMap(columnsOf));

const ACCOUNT_DATA =
  'This looks like Goodreads’ download of account data. Use the library export instead: on Goodreads, go to My Books, Import and export, Export Library, and bring that CSV.';

function columnsOf(format: Format): string[] {
  return Object.values(format).filter(Array.isArray).flat(2) as string[];
}

/** `Finished` names a column, but is more often a cell of one, so it is no sign of a header. */
function isKnown(name: string): boolean {
  return isServiceColumn(name) || (isColumnName(name) && !readStatus(name));
}

/** Reads a reading history in any known format, recognised by its content. Throws a `Refusal` that names the cause. */
export async function readHistory(bytes: Uint8Array, options: ImportOptions = {}): Promise<History> {
  const file = await openFile(bytes, { chosen: options.encoding, declarations: DECLARED_ENCODINGS });
  if (file.kind === 'archive' && file.names.some((name) => /\.(json|zip)$/i.test(name)))
    throw unknownFormat(ACCOUNT_DATA);
  if (file.kind === 'text') {
    if (LOOKS_LIKE_JSON.test(file.text)) return readJson(file.text, options);
    if (/^\s*<(!doctype|html|\?xml)/i.test(file.text))
      throw unknownFormat('This is a web page or XML, not an export. Download the export as CSV.');
    const list = options.columns || namedHeader(file.text, isKnown) ? null : readList(file.text, options);
    if (list) return list.isTabbed ? withColumnsOf(file, list.history) : list.history;
  }
  const hasHeader = !options.columns || options.header !== false;
  return readKnownTable(await tableOf(file, { knownColumns: isKnown, hasHeader }), options);
}

/** Rows copied from a spreadsheet may have more columns than a list reads, or a header in another language. */
async function withColumnsOf(file: OpenedFile, list: History): Promise<History> {
  const table = await tableOf(file, { knownColumns: [], hasHeader: false }).catch((error: unknown) => {
    // As a list it has been read, though as a table it has a stray quotation mark.
    if (!isRefusal(error)) throw error;
  });
  if (!table) return list;
  const hasRatings = table.columns.length === 3 && list.records.some(({ rating }) => rating !== null);
  const roles: ColumnRole[] = hasRatings ? ['title', 'author', 'rating'] : ['title', 'author'];
  if (table.columns.length > roles.length)
    list.warnings.push('Only the first two columns were read, as title and author. Say what the others hold.');
  return { ...list, layout: layoutOf(table, roles, false) };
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
  if (!table || table.columns.length === 0 || isAccountData(table)) {
    throw unknownFormat(
      'This JSON holds no list of books with titles and authors. If it is from Goodreads’ account data, use My Books, Import and export, Export Library instead.',
    );
  }
  return readKnownTable(table, options);
}

function isAccountData(table: Table): boolean {
  return table.has('book') && !formatOf(table) && !table.columns.some((name) => /author|isbn/i.test(name));
}

function formatOf(table: Table): Format | undefined {
  return FORMATS.find(({ signatures }) => signatures.some((columns) => columns.every((name) => table.has(name))));
}

function readKnownTable(table: Table, options: ImportOptions): History {
  const format = options.columns ? undefined : formatOf(table);
  if (!format) return readSheet(table, options);
  // Open Library's oldest export has only identifiers.
  if (format.id !== 'openlibrary' && Array.isArray(format.title) && !format.title.some((name) => table.has(name))) {
    throw unknownFormat(`This ${format.name} export has lost its ${format.title[0]} column. Export it again.`);
  }
  if (table.rows.length === 0) throw noBooks();
  return readRows(table, format, options);
}
