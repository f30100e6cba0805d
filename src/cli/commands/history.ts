import { createReadStream } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Card } from '@/contracts/deck';
import { messageOf } from '@/contracts/errors';
import type { Import, ImportOptions, ImportProgress } from '@/contracts/imports';
import { findReaderByName } from '@/server/auth/readers';
import { withDatabase } from '../with-database';

const MAX_COUNT = 200;
const SKIPPED_SHOWN = 20;

interface ImportFlags extends ImportOptions {
  reader: string;
  dryRun?: boolean;
  json?: boolean;
}

interface RecommendFlags extends ImportOptions {
  history: string;
  count: number;
  json?: boolean;
}

export function addHistoryCommands(program: Command): void {
  const unstated = new Option('--unstated <shelf>', 'the shelf for books with no reading status').choices([
    'read',
    'want',
  ]);
  program
    .command('import')
    .description("import a reading history onto a reader's shelves")
    .argument('<file>', 'an export, a spreadsheet, or a list of "Title by Author" lines; - for standard input')
    .requiredOption('--reader <name>', "the reader's name")
    .option('--dry-run', 'say what would happen, and change nothing')
    .addOption(unstated)
    .addOption(
      new Option('--date-order <order>', 'how to read 3/4/2024, when nothing in the file tells').choices([
        'dmy',
        'mdy',
      ]),
    )
    .option('--json', 'print JSON')
    .action(runImport);

  program
    .command('recommend')
    .description('recommend books from a reading history, storing nothing')
    .requiredOption('--history <file>', 'any file that `import` reads')
    .option('--count <n>', 'how many books', parseCount, 20)
    .addOption(unstated)
    .option('--json', 'print JSON')
    .action(runRecommend);
}

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > MAX_COUNT)
    throw new InvalidArgumentError(`Use a whole number from 1 to ${MAX_COUNT}.`);
  return Number(text);
}

/** Stops just past the limit, which the importer then refuses, so a huge file is never held. */
async function readUpToLimit(file: string): Promise<Buffer> {
  const { MAX_FILE_BYTES } = await import('@/server/imports/import-history');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const causes: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    throw new Error(
      `Cannot read ${file}: ${causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`,
      { cause: error },
    );
  }
  return Buffer.concat(chunks);
}

function progressPrinter(): (progress: ImportProgress) => void {
  let printed = '';
  return ({ step, done }) => {
    const line = `${{ reading: 'Reading', matching: 'Matching', saving: 'Saving' }[step]}… ${Math.floor(done * 5) * 20}%`;
    if (line !== printed) console.error((printed = line));
  };
}

async function runImport(file: string, { reader, json, ...options }: ImportFlags): Promise<void> {
  const { importHistory } = await import('@/server/imports/import-history');
  const bytes = await readUpToLimit(file);
  const done = await withDatabase(async () =>
    importHistory((await findReaderByName(reader)).id, bytes, { ...options, onProgress: progressPrinter() }),
  );
  console.log(json ? JSON.stringify(done) : describeImport(done, options.dryRun));
}

function describeImport(done: Import, dryRun = false): string {
  const unreadable = done.skipped.slice(0, Math.min(done.unreadable, SKIPPED_SHOWN));
  const shelves = Object.entries(done.shelves).filter(([, count]) => count > 0);
  return [
    `${done.formatName}: ${done.rows} rows, ${done.imported} books (${shelves.map(([shelf, count]) => `${count} ${shelf}`).join(', ') || 'none'}).`,
    `${done.added} new and ${done.updated} updated. ${done.matched} are in the catalogue, and ${done.unmatched} will link when it has them.`,
    done.merged > 0 && `${done.merged} rows repeat a book, and were merged.`,
    done.unstated.count > 0 &&
      `${done.unstated.count} have no reading status, so count as ${done.unstated.shelvedAs}. Use --unstated to choose.`,
    ...done.warnings,
    done.ambiguousDate && 'Use --date-order dmy or mdy to say.',
    ...unreadable.map(({ row, why }) => `Row ${row} was skipped. ${why}`),
    done.unreadable > unreadable.length &&
      `${done.unreadable - unreadable.length} more were skipped; --json lists them all.`,
    dryRun && 'This was a dry run: nothing was saved.',
  ]
    .filter(Boolean)
    .join('\n');
}

async function runRecommend({ history, count, json, ...options }: RecommendFlags): Promise<void> {
  const { recommendFromFile } = await import('@/server/imports/recommend');
  const bytes = await readUpToLimit(history);
  const { recommendations, summary } = await withDatabase(() => recommendFromFile(bytes, count, options));
  console.error(`${summary.formatName}: ${summary.imported} books, ${summary.matched} of them in the catalogue.`);
  if (summary.unreadable > 0) console.error(`${summary.unreadable} rows could not be read.`);
  summary.warnings.forEach((warning) => console.error(warning));
  if (json) console.log(JSON.stringify({ recommendations }));
  else
    console.log(
      recommendations.map(describeCard).join('\n\n') ||
        'Nothing is left to recommend. Add more books with `bookdate catalogue add`.',
    );
}

function describeCard({ title, author, series, year, pages, tags, reason }: Card, at: number): string {
  const place = series && (series.position === null ? series.name : `${series.name} #${series.position}`);
  const facts = [place, year, pages && `${pages} pages`, tags.slice(0, 3).join(', ')].filter(Boolean).join(' · ');
  return [`${String(at + 1).padStart(3)}. ${title} by ${author}`, facts, reason].filter(Boolean).join('\n     ');
}
