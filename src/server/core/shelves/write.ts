/** The only statements that write shelf entries. Call them in a transaction that has locked the reader. */
import { randomUUID } from 'node:crypto';
import type { Book } from '@/contracts/book';
import type { SplitTitle } from '@/contracts/identity';
import { entryIdIn, isOwnBookId, ownBookId } from '@/contracts/own-books';
import type { OwnFacts } from '@/contracts/own-facts';
import { factsOf } from '@/server/core/catalogue/own-book-row';
import { readOwnRows } from '@/server/core/catalogue/own-books';
import { bookIdFor } from '@/server/core/reader/own-copy';
import { OPEN } from '@/server/core/requests/transitions';
import { removeRequest, type Removal } from '@/server/core/requests/write';
import { db } from '@/server/platform/db/client';
import type { Prisma, ShelfEntry } from '@/server/platform/db/generated/client';
import { DbNull, raw, sql } from '@/server/platform/db/prisma';
import { entryAfter, withdrawsRequest, type Arrival, type Opinion, type Reading } from './rules';
import { FACT_COLUMNS, type EntryColumns } from './stored-entry';
import { placeInUpNext, type Place } from './up-next-places';

export type ShelvedBook = Pick<Book, 'id' | 'title' | 'author' | 'series'>;

export interface Shelving {
  /** Null when the book was on no shelf. */
  before: Reading | null;
  /** Null when the entry was kept. */
  after: Reading | null;
  withdrawn: Removal | null;
  /** Its place in Up next, if it had one and is no longer wanted. */
  lostPlace?: Place | null;
}

const toRow = ({ dateStarted, dateRead, ...opinion }: Reading) => ({
  ...opinion,
  dateStarted: dateStarted && new Date(dateStarted),
  dateRead: dateRead && new Date(dateRead),
});
const toDay = (date: Date | null): string | null => date?.toISOString().slice(0, 10) ?? null;

const READING = { id: true, status: true, rating: true, liked: true, dateStarted: true, dateRead: true } as const;

type NewRow = Omit<Prisma.ShelfEntryUncheckedCreateInput, 'id' | 'bookId'>;
type Shelved = Pick<ShelfEntry, keyof typeof READING>;

/** Each of these adds the entry, or else resolves to the one that is there. */
async function addForCatalogue(row: NewRow, bookId: string): Promise<Shelved | null> {
  const { readerId } = row;
  const create = { ...row, id: randomUUID(), bookId };
  // One statement does both. With no field to update, Prisma sends several.
  const where = { readerId_bookId: { readerId, bookId } };
  const entry = await db().shelfEntry.upsert({ where, create, update: { readerId }, select: READING });
  return entry.id === create.id ? null : entry;
}

async function addOwn(row: NewRow, bookId: string): Promise<Shelved | null> {
  const { readerId } = row;
  const find = (id: string) => db().shelfEntry.findFirst({ where: { id, readerId }, select: READING });
  // A swipe in the want-to-read deck ends here.
  const own = await find(entryIdIn(bookId));
  if (own) return own;
  const id = entryIdIn(await bookIdFor(readerId, bookId));
  const copy = await find(id);
  if (copy) return copy;
  const [original] = id === entryIdIn(bookId) ? [] : await readOwnRows([bookId]);
  const copied = original && { facts: factsOf(original), identifiers: original.identifiers };
  await db().shelfEntry.create({ data: { ...row, id, ...copied }, select: { id: true } });
  return null;
}

/** Puts one book on a reader's shelves, by the table in `rules.ts`. */
export async function shelve(
  readerId: string,
  book: ShelvedBook,
  arrival: Arrival,
  at = new Date(),
): Promise<Shelving> {
  const { title, author, series } = book;
  const fresh = entryAfter(arrival)!;
  const names = { title, author, seriesName: series?.name, seriesPosition: series?.position };
  const row = { readerId, ...names, ...toRow(fresh), addedAt: at };
  const shelved = await (isOwnBookId(book.id) ? addOwn : addForCatalogue)(row, book.id);
  if (!shelved) return { before: null, after: fresh, withdrawn: null };

  const { id, dateStarted, dateRead, ...opinion } = shelved;
  const before = { ...opinion, dateStarted: toDay(dateStarted), dateRead: toDay(dateRead) };
  const after = entryAfter(arrival, before);
  const isNoLongerWanted = before.status === 'want' && after?.status !== 'want';
  const lostPlace = isNoLongerWanted ? await placeInUpNext(readerId, id) : null;
  if (after) await db().shelfEntry.updateMany({ where: { id }, data: toRow(after) });
  const bookId = isOwnBookId(book.id) ? ownBookId(id) : book.id;
  const withdraws = withdrawsRequest(arrival, before);
  return {
    before,
    after,
    lostPlace,
    withdrawn: withdraws ? await removeRequest({ readerId, bookId, status: { in: OPEN } }) : null,
  };
}

/** Adds a book of the reader's own by its name, and resolves to the id of its entry. */
export async function shelveNew(
  readerId: string,
  { title, author, series, isCollection }: SplitTitle & Pick<Book, 'author'>,
  arrival: Arrival,
): Promise<string> {
  const names = { title, author, seriesName: series?.name, seriesPosition: series?.position, isCollection };
  const data = { readerId, ...names, ...toRow(entryAfter(arrival)!), addedAt: new Date() };
  return (await db().shelfEntry.create({ data, select: { id: true } })).id;
}

/** Reverses `shelve`, unless the entry has changed since. False if it has. The id is as `bookIdFor` gives it. */
export async function unshelve(
  readerId: string,
  bookId: string,
  {
    before,
    after,
    at,
  }: { before: (Opinion & Partial<Pick<Reading, 'dateStarted'>>) | undefined; after: Opinion; at: Date },
): Promise<boolean> {
  const where = { readerId, ...(isOwnBookId(bookId) ? { id: entryIdIn(bookId) } : { bookId }), ...after };
  if (before) {
    const data = { ...before, dateStarted: before.dateStarted && new Date(before.dateStarted) };
    return (await db().shelfEntry.updateMany({ where, data })).count > 0;
  }
  // An import or a request that has come since has a claim on the entry too, though it may have changed nothing.
  const unclaimed = { addedAt: at, dateRead: null, matchFixed: false, lastImported: { equals: {} } };
  const unrequested = { reader: { requests: { none: { bookId } } } };
  return (await db().shelfEntry.deleteMany({ where: { ...where, ...unclaimed, ...unrequested } })).count > 0;
}

/** With no `before` it adds an entry, and with no `after` it removes one. */
export interface EntryRewrite {
  before?: EntryColumns;
  after?: EntryColumns;
}

const OPINION_COLUMNS = ['title', 'author', 'status', 'rating', 'liked', 'date_started', 'date_read', 'match_fixed'];
const columns = (names: string[], row: string): Prisma.Sql => raw(names.map((name) => `${row}.${name}`).join(', '));

/**
 * Writes whole entries, any number at once, as an edit, an import or a merge has worked them out. It cannot fail on
 * what has happened since: an entry that the reader has changed stands, and a book that has gone, or has been shelved,
 * is not linked.
 */
export async function rewriteEntries(
  readerId: string,
  rewrites: EntryRewrite[],
): Promise<{ removed: number; changed: number }> {
  const run = async (some: EntryRewrite[], statement: (rows: Prisma.Sql) => Prisma.Sql): Promise<number> =>
    some.length === 0
      ? 0
      : db().$executeRaw(
          statement(sql`jsonb_to_recordset(${JSON.stringify(some)}::jsonb) AS rewrite (before jsonb, after jsonb)
            CROSS JOIN jsonb_populate_record(NULL::shelf_entries, rewrite.before) earlier
            CROSS JOIN jsonb_populate_record(NULL::shelf_entries, rewrite.after) later`),
        );
  const isUntouched = sql`entry.id = earlier.id AND entry.reader_id = ${readerId}
    AND (${columns(OPINION_COLUMNS, 'entry')}) IS NOT DISTINCT FROM (${columns(OPINION_COLUMNS, 'earlier')})`;
  const book = sql`(SELECT id FROM books WHERE id = later.book_id FOR KEY SHARE)`;
  const facts = raw(FACT_COLUMNS.join(', '));

  // Removals come first, since each frees a book that another entry may take.
  const removed = await run(
    rewrites.filter(({ after }) => !after),
    (rows) => sql`DELETE FROM shelf_entries entry USING ${rows} WHERE ${isUntouched}`,
  );
  const changed = await run(
    rewrites.filter(({ before, after }) => before && after),
    // `OFFSET 0` makes Postgres look each book up, and not read the reader's whole shelf for every batch.
    (rows) => sql`
      UPDATE shelf_entries entry SET (${facts}) = (${columns(FACT_COLUMNS, 'later')}), book_id = CASE
        WHEN later.book_id IS NOT DISTINCT FROM earlier.book_id THEN entry.book_id
        WHEN EXISTS (SELECT FROM shelf_entries WHERE reader_id = ${readerId} AND book_id = later.book_id OFFSET 0)
          THEN entry.book_id
        ELSE ${book} END
      FROM ${rows} WHERE ${isUntouched}`,
  );
  await run(
    rewrites.filter(({ before }) => !before),
    (rows) => sql`
      INSERT INTO shelf_entries (id, reader_id, book_id, ${facts})
      SELECT later.id, ${readerId}, ${book}, ${columns(FACT_COLUMNS, 'later')} FROM ${rows} ON CONFLICT DO NOTHING`,
  );
  return { removed, changed };
}

/** Adds what was looked up about a reader's own books. One that has lost this title meanwhile is left alone. */
export async function fillOwnBooks(
  readerId: string,
  found: { entryId: string; title: string; facts: OwnFacts }[],
): Promise<void> {
  await db().$executeRaw`
    UPDATE shelf_entries entry SET facts = coalesce(nullif(entry.facts, 'null'), '{}') || found.facts
    FROM jsonb_to_recordset(${JSON.stringify(found)}::jsonb) AS found ("entryId" text, title text, facts jsonb)
    WHERE entry.id = "entryId" AND reader_id = ${readerId} AND entry.title = found.title`;
}

/** What was looked up under one name may be of another book than the next. */
export async function forgetLookUp(entryId: string): Promise<void> {
  await db().shelfEntry.updateMany({ where: { id: entryId }, data: { facts: DbNull } });
}
