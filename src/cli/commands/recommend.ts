import type { Command } from 'commander';
import type { Card } from '@/contracts/deck';
import type { ImportOptions } from '@/contracts/imports';
import { readHistoryFile, unstatedOption } from '../history-file';
import { wholeNumberUpTo } from '../whole-number';
import { withDatabase } from '../with-database';

const MAX_COUNT = 200;

interface RecommendFlags extends ImportOptions {
  history: string;
  count: number;
  json?: boolean;
}

export function addRecommendCommand(program: Command): void {
  program
    .command('recommend')
    .description('recommend books from a reading history, storing nothing')
    .requiredOption('--history <file>', 'any file that `import` reads')
    .option('--count <n>', 'how many books', wholeNumberUpTo(MAX_COUNT), 20)
    .addOption(unstatedOption)
    .option('--json', 'print JSON')
    .action(runRecommend);
}

async function runRecommend({ history, count, json, ...options }: RecommendFlags): Promise<void> {
  const { recommendFromFile } = await import('@/server/features/imports/recommend');
  const bytes = await readHistoryFile(history);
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
