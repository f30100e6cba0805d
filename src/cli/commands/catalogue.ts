import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Command } from 'commander';
import { DUMP_WORKS } from '@/contracts/book-limits';
import type { Downloadable } from '@/contracts/catalogue';
import { fileTooLarge, MAX_FILE_BYTES } from '@/contracts/file-limit';
import { countOf } from '@/contracts/wording';
import { Refusal } from '@/contracts/errors';
import { withProgress, type ShowProgress } from '../progress';
import { wholeNumberUpTo } from '../whole-number';
import { withDatabase } from '../with-database';

interface AddOptions {
  from?: string;
  limit?: number;
  dryRun?: boolean;
  json?: boolean;
}

interface Outcome {
  result: object;
  lines: string[];
}

export function addCatalogueCommands(program: Command): void {
  program
    .command('catalogue')
    .description('add books to the catalogue')
    .command('add')
    .description('load goodbooks-10k and train on it, Open Library’s most-read works, or your own list')
    .argument('<source>', 'goodbooks, openlibrary, or a CSV, xlsx or JSON file')
    .option('--from <folder or URL>', 'where the files of goodbooks or Open Library are')
    .option(
      '--limit <N>',
      `how many of Open Library’s works to keep (default: ${DUMP_WORKS.usual})`,
      wholeNumberUpTo(DUMP_WORKS.most),
    )
    .option('--dry-run', 'preview your own list, and store nothing')
    .option('--json', 'print the result as JSON')
    .action(add);
}

async function add(source: string, options: AddOptions): Promise<void> {
  const isDownload = source === 'goodbooks' || source === 'openlibrary';
  const misplaced = (message: string): Refusal => new Refusal(400, 'bad_option', message);
  if (options.limit && source !== 'openlibrary') throw misplaced('--limit is only for openlibrary.');
  if (options.from && !isDownload) throw misplaced(`--from is only for goodbooks and openlibrary, not "${source}".`);
  if (options.dryRun && isDownload) throw misplaced('--dry-run is only for your own list.');

  const { result, lines } = await withProgress((show) =>
    isDownload ? addDownload(source, options, show) : addList(source, options, show),
  );
  console.log(options.json ? JSON.stringify(result) : lines.join('\n'));
}

function addDownload(source: Downloadable, { from, limit }: AddOptions, show: ShowProgress): Promise<Outcome> {
  return withDatabase(async () => {
    const { creditOf } = await import('@/server/core/catalogue/credits');
    const load =
      source === 'goodbooks'
        ? (await import('@/server/core/sources/downloads/goodbooks')).addGoodbooks
        : (await import('@/server/core/sources/downloads/openlibrary')).addOpenLibrary;
    const options = { from, limit, onProgress: show };
    const { bookIds, added, updated } = await load(options);
    const { name, credit } = creditOf(source);
    const books = new Set(bookIds.values()).size;
    const changes = added + updated === 0 ? 'nothing has changed' : `${count(added)} new, ${count(updated)} updated`;
    return {
      result: { source, books, added, updated, credit },
      lines: [`${name} has ${countOf(books, 'book')}: ${changes}.`, credit],
    };
  });
}

async function addList(file: string, { dryRun = false }: AddOptions, show: ShowProgress): Promise<Outcome> {
  const { addOwnList } = await import('@/server/core/sources/own-list');
  const found = await stat(file).catch(() => undefined);
  if (!found || found.isDirectory()) {
    throw new Refusal(
      404,
      'no_such_file',
      `There is no file "${file}". Give goodbooks, openlibrary, or a CSV, xlsx or JSON file.`,
    );
  }
  if (found.size > MAX_FILE_BYTES) throw fileTooLarge();

  const bytes = await readFile(file);
  const report = await withDatabase(() =>
    addOwnList(bytes, { dryRun, name: path.basename(file), onProgress: (done) => show('Storing books', done) }),
  );
  const { rows, added, known, rejected, notes, sample, changes, changed } = report;
  const [first] = rejected;
  if (first && rejected.length === rows && !dryRun) {
    throw new Refusal(
      422,
      'nothing_added',
      `Every row was rejected. Row ${first.row}: ${first.why} See them all with --dry-run.`,
    );
  }
  const lines = [
    ...sample.map(({ title, author, isNew }) => `${isNew ? 'New ' : 'Here'}  ${title}, by ${author}`),
    ...(added + known > sample.length ? [`      and ${count(added + known - sample.length)} more`] : []),
    ...changes.flatMap(({ title, fields, unusedName }) => [
      ...fields.map(({ field, from, to }) => `${title}: ${field.toLowerCase()} ${from ?? 'none'} → ${to ?? 'none'}`),
      ...(unusedName ? [`${title} keeps its name. The list has ${unusedName}.`] : []),
    ]),
    ...(changed > changes.length ? [`The list differs about ${count(changed - changes.length)} more.`] : []),
    ...rejected.map(({ row, title, why }) => `Row ${row}${title && ` (${title})`} is rejected. ${why}`),
    ...notes,
    `${count(added)} new, ${count(known)} here already, ${count(rejected.length)} rejected.${dryRun ? ' Nothing was stored.' : ''}`,
  ];
  return { result: report, lines };
}

function count(number: number): string {
  return number.toLocaleString('en');
}
