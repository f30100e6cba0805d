import { Refusal } from '@/contracts/errors';
import type { Import, ImportOptions, ImportProgress, UndoneImport } from '@/contracts/imports';
import { readHistory } from '@/formats/history/read-history';
import { MAX_FILE_BYTES, MAX_ROWS } from '@/formats/table/limits';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { finishJournal } from '@/server/core/shelves/journal';
import { linkAfterImport } from '@/server/core/shelves/link-unmatched';
import { settleShelves } from '@/server/core/shelves/settle';
import { entryBatches, type StoredEntry } from '@/server/core/shelves/stored-entry';
import { namedQueue } from '@/server/platform/config/named-queue';
import { transaction } from '@/server/platform/db/client';
import { beginUndo, commitImport, forgetOldImports, latestImportId, stageImport, undoOutcome } from './journal';
import { planImport } from './plan';
import { planActivity } from './plan-activity';
import { preferencesChange, restorePreferences } from './preferences';
import { summaryOf } from './summary';

export { MAX_FILE_BYTES };

/** A whole shelf must fit in one import, or its export could not come back. */
const MAX_ENTRIES = MAX_ROWS;
/** Larger files wait for each other, to bound memory. */
const LARGE_FILE_BYTES = 4 * 1024 * 1024;
const MAX_QUEUED = 8;
const RETRY_SECONDS = 30;

interface ImportRequest extends ImportOptions {
  dryRun?: boolean;
  onProgress?: (progress: ImportProgress) => void;
}

/** A long queue is refused, since each import in it holds its file. */
async function queueImport<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const queue = namedQueue(`import ${name}`);
  if (queue.size + queue.pending < MAX_QUEUED) return queue.add(work);
  throw new Refusal(429, 'imports_busy', 'Too many imports are under way. Try again in a minute.', RETRY_SECONDS);
}

export function importHistory(readerId: string, bytes: Uint8Array, request: ImportRequest = {}): Promise<Import> {
  const work = () => runImport(readerId, bytes, request);
  return queueImport(readerId, bytes.length > LARGE_FILE_BYTES ? () => queueImport('large', work) : work);
}

async function runImport(
  readerId: string,
  bytes: Uint8Array,
  { dryRun, onProgress, ...options }: ImportRequest,
): Promise<Import> {
  const during = (step: ImportProgress['step'], from: number, to: number) => (share: number) =>
    onProgress?.({ step, done: from + share * (to - from) });
  onProgress?.({ step: 'reading', done: 0 });
  const history = await readHistory(bytes, options);

  const matcher = await catalogueMatcher();
  await settleShelves(readerId);
  const plannedAfter = await latestImportId(readerId);
  const shelved: StoredEntry[] = [];
  for await (const batch of entryBatches(readerId)) shelved.push(...batch);
  const plan = await planImport(history, shelved, matcher, during('matching', 0.3, dryRun ? 1 : 0.45));
  const activity = await planActivity(readerId, history, matcher);
  const summary = summaryOf(history, plan, activity);
  if (shelved.length + summary.added > MAX_ENTRIES && summary.added > 0) {
    throw new Refusal(
      413,
      'shelves_full',
      `This would put more than ${MAX_ENTRIES.toLocaleString('en')} books on your shelves, which is the limit.`,
    );
  }

  const preferences = await preferencesChange(readerId, history, matcher);
  const changes = plan.entries.filter(({ effect }) => effect !== 'none');
  if (dryRun || (changes.length + summary.swipes + summary.requests === 0 && !preferences)) return summary;

  const { formatName, added, updated } = summary;
  const record = {
    readerId,
    formatName,
    added,
    updated,
    size: changes.length,
    previousPreferences: preferences?.before,
  };
  const id = await stageImport(record, changes, activity, during('saving', 0.45, 0.6));
  await transaction(async () => {
    await commitImport(readerId, id, plannedAfter);
    if (preferences) await restorePreferences(readerId, preferences.after);
  });
  await finishJournal(readerId, during('saving', 0.6, 1));
  await forgetOldImports(readerId);
  await linkAfterImport(readerId, matcher);
  return { ...summary, id };
}

/** Takes back the reader's latest import, but for the books that they have changed since. */
export function undoImport(readerId: string, id: string): Promise<UndoneImport> {
  return queueImport(readerId, async () => {
    await finishJournal(readerId);
    await transaction(async () => {
      const begun = await beginUndo(readerId, id);
      if (begun?.previousPreferences) await restorePreferences(readerId, begun.previousPreferences);
    });
    await finishJournal(readerId);
    return undoOutcome(id);
  });
}
