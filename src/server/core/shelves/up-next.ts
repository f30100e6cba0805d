/** The few wanted books that a reader means to read first. */
import { Refusal } from '@/contracts/errors';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Entry } from '@/contracts/shelves';
import type { UpNext, UpNextAdded } from '@/contracts/up-next';
import { lockReader } from '@/server/core/reader/lock';
import { db, transaction } from '@/server/platform/db/client';
import { toEntries } from './list';
import { settleShelves } from './settle';
import { entriesByIds } from './stored-entry';
import { putFirst, takeOut, upNextIds, writeUpNext } from './up-next-places';

export async function listUpNext(readerId: string): Promise<UpNext> {
  await settleShelves(readerId);
  return { entries: await toEntries(await entriesByIds(await upNextIds(readerId))) };
}

async function lockEntries(readerId: string, entryIds: string[]): Promise<Pick<Entry, 'title' | 'status'>[]> {
  await lockReader(readerId);
  const where = { readerId, id: { in: entryIds } };
  const entries = await db().shelfEntry.findMany({ where, select: { title: true, status: true } });
  if (entries.length < entryIds.length) throw new Refusal(404, 'no_such_entry', 'That book is not on your shelves.');
  return entries;
}

function withWanted<Result>(readerId: string, entryIds: string[], write: () => Promise<Result>): Promise<Result> {
  return transaction(async () => {
    const other = (await lockEntries(readerId, entryIds)).find(({ status }) => status !== 'want');
    if (!other) return write();
    const shelf = SHELF_NAMES[other.status];
    throw new Refusal(
      409,
      'not_wanted',
      `“${other.title}” is on your ${shelf} shelf. Up next holds only wanted books.`,
    );
  });
}

export async function setUpNext(readerId: string, entryIds: string[]): Promise<UpNext> {
  await withWanted(readerId, entryIds, () => writeUpNext(readerId, entryIds));
  return listUpNext(readerId);
}

export async function addToUpNext(readerId: string, entryId: string): Promise<UpNextAdded> {
  const { notice } = await withWanted(readerId, [entryId], () => putFirst(readerId, entryId));
  return { ...(await listUpNext(readerId)), notice };
}

export async function removeFromUpNext(readerId: string, entryId: string): Promise<UpNext> {
  await transaction(async () => {
    await lockEntries(readerId, [entryId]);
    await takeOut(readerId, [entryId]);
  });
  return listUpNext(readerId);
}
