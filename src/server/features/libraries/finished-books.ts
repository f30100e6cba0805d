import type { LibraryUser } from '@/connectors/libraries/library';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { lockRequestsFor } from '@/server/core/requests/book-lock';
import { shelve } from '@/server/core/shelves/write';
import { db, transaction } from '@/server/platform/db/client';

/** Swipes wait for each transaction. */
const BATCH_SIZE = 25;

/**
 * Marks as read each finished copy that has not been marked before, so that the reader's later changes stand.
 * A copy that no sync has brought in yet waits for one that does.
 */
export async function shelveFinished(
  readerId: string,
  connectionId: string,
  finished: LibraryUser['finished'],
): Promise<void> {
  const where = { readerId_connectionId: { readerId, connectionId } };
  const done = new Set((await db().libraryLink.findUnique({ where }))?.shelvedKeys);
  // Latest first, since of a book's several copies the first to arrive gives it its date.
  const waiting = finished
    .filter(({ key }) => !done.has(key))
    .sort((a, b) => Number(b.finishedAt ?? 0) - Number(a.finishedAt ?? 0));

  while (waiting.length > 0) {
    const batch = waiting.splice(0, BATCH_SIZE);
    const { byId } = await getCatalogue();
    await transaction(async () => {
      if ((await db().reader.count({ where: { id: readerId } })) > 0) await lockReader(readerId);
      const link = await db().libraryLink.findUnique({ where });
      if (!link) return;
      const keys = batch.map(({ key }) => key).filter((key) => !link.shelvedKeys.includes(key));
      const holdings = await db().holding.findMany({ where: { connectionId, key: { in: keys } } });
      await lockRequestsFor(holdings.map(({ bookId }) => bookId));

      const shelved = new Set<string>();
      for (const { key, finishedAt } of batch) {
        const book = byId.get(holdings.find((holding) => holding.key === key)?.bookId ?? '');
        if (!book) continue;
        await shelve(readerId, book, { kind: 'read', dateRead: finishedAt?.toISOString().slice(0, 10) });
        shelved.add(key);
      }
      await db().libraryLink.update({ where, data: { shelvedKeys: { push: [...shelved] } } });
    });
  }
}
