/** Reads the admin's own list of books. Nothing is guessed: a bad cell is left out with a note, or its row with a reason. */
import type { Identifiers, SourceBook } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { splitSeries, workKey } from '@/contracts/identity';
import { termNamed } from '@/contracts/vocabulary';
import { toIsbn13 } from '../table/isbn';
import { unreadable } from '../table/limits';
import { readDecimal, readWholeNumber } from '../table/numbers';
import { columnKey, cutOffWarning, type Row } from '../table/table';
import { TextBudget } from '../table/text-budget';
import { languageCode } from './language';
import { withoutContributors } from './co-authors';
import { BadRow, excerpt, itemsIn, keep, MAX_ITEMS, SAYS_NOTHING, text } from './list-cells';
import { LABEL_COLUMNS, labelsIn } from './list-labels';
import { openList } from './list-rows';
import { popularityOf } from './popularity';
import { tagsNamed } from './subjects';

const COLUMNS = {
  title: ['title', 'book title', 'book', 'name'],
  author: ['author', 'authors', 'author name', 'writer'],
  year: ['year', 'original publication year', 'first published', 'publication year', 'year published', 'published'],
  pages: ['pages', 'number of pages', 'page count', 'num pages'],
  language: ['language', 'language code'],
  series: ['series', 'series name'],
  position: ['position', 'series position', 'series index', 'series number', 'volume'],
  tags: ['tags', 'genres', 'genre', 'subjects', 'categories'],
  description: ['description', 'blurb', 'summary', 'synopsis'],
  rating: ['rating', 'average rating'],
  readers: ['readers', 'ratings count'],
  isbn: ['isbn13', 'isbn', 'isbn10'],
  asin: ['asin'],
  goodreads: ['goodreads', 'goodreads id'],
  cover: ['cover url', 'cover', 'image url'],
};
const KNOWN_COLUMNS = Object.values({ ...COLUMNS, ...LABEL_COLUMNS }).flat();
const MAX_TAG_LENGTH = 200;

export interface OwnList {
  books: SourceBook[];
  rejected: { row: number; title: string; why: string }[];
  /** What was left out of rows that were taken, each said once. */
  notes: string[];
}

interface LeftOut {
  tags: Set<string>;
  terms: Set<string>;
  isbns: Set<string>;
  covers: Set<string>;
  /** By what is wrong with them: each cell, with its row. */
  cells: Map<string, string[]>;
}

export async function readOwnList(bytes: Uint8Array): Promise<OwnList> {
  const table = await openList(bytes, KNOWN_COLUMNS);
  if (table.rows.length === 0) throw unreadable('The file has no books in it.');
  for (const needed of ['title', 'author'] as const) {
    if (COLUMNS[needed].some((name) => table.has(name))) continue;
    throw unreadable(`The file has no "${needed}" column. It has: ${some(table.columns) || 'none'}.`);
  }

  const list: OwnList = { books: [], rejected: [], notes: [] };
  const leftOut: LeftOut = { tags: new Set(), terms: new Set(), isbns: new Set(), covers: new Set(), cells: new Map() };
  const rowOfKey = new Map<string, number>();
  const budget = new TextBudget();
  for (const row of table.rows) {
    try {
      if (row === table.cut?.row && table.cut.isSure) throw new BadRow('It is cut off.');
      const book = bookOf(row, leftOut);
      if (rowOfKey.has(book.key)) throw new BadRow(`It repeats row ${rowOfKey.get(book.key)}.`);
      rowOfKey.set(book.key, row.number);
      budget.spend(book, [
        book.author,
        ...[book.coAuthors, book.realNames, book.otherTitles, book.contains].flatMap((names) => names ?? []),
      ]);
      list.books.push(book);
    } catch (error) {
      if (!(error instanceof BadRow)) throw error;
      list.rejected.push({ row: row.number, title: excerpt(row.get(...COLUMNS.title)), why: error.message });
    }
  }

  const known = new Set(KNOWN_COLUMNS.map(columnKey));
  list.notes = Object.entries({
    'Columns not used': table.columns.filter((name) => name && !known.has(columnKey(name))),
    // A `subjects` column gives both tags and subjects, and a word may be only one of them.
    'Tags left out, as BookDate has nothing like them': [...leftOut.tags].filter(
      (word) => !termNamed('subjects', word),
    ),
    'Places, periods, subjects and prizes left out, as BookDate has nothing like them': [...leftOut.terms].filter(
      (word) => !leftOut.tags.has(word) && tagsNamed(word).length === 0,
    ),
    'ISBNs left out, as they are mistyped or rounded': [...leftOut.isbns],
    'Covers left out, as they are not web addresses': [...leftOut.covers],
    ...Object.fromEntries(leftOut.cells),
  }).flatMap(([what, items]) => (items.length > 0 ? `${what}: ${some(items)}.` : []));
  if (table.cut && !table.cut.endsLine) list.notes.unshift(cutOffWarning(table.cut.row));
  return list;
}

function bookOf(row: Row, leftOut: LeftOut): SourceBook {
  if (row.overflows) throw new BadRow('It has more cells than the header. Put quotes around any text with a comma.');
  const cell = (column: keyof typeof COLUMNS): string => row.get(...COLUMNS[column]).replace(SAYS_NOTHING, '');
  const leaveOut = (column: keyof typeof COLUMNS, wanted: string): undefined => {
    const what = `Cells left out, as ${column} should be ${wanted}`;
    if (!leftOut.cells.has(what)) leftOut.cells.set(what, []);
    leftOut.cells.get(what)!.push(`"${excerpt(cell(column), 30)}" in row ${row.number}`);
  };
  const upTo = (column: keyof typeof COLUMNS, length: number): string | undefined =>
    cell(column).length > length ? leaveOut(column, `at most ${length} characters`) : cell(column) || undefined;
  const number = (column: keyof typeof COLUMNS, read: (text: string) => number | null, min: number, max: number) => {
    if (cell(column) === '') return undefined;
    const value = read(cell(column));
    if (value !== null && value >= min && value <= max) return value;
    return leaveOut(column, `a number from ${min} to ${max}`);
  };

  const {
    title,
    series: suffix,
    isCollection,
  } = splitSeries(text('title', row.get(...COLUMNS.title), BOOK_LIMITS.titleLength));
  const [first = '', ...others] = itemsIn(row.get(...COLUMNS.author).replace(/\s+/g, ' '), /;/);
  const author = text('author', first, BOOK_LIMITS.nameLength);
  const seriesCell = upTo('series', BOOK_LIMITS.nameLength);
  const named = seriesCell && splitSeries(`x (${seriesCell})`).series;
  const seriesName = named ? named.name : (seriesCell ?? suffix?.name);
  const position = number('position', (cell) => readDecimal(cell.replace(/^#/, '')), 0, BOOK_LIMITS.seriesPosition);
  const series = seriesName
    ? { name: seriesName, position: position ?? (named || suffix)?.position ?? null }
    : undefined;
  const language = cell('language')
    ? (languageCode(cell('language')) ?? leaveOut('language', 'a code such as en'))
    : undefined;
  const readers = number('readers', readWholeNumber, 0, 1e9);

  return {
    // Volumes of a comic often share one title.
    key: workKey({ title, author }) + (series?.position == null ? '' : `#${series.position}`),
    title,
    author,
    coAuthors: others.length > 0 ? withoutContributors(others) : undefined,
    ...labelsIn(row, leftOut.terms),
    year: number('year', readYear, BOOK_LIMITS.earliestYear, BOOK_LIMITS.latestYear) || undefined,
    pages: number('pages', readWholeNumber, 0, BOOK_LIMITS.pages) || undefined,
    rating: number('rating', readDecimal, 0, 5) || undefined,
    popularity: readers === undefined ? undefined : popularityOf(readers),
    description: upTo('description', BOOK_LIMITS.descriptionLength),
    language,
    series,
    isCollection,
    tags: [
      ...new Set(
        itemsIn(cell('tags')).flatMap((label) => keep(label, tagsNamed(label.slice(0, MAX_TAG_LENGTH)), leftOut.tags)),
      ),
    ],
    coverUrl: cell('cover') ? keep(cell('cover'), webAddresses(cell('cover')), leftOut.covers)[0] : undefined,
    identifiers: {
      isbn13: COLUMNS.isbn.flatMap((name) => isbnsIn(row.get(name).replace(SAYS_NOTHING, ''), leftOut.isbns)),
      asin: itemsIn(cell('asin')).filter((asin) => /^[A-Z0-9]{10}$/.test(asin)),
      goodreads: cell('goodreads')
        .split(';', MAX_ITEMS)
        .flatMap((id) => readWholeNumber(id)?.toString() ?? []),
    } satisfies Identifiers,
  };
}

/** A year, or a date in any order, of which only the year matters. */
function readYear(cell: string): number | null {
  const years = cell.match(/(?<!\d)\d{4}(?!\d)/g);
  return readWholeNumber(cell) ?? (years?.length === 1 && !/b\.?c/i.test(cell) ? Number(years[0]) : null);
}

function isbnsIn(cell: string, leftOut: Set<string>): string[] {
  const items = toIsbn13(cell) ? [cell] : itemsIn(cell);
  return items.flatMap((item) => keep(item, [toIsbn13(item) ?? []].flat(), leftOut));
}

function webAddresses(cell: string): string[] {
  return /^https?:\/\//i.test(cell) && cell.length <= BOOK_LIMITS.urlLength && URL.canParse(cell)
    ? [new URL(cell).href]
    : [];
}

function some(items: string[]): string {
  return (
    items
      .slice(0, 8)
      .map((item) => excerpt(item))
      .join(', ') + (items.length > 8 ? ` and ${items.length - 8} more` : '')
  );
}
