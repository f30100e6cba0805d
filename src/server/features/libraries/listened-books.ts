import type { LibraryUser } from '@/connectors/libraries/library';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { lockRequestsFor } from '@/server/core/requests/book-lock';
import type { Arrival } from '@/server/core/shelves/rules';
import { shelve } from '@/server/core/shelves/write';
import { db, transaction } from '@/server/platform/db/client';

/** Swipes wait for each transaction. */
const BATCH_SIZE = 25;

interface Copy {
  key: string;
  at: Date | null;
}

/**
 * Shelves each copy once as finished and once as begun, so that the reader's later changes stand.
 * A copy that no sync has brought in yet waits for one that does.
 */
export async function shelveListened(readerId: string, connectionId: string, user: LibraryUser): Promise<void> {
  const link = { readerId, connectionId };
  const finished = user.finished.map(({ key, finishedAt }) => ({ key, at: finishedAt }));
  await shelveOnce(link, 'shelvedKeys', finished, (dateRead) => ({ kind: 'read', dateRead }));
  const begun = user.begun.map(({ key, startedAt }) => ({ key, at: startedAt }));
  await shelveOnce(link, 'startedKeys', begun, (dateStarted) => ({ kind: 'begun', dateStarted }));
}

async function shelveOnce(
  { readerId, connectionId }: { readerId: string; connectionId: string },
  list: 'shelvedKeys' | 'startedKeys',
  copies: Copy[],
  arrivalOn: (day: string | undefined) => Arrival,
): Promise<void> {
  const where = { readerId_connectionId: { readerId, connectionId } };
  const done = new Set((await db().libraryLink.findUnique({ where }))?.[list]);
  // Latest first, since of a book's several copies the first to arrive gives it its date.
  const waiting = copies.filter(({ key }) => !done.has(key)).sort((a, b) => Number(b.at ?? 0) - Number(a.at ?? 0));

  while (waiting.length > 0) {
    const batch = waiting.splice(0, BATCH_SIZE);
    const { byId } = await getCatalogue();
    await transaction(async () => {
      if ((await db().reader.count({ where: { id: readerId } })) > 0) await lockReader(readerId);
      const link = await db().libraryLink.findUnique({ where });
      if (!link) return;
      const keys = batch.map(({ key }) => key).filter((key) => !link[list].includes(key));
      const holdings = await db().holding.findMany({ where: { connectionId, key: { in: keys } } });
      await lockRequestsFor(holdings.map(({ bookId }) => bookId));

      const shelved = new Set<string>();
      for (const { key, at } of batch) {
        const book = byId.get(holdings.find((holding) => holding.key === key)?.bookId ?? '');
        if (!book) continue;
        await shelve(readerId, book, arrivalOn(at?.toISOString().slice(0, 10)));
        shelved.add(key);
      }
      await db().libraryLink.update({ where, data: { [list]: { push: [...shelved] } } });
    });
  }
}
