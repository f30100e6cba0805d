import type { Import, ImportOptions, ImportProgress, UndoneImport } from '@/contracts/imports';
import type { History } from '@/formats/history/history';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { writePreferences } from '@/server/core/reader/preferences';
import { anchorOwnBooks } from '@/server/core/shelves/anchors';
import { finishJournal } from '@/server/core/shelves/journal';
import { linkAfterImport } from '@/server/core/shelves/link-unmatched';
import { forgetRestoredRemovals, newRemovals, removalsOf, restoreRemovals } from '@/server/core/shelves/removed';
import { settleShelves } from '@/server/core/shelves/settle';
import { entryBatches, type StoredEntry } from '@/server/core/shelves/stored-entry';
import { startEnrichment } from '@/server/core/sources/openlibrary/enrichment';
import { namedQueue } from '@/server/platform/config/named-queue';
import { transaction } from '@/server/platform/db/client';
import { importsBusy, readUpload } from '@/server/platform/uploads/read-upload';
import { settleDoubts } from './doubts';
import { beginUndo, commitImport, forgetOldImports, latestImportId, stageImport, undoOutcome } from './journal';
import { planImport } from './plan';
import { planActivity } from './plan-activity';
import { planUpNext } from './plan-up-next';
import { preferencesChange, siftPreviousPreferences } from './preferences';
import { savedBooksOf } from './saved-books';
import { requireRoom } from './shelf-limits';
import { summaryOf } from './summary';

/** Larger files wait for each other, to bound memory. */
const LARGE_FILE_BYTES = 4 * 1024 * 1024;
/** About what such a file holds once read, which a small packed one can too. */
const LARGE_HISTORY_BYTES = 2 * LARGE_FILE_BYTES;
const MAX_QUEUED = 8;

interface ImportRequest extends ImportOptions {
  dryRun?: boolean;
  /** Of the request that brought the bytes, which may be a form. */
  contentType?: string | null;
  onProgress?: (progress: ImportProgress) => void;
}

/** A long queue is refused, since each import in it holds its file. */
async function queueImport<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const queue = namedQueue(`import ${name}`);
  if (queue.size + queue.pending < MAX_QUEUED) return queue.add(work);
  throw importsBusy();
}

function inTurnIf<Result>(isLarge: boolean, work: () => Promise<Result>): Promise<Result> {
  return isLarge ? queueImport('large', work) : work();
}

export function importHistory(readerId: string, bytes: Uint8Array, request: ImportRequest = {}): Promise<Import> {
  const { contentType, dryRun, onProgress, ...options } = request;
  const isLarge = bytes.length > LARGE_FILE_BYTES;
  async function work(): Promise<Import> {
    onProgress?.({ step: 'reading', done: 0 });
    const reading = readUpload({ kind: 'history', bytes, contentType, options });
    // The file is read in another process, so this one indexes the catalogue meanwhile.
    const [{ size, open }] = await Promise.all([reading, catalogueMatcher()]);
    return inTurnIf(!isLarge && size > LARGE_HISTORY_BYTES, async () => runImport(readerId, await open(), request));
  }
  return queueImport(readerId, () => inTurnIf(isLarge, work));
}

async function runImport(readerId: string, file: History, request: ImportRequest): Promise<Import> {
  const { dryRun, onProgress, restoreRemoved } = request;
  const during = (step: ImportProgress['step'], from: number, to: number) => (share: number) =>
    onProgress?.({ step, done: from + share * (to - from) });

  const matcher = await catalogueMatcher();
  await settleShelves(readerId);
  const plannedAfter = await latestImportId(readerId);
  const shelved: StoredEntry[] = [];
  for await (const batch of entryBatches(readerId)) shelved.push(...batch);
  const { history, doubts } = await settleDoubts(file, matcher, request);
  const removals = await removalsOf(readerId);
  const plan = await planImport(history, shelved, matcher, {
    removals,
    restoreRemoved,
    onProgress: during('matching', 0.3, dryRun ? 1 : 0.45),
  });
  const books = savedBooksOf(history, plan, matcher);
  const activity = await planActivity(readerId, history, books);
  const upNext = await planUpNext(readerId, history, plan, books);
  const summary = summaryOf(history, doubts, plan, activity);
  await requireRoom(shelved, plan.entries);

  const preferences = await preferencesChange(readerId, history, books);
  const changes = plan.entries.filter(({ effect }) => effect !== 'none');
  const restored = newRemovals(removals, history.removed ?? []);
  const news = changes.length + summary.swipes + summary.requests + restored.length;
  if (dryRun || (news === 0 && !preferences && !upNext)) return summary;

  const { formatName, added, updated } = summary;
  const record = {
    readerId,
    formatName,
    added,
    updated,
    size: changes.length,
    previousPreferences: preferences?.before,
  };
  const id = await stageImport(record, changes, { ...activity, upNext }, during('saving', 0.45, 0.6));
  await transaction(async () => {
    await commitImport(readerId, id, plannedAfter);
    await anchorOwnBooks(readerId, books.own);
    if (preferences) await writePreferences(readerId, preferences.after);
    if (restored.length > 0) await restoreRemovals(readerId, id, restored);
  });
  await finishJournal(readerId, during('saving', 0.6, 1));
  await forgetOldImports(readerId);
  await linkAfterImport(readerId, matcher);
  await startEnrichment();
  return { ...summary, id };
}

/** Takes back the reader's latest import, but for the books that they have changed since. */
export function undoImport(readerId: string, id: string): Promise<UndoneImport> {
  return queueImport(readerId, async () => {
    await finishJournal(readerId);
    await transaction(async () => {
      const begun = await beginUndo(readerId, id);
      if (begun) await forgetRestoredRemovals(readerId, id);
      if (begun?.previousPreferences)
        await writePreferences(readerId, siftPreviousPreferences(id, begun.previousPreferences).value);
    });
    await finishJournal(readerId);
    return undoOutcome(id);
  });
}
