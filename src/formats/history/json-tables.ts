/** Lays each JSON export out as the table that its service also writes, so that one description reads both. */
import { MAX_ROWS, tooManyRows } from '../table/limits';
import { Table } from '../table/table';

type Fields = Record<string, unknown>;

const MAX_COLUMNS = 200;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list may come as an array or, from PHP, as an object with numbered keys. */
function textOf(value: unknown): string {
  const scalar = (part: unknown) => (typeof part === 'object' || part === undefined ? '' : String(part));
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(scalar).filter(Boolean).join(', ')
    : scalar(value);
}

function fromLibraryThing(book: Fields): Fields {
  const [author] = Array.isArray(book.authors) ? (book.authors as unknown[]) : [];
  return {
    Title: book.title,
    'Primary Author': book.primaryauthor ?? (isFields(author) ? (author.lf ?? author.fl) : ''),
    ISBNs: book.isbn,
    ISBN: book.originalisbn,
    ASIN: book.asin,
    Series: Array.isArray(book.series) ? book.series[0] : book.series,
    Date: book.date,
    'Page Count': book.pages,
    Collections: book.collections,
    Tags: book.tags,
    Rating: book.rating,
    Review: book.review,
    Comment: book.comment,
    'Private Comment': book.privatecomment,
    'Date Read': book.dateread ?? book.datefinished,
    'Entry Date': book.entrydate,
  };
}

function fromLibby({ title, author, isbn, timestamp, activity }: Fields): Fields {
  return { title: isFields(title) ? title.text : title, author, isbn, timestamp, activity };
}

function tableOf(items: unknown[], flatten: (item: Fields) => Fields): Table {
  if (items.length > MAX_ROWS) throw tooManyRows();
  const columns = new Set<string>();
  const rows: Fields[] = [];
  for (const item of items) {
    const row = flatten(isFields(item) ? item : {});
    for (const name of Object.keys(row)) if (columns.size < MAX_COLUMNS) columns.add(name);
    rows.push(row);
  }
  const table = new Table([...columns]);
  for (const [at, row] of rows.entries()) {
    table.add(
      table.columns.map((name) => textOf(row[name])),
      at + 1,
    );
  }
  return table;
}

/** Null for JSON that holds no list of books. */
export function jsonAsTable(json: unknown): Table | null {
  if (isFields(json) && Array.isArray(json.timeline)) return tableOf(json.timeline, fromLibby);
  const values: unknown[] = typeof json === 'object' && json !== null ? Object.values(json) : [];
  if (values.some((value) => isFields(value) && 'books_id' in value)) return tableOf(values, fromLibraryThing);
  const list = Array.isArray(json) ? json : values.find(Array.isArray);
  return list ? tableOf(list, (item) => item) : null;
}
