import { db } from '@/server/platform/db/client';
import { combine } from './combine';
import { entryForBook, toRewrite } from './stored-entry';
import { handOverPlace } from './up-next-places';
import { rewriteEntries } from './write';

/** Moves every reader's entry from one book to another, joining it to any that is there. Call it with them locked. */
export async function mergeEntries(duplicateId: string, keptId: string): Promise<void> {
  const readers = await db().shelfEntry.findMany({ where: { bookId: duplicateId }, select: { readerId: true } });
  for (const { readerId } of readers) {
    const moving = (await entryForBook(readerId, duplicateId))!;
    const kept = await entryForBook(readerId, keptId);
    if (!kept) {
      await rewriteEntries(readerId, [toRewrite(moving, { ...moving, bookId: keptId })]);
      continue;
    }
    await handOverPlace(moving.id, kept.id);
    await rewriteEntries(readerId, [toRewrite(moving, null), toRewrite(kept, combine(kept, moving))]);
    await keepEntryOnUndo(readerId, [duplicateId, keptId]);
  }
}

/** One entry now speaks for these books, so undoing a swipe on one of them must leave it. */
export async function keepEntryOnUndo(readerId: string, bookIds: string[]): Promise<void> {
  const where = { readerId, bookId: { in: bookIds }, undoneAt: null };
  await db().swipe.updateMany({ where, data: { effect: { entry: null } } });
}
