/** Works out what a load would change, without changing anything. */
import { randomUUID } from 'node:crypto';
import type { CatalogueBook, SourceBook } from '@/contracts/book';
import { readOtherTitle } from '@/contracts/book-names';
import { authorKey, titleKey, workKey } from '@/contracts/identity';
import { pacer } from '@/contracts/pacing';
import { catalogueMatcher, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { WorkIndex, type WorkQuery } from '@/server/core/catalogue/matching/work-index';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import type { Prisma } from '@/server/platform/db/generated/client';
import { sql } from '@/server/platform/db/prisma';
import { batches } from './batches';
import { factsOf, hashOf, type BookRecord, type Facts } from './book-record';
import { isList } from './combine';
import { deferToKnownNames } from './list-names';
import { alignSeriesNames } from './series-names';

const READ_BATCH = 5000;

export interface Plan {
  /** By the source's key, for every book given. */
  bookIds: Map<string, string>;
  /** By book id: the records that make a new book, and those that change an existing one. */
  added: Map<string, BookRecord[]>;
  changed: Map<string, BookRecord[]>;
  /** Records that a complete source no longer has. */
  dropped: { key: string; bookId: string }[];
  /** By key, the book that a corrected record leaves. */
  moved: Map<string, string>;
}

interface StoredRecord {
  key: string;
  bookId: string;
  hash: string;
  title: string;
  author: string;
}

export interface Source {
  /** `starter`, `goodbooks`, `openlibrary`, `list:ID` or `library:ID`. */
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

/** A library's key names a copy, whose details its keeper may correct, and it always gives them whole. */
export function isLibrary(source: Source): boolean {
  return source.id.startsWith('library:');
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
  const { byId } = await getCatalogue();
  const plan: Plan = { bookIds: new Map(), added: new Map(), changed: new Map(), dropped: [], moved: new Map() };
  const arriving = new WorkIndex();
  let existing: CatalogueMatcher | undefined;
  for (const [key, { facts }] of given) {
    const before = stored.get(key);
    const corrected = before && isLibrary(source) && isRenamed(before, facts) ? before : undefined;
    const work = { ...facts, authors: [facts.author, ...(facts.realNames ?? [])], contributors: facts.coAuthors };
    // Its identifiers were given to the old book too, so the new name goes first.
    const settled = corrected
      ? (existing ??= await catalogueMatcher()).match({ ...work, identifiers: {} })?.id
      : before?.bookId;
    let bookId = [settled, source.matched?.get(key)].find((id) => id && byId.has(id));
    if (!bookId) {
      existing ??= await catalogueMatcher();
      const aliases = (facts.aliases ?? []).map(({ title, author }) => ({ ...work, title, authors: [author] }));
      const translations = (facts.otherTitles ?? []).map((other) => ({ ...work, title: readOtherTitle(other).title }));
      bookId = firstMatch([work, ...aliases], existing, arriving) ?? firstMatch(translations, existing);
      bookId ??= corrected && (await keepsItsBook(corrected, facts, source)) ? corrected.bookId : randomUUID();
      if (!byId.has(bookId)) arriving.add({ ...work, id: bookId });
    }
    if (corrected && corrected.bookId !== bookId) plan.moved.set(key, corrected.bookId);
    plan.bookIds.set(key, bookId);
    await pace();
  }
  // The starter and the lists are written for this install, so a different series name in them is a correction.
  if (source.id !== 'starter' && !isList(source.id)) {
    const arrivals = [...given].map(([key, { facts }]) => ({ facts, known: byId.get(plan.bookIds.get(key)!) }));
    const own = await ownSeries(
      source,
      arrivals.flatMap(({ known }) => known ?? []),
    );
    alignSeriesNames(
      arrivals.map(({ facts, known }) => ({ facts, known: known && own.has(known.id) ? undefined : known })),
    );
  }

  for (const [key, { book, facts }] of given) {
    const bookId = plan.bookIds.get(key)!;
    const readAlikeIds = book.readAlikeKeys?.flatMap((other) => plan.bookIds.get(other) ?? []) ?? [];
    const hash = hashOf([facts, readAlikeIds]);
    const known = byId.get(bookId);
    if (known && isList(source.id)) deferToKnownNames(facts, known);
    await pace();
    if (hash === stored.get(key)?.hash) continue;
    const group = known ? plan.changed : plan.added;
    group.set(bookId, [...(group.get(bookId) ?? []), { source: source.id, key, bookId, facts, readAlikeIds, hash }]);
  }
  for (const [key, { bookId }] of stored) if (!given.has(key)) plan.dropped.push({ key, bookId });
  return plan;
}

/** The books whose series is this source's own word: it added them, and neither the starter nor a list has them since. */
async function ownSeries(source: Source, books: CatalogueBook[]): Promise<Set<string>> {
  const own = new Set(books.filter((book) => book.series && book.source === source.id).map(({ id }) => id));
  for (const ids of batches([...own], READ_BATCH)) {
    const overruled = await db().$queryRaw<{ id: string }[]>`
      SELECT book_id AS id FROM book_records
      WHERE book_id = ANY(${ids}) AND source ~ '^(starter|list)' AND facts->'series' IS NOT NULL`;
    for (const { id } of overruled) own.delete(id);
  }
  return own;
}

function firstMatch(
  names: WorkQuery[],
  ...places: { match(name: WorkQuery): { id: string } | null }[]
): string | undefined {
  return names.flatMap((name) => places.map((place) => place.match(name)?.id)).find(Boolean);
}

function isRenamed(before: StoredRecord, now: Facts): boolean {
  return (before.title !== now.title || before.author !== now.author) && workKey(before) !== workKey(now);
}

/** A book that only this record describes is put right in place, so that it stays on readers' shelves. */
async function keepsItsBook(before: StoredRecord, now: Facts, source: Source): Promise<boolean> {
  if (titleKey(before.title) !== titleKey(now.title) && authorKey(before.author) !== authorKey(now.author))
    return false;
  if ((await getCatalogue()).byId.get(before.bookId)?.source !== source.id) return false;
  return (await db().bookRecord.count({ where: { bookId: before.bookId } })) === 1;
}

async function storedRecords(source: Source, keys: string[]): Promise<Map<string, StoredRecord>> {
  const read = (where: Prisma.Sql): Promise<StoredRecord[]> => db().$queryRaw<StoredRecord[]>`
    SELECT key, book_id AS "bookId", hash, facts->>'title' AS title, facts->>'author' AS author
    FROM book_records WHERE source = ${source.id} AND ${where}`;
  const rows = source.isComplete ? await read(sql`true`) : [];
  for (const some of batches(source.isComplete ? [] : keys, READ_BATCH)) {
    rows.push(...(await read(sql`key = ANY(${some})`)));
  }
  return new Map(rows.map((row) => [row.key, row]));
}
