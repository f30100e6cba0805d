// `bookdate catalogue add goodbooks` on a new install: time and peak memory, training included.
import { rmSync } from 'node:fs';
import { temporaryFolder } from '@test/server';
import { measuredCommand } from './books/measured-command';
import { dataPath } from './books/scratch-database';
import { verdict } from './support/timing';

const add = ['catalogue', 'add', 'goodbooks', '--from', dataPath('goodbooks-10k')];
const folder = temporaryFolder();
try {
  const baseline = await measuredCommand(['catalogue', 'add', 'test/fixtures/catalogue/list.csv', '--dry-run'], folder);
  console.log(`Baseline, a first start with the starter catalogue: ${baseline.summary.split(', ', 2).join(', ')}`);
  const first = await measuredCommand(add, folder);
  console.log(
    `Load and train: ${first.summary}; target 90 s and 1,500 MB: ${verdict(first.seconds <= 90 && first.megabytes <= 1500)}`,
  );
  console.log(`The same again: ${(await measuredCommand(add, folder)).summary}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
