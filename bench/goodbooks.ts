// `bookdate catalogue add goodbooks` on a new install, with upstream's 6 million ratings: time and peak memory.
import { rmSync } from 'node:fs';
import { temporaryFolder } from '@test/server';
import { fullGoodbooks } from './books/full-goodbooks';
import { measuredCommand } from './books/measured-command';
import { verdict } from './support/timing';

const goodbooks = fullGoodbooks();
if (!goodbooks) {
  console.log('Skipped: set BOOKDATE_TEST_DATA to a folder that holds goodbooks-10k/.');
  process.exit();
}

const add = ['catalogue', 'add', 'goodbooks', '--from', goodbooks];
const folder = temporaryFolder();
try {
  const baseline = await measuredCommand(['catalogue', 'add', 'test/fixtures/catalogue/list.csv', '--dry-run'], folder);
  console.log(`Baseline, a first start with the starter catalogue: ${baseline.summary.split(', ', 2).join(', ')}`);
  const first = await measuredCommand(add, folder);
  console.log(
    `Load and train: ${first.summary}; target 90 s and 1,000 MB: ${verdict(first.seconds <= 90 && first.megabytes < 1000)}`,
  );
  console.log(`The same again: ${(await measuredCommand(add, folder)).summary}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
