/** Opens the admin's own list, a table or JSON, as rows of named cells. */
import { MAX_ROWS, tooManyRows, unreadable } from '../table/limits';
import { openFile } from '../table/open-file';
import { tableOf } from '../table/read-table';
import { columnKey, Table } from '../table/table';

export async function openList(bytes: Uint8Array, knownColumns: string[]): Promise<Table> {
  const file = await openFile(bytes);
  const isJson = file.kind === 'text' && /^\s*(\{|\[\s*(\{|"|\]|$))/.test(file.text);
  return isJson ? tableOfJson(file.text) : tableOf(file, { knownColumns });
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function tableOfJson(text: string): Table {
  const items = itemsOf(parseJsonOrLines(text));
  if (items.length > MAX_ROWS) throw tooManyRows();
  const records = items.map((item) => new Map(isObject(item) ? Object.entries(item).flatMap(cellsOf) : []));
  const columns = new Set<string>();
  for (const record of records) for (const name of record.keys()) columns.add(name);
  if (columns.size > 200) throw unreadable('The books have more than 200 different fields between them.');

  const table = new Table([...columns]);
  records.forEach((record, place) =>
    table.add(
      table.columns.map((name) => record.get(name) ?? ''),
      place + 1,
    ),
  );
  return table;
}

function parseJsonOrLines(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return text.split('\n').flatMap((line): unknown[] => (line.trim() ? [JSON.parse(line)] : []));
    } catch {
      const position = /position (\d+)/.exec(String(error))?.[1];
      const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
      throw unreadable(`The file is not valid JSON${where}. Look for a missing or extra comma, quote or bracket.`);
    }
  }
}

/** A list of books, one book, or an object around one list, as `/api/books` gives. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (isObject(value) && Object.keys(value).some((name) => columnKey(name) === 'title')) return [value];
  const lists = Object.values(isObject(value) ? value : {}).filter(Array.isArray);
  if (lists.length === 1) return lists[0]!;
  throw unreadable('The JSON should be a list of books, such as [{"title": "…", "author": "…"}].');
}

function cellsOf([field, value]: [string, unknown]): [string, string][] {
  const name = columnKey(field);
  if (name === 'identifiers' && isObject(value))
    return Object.entries(value).map(([kind, ids]) => [columnKey(kind), textOf(ids)]);
  if (name === 'series' && isObject(value))
    return [
      [name, textOf(value)],
      ['position', textOf(value.position)],
    ];
  return [[name, textOf(value)]];
}

function textOf(value: unknown): string {
  const plain = (item: unknown): string => {
    const inner = isObject(item) ? item.name : item;
    return typeof inner === 'object' || inner === undefined ? '' : String(inner);
  };
  return Array.isArray(value) ? value.map(plain).join('; ') : plain(value);
}
