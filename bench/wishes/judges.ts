/** Who says whether a book fits a wish: goodbooks' readers where they can, and otherwise a model, blind. */
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import type { SourceBook } from '@/contracts/book';
import { readNumberTable, readTextTable } from '@/formats/goodbooks/tables';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';
import { dataPath } from '../books/scratch-database';
import type { Case } from './cases';

const VERDICTS = 'bench/wishes/verdicts.json';

/** Model-labelled, by wish and then by "Title by Author". `breaks` is of a limit that the wish states. */
export const verdicts: Record<string, Record<string, 'fits' | 'misses' | 'breaks'>> = existsSync(VERDICTS)
  ? JSON.parse(readFileSync(VERDICTS, 'utf8'))
  : {};

/** The answer is undefined where the wish names no shelves, or goodbooks lacks the book. */
export async function shelfJudge(): Promise<(wish: Case, book: SourceBook) => boolean | undefined> {
  const open = (file: string) => createReadStream(dataPath('goodbooks-10k', file));
  const rows = await readTextTable('books.csv', open('books.csv'), ['goodreads_book_id', 'title', 'authors']);
  const works = new WorkIndex(
    rows.map((row) => ({ id: row.goodreads_book_id, title: row.title, author: row.authors.split(',')[0]! })),
  );
  const names = await readTextTable('tags.csv', open('tags.csv'), ['tag_id', 'tag_name']);
  const nameOf = new Map(names.map((row) => [Number(row.tag_id), row.tag_name]));
  const shelvesOf = new Map(rows.map((row) => [row.goodreads_book_id, [] as string[]]));
  await readNumberTable(
    'book_tags.csv',
    open('book_tags.csv'),
    ['goodreads_book_id', 'tag_id', 'count'],
    (book, shelf) => shelvesOf.get(String(book))?.push(nameOf.get(shelf)!),
  );
  return ({ shelves }, book) => {
    const own = shelvesOf.get(works.match({ ...book, authors: [book.author] })?.id ?? '');
    return own && shelves?.every((pattern) => own.some((name) => new RegExp(`^(${pattern})$`).test(name)));
  };
}
