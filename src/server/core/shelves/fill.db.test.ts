import { expect, it } from 'vitest';
import { addReader } from '@test/database/rows';
import { db } from '@/server/platform/db/client';
import { fillOwnBooks } from './write';

it('adds to what was looked up, but not of a book that was renamed or is someone else’s', async () => {
  const [{ id: readerId }, other] = [await addReader(), await addReader()];
  const { id: entryId } = await db().shelfEntry.create({
    data: { readerId, title: 'Salt Road', author: 'Ida Venn', status: 'want' },
  });
  await fillOwnBooks(readerId, [{ entryId, title: 'Salt Road', facts: { pages: 200, year: 1999 } }]);
  await fillOwnBooks(readerId, [{ entryId, title: 'Salt Road', facts: { pages: 210 } }]);
  await fillOwnBooks(readerId, [{ entryId, title: 'Salt Rod', facts: { pages: 1 } }]);
  await fillOwnBooks(other.id, [{ entryId, title: 'Salt Road', facts: { pages: 2 } }]);

  expect((await db().shelfEntry.findFirstOrThrow()).facts).toEqual({ pages: 210, year: 1999 });
});
