/** What a reader does to their own shelves, away from the deck. */
import { Refusal } from '@/contracts/errors';
import type { BookRequest } from '@/contracts/requests';
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { requireSuitableAge } from '@/server/core/reader/age';
import { lockReader } from '@/server/core/reader/lock';
import { listRequests } from '@/server/core/requests/list';
import { findBook, noSuchRequest } from '@/server/core/requests/own-requests';
import { OPEN } from '@/server/core/requests/transitions';
import { placeRequest, removeRequest } from '@/server/core/requests/write';
import { db, transaction } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { combine } from './combine';
import { toEntry } from './list';
import { withChange } from './rules';
import { entryForBook, readEntries, toRewrite, type StoredEntry } from './stored-entry';
import { rewriteEntries, shelve } from './write';

function noSuchBook(): Refusal {
  return new Refusal(404, 'no_such_book', 'That book is not in the catalogue.');
}

async function ownEntry(readerId: string, id: string): Promise<StoredEntry> {
  await lockReader(readerId);
  const [entry] = await readEntries(sql`id = ${id} AND reader_id = ${readerId}`);
  if (!entry) throw new Refusal(404, 'no_such_entry', 'That book is no longer on your shelves.');
  return entry;
}

/** The entry that is being corrected keeps its rating and dates. The one that it joins only fills gaps. */
function joined(entry: StoredEntry, twin: StoredEntry): StoredEntry {
  return {
    ...combine(entry, twin),
    rating: entry.rating ?? twin.rating,
    dateRead: entry.dateRead ?? twin.dateRead,
    addedAt: entry.addedAt ?? twin.addedAt,
  };
}

export async function changeEntry(readerId: string, id: string, { bookId, ...change }: EntryChange): Promise<Entry> {
  const catalogue = await getCatalogue();
  if (bookId && !catalogue.byId.has(bookId)) throw noSuchBook();
  return transaction(async () => {
    const before = await ownEntry(readerId, id);
    const isRematched = bookId !== undefined && bookId !== before.bookId;
    const twin = isRematched && bookId ? await entryForBook(readerId, bookId) : undefined;
    const match = bookId !== undefined && { bookId, matchFixed: true };
    const after = withChange({ ...(twin ? joined(before, twin) : before), ...match }, change);
    await rewriteEntries(readerId, [...(twin ? [toRewrite(twin, null)] : []), toRewrite(before, after)]);
    // The reader has just said that the book they asked for is the wrong one.
    if (isRematched && before.bookId) await removeRequest({ readerId, bookId: before.bookId, status: { in: OPEN } });
    return toEntry(after, catalogue);
  });
}

/** Puts a catalogue book on a shelf, or moves it there. */
export async function shelveBook(readerId: string, { bookId, ...change }: NewEntry): Promise<Entry> {
  const catalogue = await getCatalogue();
  const book = catalogue.byId.get(bookId);
  if (!book) throw noSuchBook();
  await requireSuitableAge(readerId, book);
  return transaction(async () => {
    await lockReader(readerId);
    await shelve(readerId, book, { kind: 'asked', change });
    return toEntry((await entryForBook(readerId, bookId))!, catalogue);
  });
}

export async function requestBook(readerId: string, bookId: string): Promise<BookRequest> {
  const book = await findBook(readerId, bookId);
  await transaction(async () => {
    await lockReader(readerId);
    await placeRequest({ readerId, bookId });
    await shelve(readerId, book, { kind: 'request' });
  });
  const [request] = await listRequests({ readerId, bookId });
  if (!request) throw noSuchRequest();
  return request;
}

export async function removeEntry(readerId: string, id: string): Promise<void> {
  await transaction(async () => {
    const entry = await ownEntry(readerId, id);
    if (entry.bookId && (await db().request.count({ where: { readerId, bookId: entry.bookId } })) > 0) {
      throw new Refusal(409, 'requested', 'You have requested this book. Cancel the request first.');
    }
    await rewriteEntries(readerId, [toRewrite(entry, null)]);
  });
}
