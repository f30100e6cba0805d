import { Refusal } from '@/contracts/errors';
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { lockReader } from '@/server/core/reader/lock';
import { db, transaction } from '@/server/platform/db/client';
import { Prisma } from '@/server/platform/db/generated/client';
import { combine } from './combine';
import { toEntry } from './list';
import { readEntries, saveEntry, type StoredEntry } from './stored-entry';

function noSuchBook(): Refusal {
  return new Refusal(404, 'no_such_book', 'That book is not in the catalogue.');
}

async function ownEntry(readerId: string, id: string): Promise<StoredEntry> {
  await lockReader(readerId);
  const [entry] = await readEntries(Prisma.sql`id = ${id} AND reader_id = ${readerId}`);
  if (!entry) throw new Refusal(404, 'no_such_entry', 'That book is no longer on your shelves.');
  return entry;
}

async function entryForBook(readerId: string, bookId: string): Promise<StoredEntry | undefined> {
  return (await readEntries(Prisma.sql`reader_id = ${readerId} AND book_id = ${bookId}`))[0];
}

/** A like belongs to a book that was read, and stars say more than it does. */
function withChange(entry: StoredEntry, change: Omit<EntryChange, 'bookId'>): StoredEntry {
  const changed = { ...entry, ...change };
  const isUnliked = (change.status !== undefined && change.status !== 'read') || (change.rating ?? 5) < 4;
  return { ...changed, liked: entry.liked && !isUnliked };
}

export async function changeEntry(readerId: string, id: string, { bookId, ...change }: EntryChange): Promise<Entry> {
  const catalogue = await getCatalogue();
  if (bookId && !catalogue.byId.has(bookId)) throw noSuchBook();
  return transaction(async () => {
    let entry = await ownEntry(readerId, id);
    if (bookId !== undefined) {
      const twin = bookId && bookId !== entry.bookId ? await entryForBook(readerId, bookId) : undefined;
      if (twin) await db().shelfEntry.delete({ where: { id: twin.id } });
      entry = { ...(twin ? combine(entry, twin) : entry), bookId, matchFixed: true };
    }
    entry = withChange(entry, change);
    await saveEntry(entry);
    return toEntry(entry, catalogue);
  });
}

/** Puts a catalogue book on a shelf, or moves it there. */
export async function shelveBook(readerId: string, { bookId, ...change }: NewEntry): Promise<Entry> {
  const catalogue = await getCatalogue();
  const book = catalogue.byId.get(bookId);
  if (!book) throw noSuchBook();
  const { title, author, series } = book;
  return transaction(async () => {
    await lockReader(readerId);
    const { id } = await db().shelfEntry.upsert({
      where: { readerId_bookId: { readerId, bookId } },
      create: {
        readerId,
        bookId,
        title,
        author,
        seriesName: series?.name,
        seriesPosition: series?.position,
        status: change.status,
        addedAt: new Date(),
      },
      update: {},
    });
    const entry = withChange(await ownEntry(readerId, id), change);
    await saveEntry(entry);
    return toEntry(entry, catalogue);
  });
}

export async function removeEntry(readerId: string, id: string): Promise<void> {
  await transaction(async () => {
    const { bookId } = await ownEntry(readerId, id);
    if (bookId && (await db().request.count({ where: { readerId, bookId } })) > 0) {
      throw new Refusal(409, 'requested', 'You have requested this book. Cancel the request first.');
    }
    await db().shelfEntry.delete({ where: { id } });
  });
}
