/** Opens the admin's own list, a table or JSON, as rows of named cells. */
import { otherTitleSchema } from '@/contracts/book';
import { writeOtherTitle } from '@/contracts/book-names';
import { messageOf } from '@/contracts/errors';
import { checkJsonSize } from '../table/json-size';
import { MAX_ROWS, tooManyRows, unreadable } from '../table/limits';
import { openFile } from '../table/open-file';
import { tableOf } from '../table/read-table';
import { columnKey, Table } from '../table/table';

export async function openList(bytes: Uint8Array, knownColumns: string[]): Promise<Table> {
  const file = await openFile(bytes);
  const isJson = file.kind === 'text' && /^\s*(\{|\[\s*(\{|"|\]|$))/.test(file.text);
  return isJson ? tableOfJson(file.text) : tableOf(file, { knownColumns });
}

const OTHER_TITLE = otherTitleSchema.partial({ language: true });

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function tableOfJson(text: string): Table {
  checkJsonSize(text);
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
  const whole = parseJson(text);
  if ('value' in whole) return whole.value;
  const lines = text.split('\n').map((line) => (line.trim() ? parseJson(line) : undefined));
  const first = lines.find(Boolean);
  if (!first || 'error' in first) throw badJson(lineOfFault(text, whole.error));
  return lines.flatMap((line, at) => {
    if (line && 'error' in line) throw badJson(at + 1);
    return line ? [line.value] : [];
  });
}

function parseJson(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** V8 gives either a position, or the ten characters on each side of the fault. */
function lineOfFault(text: string, error: string): number | undefined {
  const around = /, \.\.\."(.*)"(?:\.\.\.)? is not valid/s.exec(error)?.[1];
  const position = around ? text.indexOf(around) + 10 : Number(/position (\d+)/.exec(error)?.[1]);
  return Number.isNaN(position) ? undefined : text.slice(0, position).split('\n').length;
}

function badJson(line: number | undefined): Error {
  const where = line ? ` at line ${line}` : '';
  return unreadable(`The file is not valid JSON${where}. Look for a missing or extra comma, quote or bracket.`);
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
  if (name === 'contentnotes' && Array.isArray(value) && value.length === 0) return [[name, 'none']];
  if (name === 'othertitles' && Array.isArray(value)) return [[name, textOf(value.map(otherTitleOf))]];
  return [[name, textOf(value)]];
}

function otherTitleOf(item: unknown): unknown {
  const { data } = OTHER_TITLE.safeParse(item);
  return data ? writeOtherTitle({ language: null, ...data }) : item;
}

function textOf(value: unknown): string {
  const plain = (item: unknown): string => {
    const inner = isObject(item) ? item.name : item;
    return typeof inner === 'object' || inner === undefined ? '' : String(inner);
  };
  return Array.isArray(value) ? value.map(plain).join('; ') : plain(value);
}
