// Matches the real exports to the full catalogue. With --sample, prints 200 matches and 200 misses to be judged.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createHash } from 'node:crypto';
import { workKey } from '@/contracts/identity';
import type { HistoryRecord } from '@/formats/history/history';
import { readHistory } from '@/formats/history/read-history';
import { catalogueMatcher, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import type { Work } from '@/server/core/catalogue/matching/work-index';
import { connect, disconnect } from '@/server/platform/db/client';
import { startFullInstall } from './support/full-install';

const SAMPLE_SIZE = 200;

async function distinctRecords(folder: string): Promise<HistoryRecord[]> {
  const records = new Map<string, HistoryRecord>();
  for (const file of readdirSync(folder).filter((name) => name !== 'expected.tsv')) {
    for (const record of (await readHistory(readFileSync(path.join(folder, file)))).records) {
      // In the order of a hash, so that the first of any list are a random sample, and the same one each time.
      records.set(
        createHash('sha1')
          .update(workKey({ title: record.title, author: record.authors[0] ?? '' }))
          .digest('hex'),
        record,
      );
    }
  }
  return [...records].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, record]) => record);
}

function describe({ title, series }: Pick<Work, 'title' | 'series'>, author = ''): string {
  return `${title}${series ? ` (${series.name} #${series.position})` : ''} / ${author}`;
}

function printSample(records: HistoryRecord[], { match, catalogue }: CatalogueMatcher): void {
  for (const record of records.filter(match).slice(0, SAMPLE_SIZE)) {
    const book = match(record)!;
    console.log(`match\t${describe(record, record.authors[0])}\t${describe(book, book.author)}`);
  }
  const surname = (name = '') => name.split(' ').at(-1)?.toLowerCase();
  for (const record of records.filter((one) => !match(one)).slice(0, SAMPLE_SIZE)) {
    const near = catalogue.books.filter(
      ({ title, author }) => surname(author) === surname(record.authors[0]) || title === record.title,
    );
    console.log(
      `miss\t${describe(record, record.authors[0])}\t${near.map((book) => describe(book, book.author)).join('\t')}`,
    );
  }
}

function printAgreement(records: HistoryRecord[], { match }: CatalogueMatcher): void {
  const pairs = records.flatMap((record) => {
    const byNumber = match({ title: '', authors: [], identifiers: record.identifiers });
    return byNumber ? [{ byNumber, byTitle: match({ ...record, identifiers: {} }) }] : [];
  });
  const share = (count: number, total: number) => `${count} (${((count / total) * 100).toFixed(1)}%)`;
  const count = (test: (pair: (typeof pairs)[number]) => boolean) => share(pairs.filter(test).length, pairs.length);
  console.log(
    `${records.length} distinct books, of which ${share(records.filter(match).length, records.length)} match.`,
  );
  console.log(`${pairs.length} have an identifier that the catalogue knows. With it hidden, title and author find:`);
  console.log(`  the same book  ${count(({ byNumber, byTitle }) => byTitle === byNumber)}`);
  console.log(`  another book   ${count(({ byNumber, byTitle }) => byTitle !== null && byTitle !== byNumber)}`);
  for (const { byNumber, byTitle } of pairs.filter((pair) => pair.byTitle && pair.byTitle !== pair.byNumber))
    console.log(`    ${describe(byTitle!, byTitle!.author)}, for ${describe(byNumber, byNumber.author)}`);
  console.log(`  nothing        ${count(({ byTitle }) => byTitle === null)}`);
}

const data = process.env.BOOKDATE_TEST_DATA;
if (data) {
  const records = await distinctRecords(path.join(data, 'exports'));
  const server = await startFullInstall();
  connect(server.databaseUrl);
  const matcher = await catalogueMatcher().finally(() => disconnect().then(() => server.stop()));
  if (process.argv.includes('--sample')) printSample(records, matcher);
  printAgreement(records, matcher);
} else {
  console.log('Skipped: BOOKDATE_TEST_DATA is not set.');
}
