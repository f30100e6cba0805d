/** Works out what a load would change, without changing anything. */
import { randomUUID } from 'node:crypto';
import type { SourceBook } from '@/contracts/book';
import { pacer } from '@/contracts/pacing';
import { db } from '../../db/client';
import { WorkIndex, type Work } from '../../matching/work-index';
import { getCatalogue } from '../snapshot';
import { factsOf, hashOf, identifiersOf, type BookRecord, type Facts } from './book-record';

const READ_BATCH = 5000;

export interface IncomingRecord extends BookRecord {
  identifiers: { kind: string; value: string }[];
}

export interface Plan {
  /** By the source's key, for every book given. */
  bookIds: Map<string, string>;
  /** By book id: the records that make a new book, and those that change an existing one. */
  added: Map<string, IncomingRecord[]>;
  changed: Map<string, IncomingRecord[]>;
  /** Records that a complete source no longer has. */
  dropped: { key: string; bookId: string }[];
}

export interface Source {
  /** `starter`, `goodbooks`, `openlibrary`, `list` or `library:ID`. */
  id: string;
  books: readonly SourceBook[];
  /**
   * These books are all that the source has. Records are then replaced rather than added to, and a book that it no
   * longer lists is hidden unless another source has it.
   */
  isComplete?: boolean;
  /** The book that a key belongs to, where the caller has matched it already. */
  matched?: ReadonlyMap<string, string>;
}

export async function planLoad(source: Source): Promise<Plan> {
  const pace = pacer();
  const given = new Map<string, { book: SourceBook; facts: Facts }>();
  for (const book of source.books) {
    const facts = factsOf(book);
    if (facts.title && !given.has(book.key)) given.set(book.key, { book, facts });
    await pace();
  }

  const stored = await storedRecords(source, [...given.keys()]);
  const { books, byId } = await getCatalogue();
  const plan: Plan = { bookIds: new Map(), added: new Map(), changed: new Map(), dropped: [] };
  let index: WorkIndex | undefined;
  for (const [key, { book, facts }] of given) {
    let bookId = [stored.get(key)?.bookId, source.matched?.get(key)].find((id) => id && byId.has(id));
    if (!bookId) {
      const { title, author, series } = facts;
      index ??= await indexOf(books);
      bookId = index.match({ title, authors: [author], series, identifiers: book.identifiers })?.id ?? randomUUID();
      index.add({ id: bookId, title, author, series, identifiers: book.identifiers });
    }
    plan.bookIds.set(key, bookId);
    await pace();
  }

  for (const [key, { book, facts }] of given) {
    const bookId = plan.bookIds.get(key)!;
    const identifiers = identifiersOf(book.identifiers);
    const readAlikeIds = book.readAlikeKeys?.flatMap((other) => plan.bookIds.get(other) ?? []) ?? [];
    const hash = hashOf([facts, identifiers, readAlikeIds]);
    await pace();
    if (hash === stored.get(key)?.hash) continue;
    const group = byId.has(bookId) ? plan.changed : plan.added;
    group.set(bookId, [...(group.get(bookId) ?? []), { source: source.id, key, bookId, facts, readAlikeIds, hash, identifiers }]);
  }
  for (const [key, { bookId }] of stored) if (!given.has(key)) plan.dropped.push({ key, bookId });
  return plan;
}

async function storedRecords(source: Source, keys: string[]): Promise<Map<string, { bookId: string; hash: string }>> {
  const select = { key: true, bookId: true, hash: true };
  const rows = source.isComplete ? await db().bookRecord.findMany({ where: { source: source.id }, select }) : [];
  for (let start = 0; !source.isComplete && start < keys.length; start += READ_BATCH) {
    const found = await db().$queryRaw<typeof rows>`
      SELECT key, book_id AS "bookId", hash FROM book_records
      WHERE source = ${source.id} AND key = ANY(${keys.slice(start, start + READ_BATCH)})`;
    rows.push(...found);
  }
  return new Map(rows.map((row) => [row.key, row]));
}

async function indexOf(books: readonly Work[]): Promise<WorkIndex> {
  const index = new WorkIndex();
  const pace = pacer();
  for (const book of books) {
    index.add(book);
    await pace();
  }
  return index;
}
