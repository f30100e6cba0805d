/** Carries out the imports and undos that `features/imports/journal.ts` has written down, a short batch at a time. */
import { ENTRY_BOOK_ID } from '@/server/core/catalogue/own-books';
import { lockReader } from '@/server/core/reader/lock';
import { log } from '@/server/platform/config/log';
import { db, transaction } from '@/server/platform/db/client';
import type { Import } from '@/server/platform/db/generated/client';
import { unlessUnsound } from '@/server/platform/odd-rows/unless-unsound';
import { applyActivity, revertActivity, type Activity } from './activity-batch';
import { rewriteEntries, type EntryRewrite } from './write';

type Batch = EntryRewrite[] | Activity;

interface Counts {
  removed: number;
  changed: number;
}

async function carryOut({ readerId, state }: Import, batch: Batch): Promise<Counts | void> {
  const isApplying = state === 'applying';
  if (!Array.isArray(batch)) return (isApplying ? applyActivity : revertActivity)(readerId, batch);
  if (isApplying) return void (await rewriteEntries(readerId, batch));

  // A book stays on its shelf while it has a request.
  const requested = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM shelf_entries WHERE id = ANY(${batch.map(({ after }) => after!.id)})
      AND ${ENTRY_BOOK_ID} IN (SELECT book_id FROM requests WHERE reader_id = ${readerId})`;
  const reversed = batch
    .filter(({ before, after }) => before || !requested.some(({ id }) => id === after!.id))
    .map(({ before, after }) => ({ before: after, after: before }));
  return rewriteEntries(readerId, reversed);
}

function singleChanges(batch: Batch): Batch[] {
  if (Array.isArray(batch)) return batch.map((rewrite) => [rewrite]);
  return [
    ...batch.requests.map((request) => ({ requests: [request], swipes: [] })),
    ...batch.swipes.map((swipe) => ({ requests: [], swipes: [swipe] })),
  ];
}

/** The reader's deck and shelves wait for every batch, so a change that the database refuses is left out. */
async function carryOutSoundPart(open: Import, number: number, batch: Batch): Promise<Partial<Counts>> {
  const whole = await unlessUnsound(() => carryOut(open, batch));
  if ('result' in whole) return whole.result ?? {};

  const counts = { removed: 0, changed: 0 };
  for (const change of singleChanges(batch)) {
    const one = await unlessUnsound(() => carryOut(open, change));
    if ('result' in one) {
      counts.removed += one.result?.removed ?? 0;
      counts.changed += one.result?.changed ?? 0;
      continue;
    }
    const rowKey = `import_id = ${open.id}, number = ${number}`;
    const place = { tableName: 'import_batches', rowKey, columnName: 'changes', cause: one.cause };
    log().warn(place, 'A change in an import cannot be made, and is left out. See Admin → Data.');
    const values = { oldValue: JSON.stringify(change), newValue: 'This change was left out.' };
    await db().repair.create({ data: { ...place, ...values, readerId: open.readerId } });
  }
  return counts;
}

/** One batch of the reader's unfinished import or undo. Resolves to the share done, or null when there is none. */
function step(readerId: string): Promise<number | null> {
  return transaction(async () => {
    await lockReader(readerId);
    const open = await db().import.findFirst({
      where: { readerId, state: { in: ['applying', 'undoing'] } },
      orderBy: { sequence: 'asc' },
    });
    if (!open) return null;
    const { id, state, doneThrough, size } = open;
    const [next] = await db().$queryRaw<{ number: number; json: string }[]>`
      SELECT number, changes::text AS json FROM import_batches
      WHERE import_id = ${id} AND number > ${doneThrough} ORDER BY number LIMIT 1`;
    if (!next) {
      await db().import.update({
        where: { id },
        data: { state: state === 'applying' ? 'applied' : 'undone', doneThrough: -1 },
      });
      return 1;
    }
    const { removed = 0, changed = 0 } = await carryOutSoundPart(open, next.number, JSON.parse(next.json) as Batch);
    await db().import.update({
      where: { id },
      data: { doneThrough: next.number, removed: { increment: removed }, restored: { increment: changed } },
    });
    return Math.min(1, next.number / (size + 1));
  });
}

export async function finishJournal(readerId: string, onProgress?: (share: number) => void): Promise<void> {
  if ((await db().import.count({ where: { readerId, state: { in: ['applying', 'undoing'] } } })) === 0) return;
  for (let share = await step(readerId); share !== null; share = await step(readerId)) onProgress?.(share);
}
