import { InvalidArgumentError, Option, type Command } from 'commander';
import { plainFault } from '@/contracts/faults';
import { COLUMN_ROLES } from '@/contracts/import-choices';
import { importOptionsSchema, type Import, type ImportOptions, type ImportProgress } from '@/contracts/imports';
import { findReaderByName } from '@/server/platform/auth/readers';
import { encodingOption, readHistoryFile, unstatedOption } from '../history-file';
import { withProgress } from '../progress';
import { withDatabase } from '../with-database';

const SKIPPED_SHOWN = 20;
const STEPS: Record<ImportProgress['step'], string> = { reading: 'Reading', matching: 'Matching', saving: 'Saving' };

interface ImportFlags extends ImportOptions {
  reader: string;
  dryRun?: boolean;
  json?: boolean;
}

function parsed(name: 'columns' | 'shelves'): (text: string) => unknown {
  return (text) => {
    const { data, error } = importOptionsSchema.shape[name].safeParse(text, { error: plainFault });
    if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`);
    return data;
  };
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description("import a reading history onto a reader's shelves")
    .argument('<file>', 'an export, a spreadsheet, or a list of "Title by Author" lines; - for standard input')
    .requiredOption('--reader <name>', "the reader's name")
    .option('--dry-run', 'say what would happen, and change nothing')
    .addOption(unstatedOption)
    .addOption(encodingOption)
    .addOption(
      new Option('--date-order <order>', 'how to read 3/4/2024, when nothing in the file tells').choices([
        'dmy',
        'mdy',
      ]),
    )
    .option(
      '--columns <roles>',
      `what each column holds, separated by commas: ${COLUMN_ROLES.join(', ')}`,
      parsed('columns'),
    )
    .option('--no-header', 'with --columns: the first row is a book')
    .option('--shelves <json>', 'what the file’s own shelves mean, as in {"someday": "want"}', parsed('shelves'))
    .addOption(new Option('--list-order <order>', 'which way round a list is').choices(['title-first', 'author-first']))
    .option('--no-match-titles', 'leave a title with no author unmatched')
    .option('--restore-removed', 'bring back the books that the reader has removed')
    .option('--json', 'print JSON')
    .action(runImport);
}

async function runImport(file: string, { reader, json, ...options }: ImportFlags): Promise<void> {
  const { importHistory } = await import('@/server/features/imports/import-history');
  const bytes = await readHistoryFile(file);
  const result = await withProgress((show) =>
    withDatabase(async () => {
      const { id } = await findReaderByName(reader);
      return importHistory(id, bytes, { ...options, onProgress: ({ step, done }) => show(STEPS[step], done) });
    }),
  );
  console.log(json ? JSON.stringify(result) : describeImport(result, options));
}

function describeImport(done: Import, { dryRun, shelves, restoreRemoved }: Partial<ImportFlags>): string {
  const unreadable = done.skipped.slice(0, Math.min(done.unreadable, SKIPPED_SHOWN));
  const filled = Object.entries(done.shelves).filter(([, count]) => count > 0);
  return [
    `${done.formatName}: ${done.rows} rows, ${done.imported} books (${filled.map(([shelf, count]) => `${count} ${shelf}`).join(', ') || 'none'}).`,
    `${done.added} new and ${done.updated} updated. ${done.matched} are in the catalogue, and ${done.unmatched} will link when it has them.`,
    done.swipes + done.requests > 0 && `${done.swipes} swipes and ${done.requests} requests were restored.`,
    done.merged > 0 && `${done.merged} rows repeat a book, and were merged.`,
    done.unstated.count > 0 &&
      `${done.unstated.count} have no reading status, so count as ${done.unstated.shelvedAs}. Use --unstated to choose.`,
    ...done.warnings,
    done.ambiguousDate && 'Use --date-order dmy or mdy to say.',
    done.unknownShelves.length > 0 && !shelves && 'Use --shelves to say what a shelf means.',
    done.listOrder?.isSure === false && 'Use --list-order author-first if it is the other way round.',
    done.matchedByTitle > 0 && `${done.matchedByTitle} have no author, and a title that only one book has.`,
    done.removed > 0 && !restoreRemoved && 'Use --restore-removed to bring back removed books.',
    ...unreadable.map(({ row, why }) => `Row ${row} was skipped. ${why}`),
    done.unreadable > unreadable.length &&
      `${done.unreadable - unreadable.length} more were skipped; --json lists them all.`,
    dryRun && 'This was a dry run: nothing was saved.',
  ]
    .filter(Boolean)
    .join('\n');
}
