/** Carries out the imports and undos that `features/imports/journal.ts` has written down, a short batch at a time. */
import { lockReader } from '@/server/core/reader/lock';
import { db, transaction } from '@/server/platform/db/client';
import type { Import } from '@/server/platform/db/generated/client';
import { applyActivity, revertActivity, type Activity } from './activity-batch';
import { rewriteEntries, type EntryRewrite } from './write';

type Batch = EntryRewrite[] | Activity;

async function carryOut(
  { readerId, state }: Import,
  batch: Batch,
): Promise<{ removed: number; changed: number } | void> {
  const isApplying = state === 'applying';
  if (!Array.isArray(batch)) return (isApplying ? applyActivity : revertActivity)(readerId, batch);
  if (isApplying) return void (await rewriteEntries(readerId, batch));

  // A book stays on its shelf while it has a request.
  const requested = await db().shelfEntry.findMany({
    where: { id: { in: batch.map(({ after }) => after!.id) }, book: { requests: { some: { readerId } } } },
    select: { id: true },
  });
  const reversed = batch
    .filter(({ before, after }) => before || !requested.some(({ id }) => id === after!.id))
    .map(({ before, after }) => ({ before: after, after: before }));
  return rewriteEntries(readerId, reversed);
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
    const { removed = 0, changed = 0 } = (await carryOut(open, JSON.parse(next.json) as Batch)) ?? {};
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
