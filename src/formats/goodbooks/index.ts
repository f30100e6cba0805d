/** Reads goodbooks-10k, in upstream's layout. */
import type { SourceBook } from '@/contracts/book';
import { BasketBuilder, type Baskets, type SourceEvidence } from '@/contracts/evidence';
import { BOOK_COLUMNS, toSourceBook, withoutForeignEditions, type BookRow } from './books';
import { readDetails } from './details';
import { badFile, naming, type Bytes, type GoodbooksFile } from './files';
import { meaningsOf, type Votes } from './shelves';
import { readNumberTable, readTextTable } from './tables';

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

async function readShelves(open: Open, rows: BookRow[]): Promise<{ shelves: Baskets; votes: Votes[] }> {
  const names = await naming('tags.csv', () => readTextTable('tags.csv', open('tags.csv'), ['tag_id', 'tag_name']));
  const meanings = new Map(names.map((row) => [Number(row.tag_id), meaningsOf(row.tag_name)]));
  const places = placesBy(rows, 'goodreads_book_id');
  const votes = rows.map((): Votes => new Map());
  const shelves = new BasketBuilder();
  const columns = ['goodreads_book_id', 'tag_id', 'count'] as const;
  await readNumberTable('book_tags.csv', open('book_tags.csv'), columns, (id, shelf, readers) => {
    const book = places.get(id);
    // A few of upstream's counts are negative.
    if (book === undefined || readers <= 0) return;
    shelves.add(shelf, book, readers);
    for (const meaning of meanings.get(shelf) ?? [])
      votes[book]!.set(meaning, (votes[book]!.get(meaning) ?? 0) + readers);
  });
  return { shelves: shelves.finish(), votes };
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
  const { shelves, votes } = await naming('book_tags.csv', () => readShelves(open, rows));
  onProgress('Reading ratings');
  const ratings = await naming('ratings.csv', () => readRatings(open, rows));
  onProgress('Reading descriptions');
  const details = await naming('books_xml/books_xml.zip', () => readDetails(open('books_xml/books_xml.zip')));

  const books = rows.map((row, place) => toSourceBook(row, details.get(Number(row.goodreads_book_id)), votes[place]!));
  return { books: withoutForeignEditions(books), evidence: { keys: books.map((book) => book.key), ratings, shelves } };
}
