import type { Command } from 'commander';
import type { Card } from '@/contracts/deck';
import type { ImportOptions } from '@/contracts/imports';
import { MAX_WISH_LENGTH, STANCE_LEADS } from '@/contracts/wish-wording';
import { encodingOption, readHistoryFile, unstatedOption } from '../history-file';
import { wholeNumberUpTo } from '../whole-number';
import { withDatabase } from '../with-database';

const MAX_COUNT = 200;

interface RecommendFlags extends ImportOptions {
  history?: string;
  wish?: string;
  count: number;
  json?: boolean;
}

export function addRecommendCommand(program: Command): void {
  program
    .command('recommend')
    .description('recommend books from a reading history, a wish or both, storing nothing')
    .option('--history <file>', 'any file that `import` reads')
    .option('--wish <text>', 'what you are in the mood for, such as "a short mystery set in Japan"')
    .option('--count <n>', 'how many books', wholeNumberUpTo(MAX_COUNT), 20)
    .addOption(unstatedOption)
    .addOption(encodingOption)
    .option('--json', 'print JSON')
    .action(runRecommend);
}

async function runRecommend(
  { history, wish = '', count, json, ...options }: RecommendFlags,
  command: Command,
): Promise<void> {
  if (history === undefined && wish.trim() === '') command.error('Give --history, --wish or both.');
  if (wish.length > MAX_WISH_LENGTH) command.error(`A wish can have at most ${MAX_WISH_LENGTH} characters.`);
  const { recommendFor, recommendFromFile } = await import('@/server/features/imports/recommend');
  const bytes = history === undefined ? undefined : await readHistoryFile(history);
  const { recommendations, understood, blockers } = await withDatabase(async () => {
    if (!bytes) return recommendFor([], wish, count);
    const { summary, ...recommended } = await recommendFromFile(bytes, count, options, wish);
    console.error(`${summary.formatName}: ${summary.imported} books, ${summary.matched} of them in the catalogue.`);
    if (summary.unreadable > 0) console.error(`${summary.unreadable} rows could not be read.`);
    summary.warnings.forEach((warning) => console.error(warning));
    return recommended;
  });
  for (const [stance, lead] of Object.entries(STANCE_LEADS)) {
    const labels = understood.parts.filter((part) => part.stance === stance).map(({ label }) => label);
    if (labels.length > 0) console.error(`${lead}: ${labels.join(', ')}.`);
  }
  const limit = blockers[0]?.limit;
  if (json) console.log(JSON.stringify({ recommendations }));
  else
    console.log(
      recommendations.map(describeCard).join('\n\n') ||
        (limit
          ? `No book passes “${limit.label}”.`
          : 'Nothing is left to recommend. Add more books with `bookdate catalogue add`.'),
    );
}

function describeCard({ title, author, series, year, pages, tags, reason }: Card, at: number): string {
  const place = series && (series.position === null ? series.name : `${series.name} #${series.position}`);
  const facts = [place, year, pages && `${pages} pages`, tags.slice(0, 3).join(', ')].filter(Boolean).join(' · ');
  return [`${String(at + 1).padStart(3)}. ${title} by ${author}`, facts, reason].filter(Boolean).join('\n     ');
}
