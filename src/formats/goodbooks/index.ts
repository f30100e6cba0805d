/** Reads goodbooks-10k, in upstream's layout. */
import type { SourceBook } from '@/contracts/book';
import { BasketBuilder, type Baskets, type SourceEvidence } from '@/contracts/evidence';
import { contributorsAmong } from './authors';
import { BOOK_COLUMNS, toSourceBook, type BookRow } from './books';
import { readDetails } from './details';
import { withOriginals } from './editions';
import { badFile, naming, type Bytes, type GoodbooksFile } from './files';
import { labelsOf, type Shelved } from './labels';
import { joinSeries } from './series';
import { meaningsOf } from './shelves';
import { readNumberTable, readTextTable } from './tables';
import { readTitle } from './titles';

export { GOODBOOKS_FILES, GOODBOOKS_URL } from './files';

export interface Goodbooks {
  books: SourceBook[];
  evidence: SourceEvidence;
}

type Open = (file: GoodbooksFile) => Bytes;

function placesBy(rows: BookRow[], column: 'book_id' | 'goodreads_book_id'): Map<number, number> {
  const places = new Map<number, number>();
  rows.forEach((row, place) => {
    if (!/^\d+$/.test(row[column]) || places.has(Number(row[column]))) {
      throw badFile('books.csv', `has a missing or repeated ${column} in row ${place + 2}`);
    }
    places.set(Number(row[column]), place);
  });
  return places;
}

async function readBookRows(open: Open): Promise<BookRow[]> {
  const rows = await readTextTable('books.csv', open('books.csv'), BOOK_COLUMNS);
  const nameless = rows.findIndex((row) => !row.title || !/^[^,]/.test(row.authors));
  if (nameless >= 0) throw badFile('books.csv', `has no title or no author in row ${nameless + 2}`);
  return rows;
}

async function readShelves(open: Open, rows: BookRow[]): Promise<{ shelves: Baskets; shelved: Shelved[] }> {
  const names = await naming('tags.csv', () => readTextTable('tags.csv', open('tags.csv'), ['tag_id', 'tag_name']));
  const meanings = new Map(names.map((row) => [Number(row.tag_id), meaningsOf(row.tag_name)]));
  const labels = new Map(names.map((row) => [Number(row.tag_id), labelsOf(row.tag_name)]));
  const places = placesBy(rows, 'goodreads_book_id');
  const shelved = rows.map((): Shelved => ({
    votes: new Map(),
    terms: { places: new Map(), periods: new Map(), subjects: new Map(), prizes: new Map() },
  }));
  const shelves = new BasketBuilder();
  const columns = ['goodreads_book_id', 'tag_id', 'count'] as const;
  await readNumberTable('book_tags.csv', open('book_tags.csv'), columns, (id, shelf, readers) => {
    const book = places.get(id);
    // A few of upstream's counts are negative.
    if (book === undefined || readers <= 0) return;
    shelves.add(shelf, book, readers);
    const { votes, terms } = shelved[book]!;
    for (const meaning of meanings.get(shelf) ?? []) votes.set(meaning, (votes.get(meaning) ?? 0) + readers);
    for (const [kind, name, weight] of labels.get(shelf) ?? [])
      terms[kind].set(name, (terms[kind].get(name) ?? 0) + weight * readers);
  });
  return { shelves: shelves.finish(), shelved };
}

async function readRatings(open: Open, rows: BookRow[]): Promise<Baskets> {
  const places = placesBy(rows, 'book_id');
  const ratings = new BasketBuilder();
  await readNumberTable(
    'ratings.csv',
    open('ratings.csv'),
    ['user_id', 'book_id', 'rating'],
    (reader, id, stars, line) => {
      if (stars < 1 || stars > 5) throw badFile('ratings.csv', `has a rating of ${stars} on line ${line}, not 1 to 5`);
      const book = places.get(id);
      if (book !== undefined) ratings.add(reader, book, stars);
    },
  );
  return ratings.finish();
}

export async function readGoodbooks(open: Open, onProgress: (step: string) => void = () => {}): Promise<Goodbooks> {
  onProgress('Reading books and shelves');
  const rows = await naming('books.csv', () => readBookRows(open));
  const { shelves, shelved } = await naming('book_tags.csv', () => readShelves(open, rows));
  onProgress('Reading ratings');
  const ratings = await naming('ratings.csv', () => readRatings(open, rows));
  onProgress('Reading descriptions');
  const details = await naming('books_xml/books_xml.zip', () => readDetails(open('books_xml/books_xml.zip')));

  const contributors = contributorsAmong(details.values());
  const detailsOf = (at: number) => details.get(Number(rows[at]!.goodreads_book_id));
  const editions = rows.map((row, at) => toSourceBook(row, detailsOf(at), shelved[at]!, contributors));
  const works = withOriginals(
    editions,
    rows.map((_, at) => readTitle(detailsOf(at)?.originalTitle ?? '').title),
  );
  const books = joinSeries(
    works.map((book, at) => ({ book, series: detailsOf(at)?.series ?? [], fullTitle: rows[at]!.title })),
  );
  return { books, evidence: { keys: books.map((book) => book.key), ratings, shelves } };
}
