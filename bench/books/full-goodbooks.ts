import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '@/contracts/group-by';
import { draw } from '@/engine/random';
import { GOODBOOKS_FILES } from '@/formats/goodbooks';
import { temporaryFolder } from '@test/server';

const UPSTREAM_RATINGS = 5_976_479;

/** A copy of goodbooks with as many ratings as upstream has, until this process ends. None without the outside data. */
export function fullGoodbooks(): string | undefined {
  if (!process.env.BOOKDATE_TEST_DATA) return undefined;
  const folder = temporaryFolder();
  process.on('exit', () => rmSync(folder, { recursive: true }));
  copyPadded(path.join(process.env.BOOKDATE_TEST_DATA, 'goodbooks-10k'), folder);
  return folder;
}

/**
 * Training's cost depends on how long histories are and on how they cluster, so the short ones are topped up from
 * readers who share a book with them.
 */
function copyPadded(from: string, to: string): void {
  mkdirSync(path.join(to, 'books_xml'), { recursive: true });
  for (const file of GOODBOOKS_FILES.filter((name) => name !== 'ratings.csv')) {
    copyFileSync(path.join(from, file), path.join(to, file));
  }
  const [header, ...lines] = readFileSync(path.join(from, 'ratings.csv'), 'utf8').trim().split('\n');
  const ratings = lines.map((line) => {
    const [reader, book, stars] = line.split(',').map(Number) as [number, number, number];
    return { reader, book, stars };
  });
  const byReader = groupBy(ratings, ({ reader }) => reader);
  const byBook = groupBy(ratings, ({ book }) => book);
  let draws = 0;
  const anyOf = <Item>(items: Item[]): Item => items[Math.floor(draw(0, draws++) * items.length)]!;

  const write = (text: string): void => appendFileSync(path.join(to, 'ratings.csv'), text);
  write(`${header}\n`);
  let [ratingsLeft, readersLeft] = [UPSTREAM_RATINGS, byReader.size];
  for (const [reader, own] of [...byReader].sort(([, a], [, b]) => b.length - a.length)) {
    const history = [...own];
    const books = new Set(own.map(({ book }) => book));
    while (history.length < ratingsLeft / readersLeft) {
      const neighbour = anyOf(byBook.get(anyOf(history).book)!).reader;
      const borrowed = anyOf(byReader.get(neighbour)!);
      if (!books.has(borrowed.book)) history.push(borrowed);
      books.add(borrowed.book);
    }
    write(history.map(({ book, stars }) => `${reader},${book},${stars}\n`).join(''));
    ratingsLeft -= history.length;
    readersLeft--;
  }
}
