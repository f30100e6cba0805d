// Checks the starter catalogue against goodbooks and real exports. `--list` names each difference and duplicate.
import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import type { CatalogueBook } from '@/contracts/book';
import { splitSeries } from '@/contracts/identity';
import { readGoodbooks } from '@/formats/goodbooks';
import { readHistory } from '@/formats/history/read-history';
import { readWholeNumber } from '@/formats/table/numbers';
import { readTable } from '@/formats/table/read-table';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { starterBooks, starterFiles } from '@/server/core/sources/starter';
import { agreement, type Outside } from './books/agreement';
import { suspectedDuplicates } from './books/duplicates';
import { dataPath, withScratchDatabase } from './books/scratch-database';

const MIN_LIKES = 10;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const list = (lines: string[]): void =>
  process.argv.includes('--list') ? lines.forEach((line) => console.log(`      ${line}`)) : undefined;
const exports = readdirSync(dataPath('exports'))
  .filter((name) => /^(goodreads|storygraph|librarything)/.test(name))
  .map((name) => ({ name, bytes: readFileSync(dataPath('exports', name)) }));

async function goodreadsRows(): Promise<Outside[]> {
  const tables = exports
    .filter(({ name }) => name.startsWith('goodreads'))
    .map(({ bytes }) => readTable(bytes, { knownColumns: ['Title', 'Author'] }));
  return (await Promise.all(tables)).flatMap(({ rows }) =>
    rows.map((row) => {
      const { title, series } = splitSeries(row.get('Title'));
      const number = (column: string) => readWholeNumber(row.get(column)) ?? undefined;
      return {
        title,
        series: series ?? undefined,
        author: row.get('Author'),
        year: number('Original Publication Year'),
        pages: number('Number of Pages'),
      };
    }),
  );
}

async function printCoverage(keys: Record<string, Set<string>>): Promise<void> {
  const matcher = await catalogueMatcher();
  const readers: (CatalogueBook | null)[][] = [];
  for (const { bytes } of exports) {
    const likes = (await readHistory(bytes)).records.filter(({ rating }) => (rating ?? 0) >= 4);
    if (likes.length >= MIN_LIKES) readers.push(likes.map((like) => matcher.match(like)));
  }
  console.log(
    `\nShare of a reader's liked books (4 stars or more), mean of ${readers.length} readers; targets 40% and, for both, 56%`,
  );
  for (const [name, ids] of Object.entries(keys)) {
    const shares = readers.map((likes) => likes.filter((book) => book && ids.has(book.id)).length / likes.length);
    const pooled = readers.flat().filter((book) => book && ids.has(book.id)).length / readers.flat().length;
    const mean = shares.reduce((sum, share) => sum + share) / shares.length;
    console.log(`  ${name.padEnd(10)} ${percent(mean)}; of all their likes together, ${percent(pooled)}`);
  }
}

const starter = starterBooks(await starterFiles());
const { books: goodbooks } = await readGoodbooks((file) => createReadStream(dataPath('goodbooks-10k', file)));
console.log(
  `Starter catalogue: ${starter.length} books, ${starter.filter(({ year = 0 }) => year >= 2018).length} from 2018 on`,
);

for (const [name, outside] of Object.entries({ goodbooks, 'Goodreads exports': await goodreadsRows() })) {
  console.log(`\nAgreement with ${name}`);
  for (const { field, compared, differences } of agreement(starter, outside)) {
    console.log(`  ${field.padEnd(10)} ${percent(1 - differences.length / compared)} of ${compared}`);
    list(differences);
  }
}

await withScratchDatabase(async () => {
  const ours = new Set((await loadSource({ id: 'starter', books: starter })).bookIds.values());
  const theirs = new Set((await loadSource({ id: 'goodbooks', books: goodbooks })).bookIds.values());
  await printCoverage({ starter: ours, goodbooks: theirs, both: new Set([...ours, ...theirs]) });

  const { books } = (await catalogueMatcher()).catalogue;
  console.log(`\nTogether: ${books.length} books, ${ours.size + theirs.size - books.length} of them in both sources`);
  const pairs = suspectedDuplicates(books);
  const isAcross = ([one, other]: CatalogueBook[]): boolean => theirs.has(one!.id) !== theirs.has(other!.id);
  for (const [where, found] of Object.entries({
    'across the sources': pairs.filter(isAcross),
    'within one': pairs.filter((pair) => !isAcross(pair)),
  })) {
    console.log(`  suspected duplicates ${where}: ${found.length}`);
    list(found.map(([one, other]) => `${one.author}: ${one.title} (${one.year}) / ${other.title} (${other.year})`));
  }
});
