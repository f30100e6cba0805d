import type { Reader } from '@/contracts/accounts';
import type { CatalogueBook } from '@/contracts/book';
import { bookIdOf, isOwnBookId } from '@/contracts/own-books';
import { EXPORT_VERSION, type SavedEntry } from '@/formats/history/bookdate-json';
import { GOODREADS_CSV_HEADER, goodreadsCsvRows } from '@/formats/history/goodreads-csv';
import type { SavedBook } from '@/formats/history/saved-values';
import { factsOf } from '@/server/core/catalogue/own-book-row';
import { readOwnRows, withOwnBooks } from '@/server/core/catalogue/own-books';
import { getCatalogue, type Books, type Catalogue } from '@/server/core/catalogue/snapshot';
import { readPreferences } from '@/server/core/reader/preferences';
import { removalsOf } from '@/server/core/shelves/removed';
import { settleShelves } from '@/server/core/shelves/settle';
import { entryBatches, type StoredEntry } from '@/server/core/shelves/stored-entry';
import { listUpNext } from '@/server/core/shelves/up-next';
import { db } from '@/server/platform/db/client';

function savedBook({ byId }: Books, id: string | null): SavedBook | null {
  const book = byId.get(id ?? '');
  return book ? { id: book.id, title: book.title, author: book.author } : null;
}

function savedEntry(catalogue: Catalogue, { id, bookId, lastImported, ...facts }: StoredEntry): SavedEntry {
  // The file is itself what this format says next.
  const { bookdate, ...imported } = lastImported;
  return { ...facts, book: savedBook(catalogue, bookId), imported };
}

/** The reader's entries as a file holds them, a batch at a time. */
async function* savedBatches(readerId: string, save: (entry: StoredEntry) => SavedEntry): AsyncGenerator<SavedEntry[]> {
  for await (const batch of entryBatches(readerId)) {
    const rows = await readOwnRows(batch.map(bookIdOf).filter(isOwnBookId));
    const own = new Map(rows.map((row) => [row.id, { id: row.id, facts: factsOf(row) }]));
    yield batch.map((entry) => ({ ...save(entry), own: own.get(bookIdOf(entry)) }));
  }
}

/** A CSV has no room for a link, so it carries the book's numbers: after the file's own, unless those misled the matcher. */
function withBookNumbers(catalogue: Catalogue, entry: StoredEntry): SavedEntry {
  const book = catalogue.byId.get(entry.bookId ?? '');
  const saved = savedEntry(catalogue, entry);
  if (!book) return saved;
  const { title, author, series, isCollection, identifiers } = book;
  return entry.matchFixed
    ? { ...saved, title, author, series, isCollection, identifiers }
    : { ...saved, identifiers: { ...identifiers, ...entry.identifiers } };
}

function asFavourite(entry: SavedEntry): SavedEntry {
  return { ...entry, liked: true, customShelves: [...new Set([...entry.customShelves, 'favorites'])] };
}

/** A favourite that is on no shelf counts as read. */
function asRead({ id, title, author, series, isCollection, identifiers }: CatalogueBook): SavedEntry {
  const book = { id, title, author };
  return {
    ...{ title, author, series, isCollection, identifiers, book },
    ...{ status: 'read', rating: null, liked: true, dateRead: null, addedAt: null, review: null, notes: null },
    ...{ dateStarted: null, customShelves: [], matchFixed: false, imported: {} },
  };
}

async function* csvParts(readerId: string, catalogue: Catalogue): AsyncGenerator<string> {
  yield GOODREADS_CSV_HEADER;
  const favourites = new Set<string | undefined>((await readPreferences(readerId)).favoriteBookIds);
  const rows = (entries: SavedEntry[]) =>
    goodreadsCsvRows(
      entries.map((entry) => (favourites.delete((entry.book ?? entry.own)?.id) ? asFavourite(entry) : entry)),
    );
  for await (const batch of savedBatches(readerId, (entry) => withBookNumbers(catalogue, entry))) yield rows(batch);
  yield rows([...favourites].flatMap((id) => catalogue.byId.get(id ?? '') ?? []).map(asRead));
}

/** Everything of the reader's but the shelves, and but secrets. */
async function accountData({ id: readerId, name }: Reader, catalogue: Catalogue): Promise<object> {
  const where = { readerId };
  const preferences = await readPreferences(readerId);
  const swipes = await db().swipe.findMany({
    where: { readerId, undoneAt: null, repeatOf: null },
    orderBy: { sequence: 'asc' },
    select: {
      bookId: true,
      action: true,
      markedAsKnown: true,
      rating: true,
      intent: true,
      previousEntry: true,
      createdAt: true,
      recommendation: { select: { reason: true } },
    },
  });
  const requests = await db().request.findMany({
    where,
    orderBy: { createdAt: 'asc' },
    select: { bookId: true, status: true, note: true, createdAt: true, decidedAt: true },
  });
  const memberships = await db().dateMember.findMany({
    where: { clubMember: where },
    select: {
      clubMember: { select: { name: true } },
      date: { select: { name: true, createdAt: true } },
      votes: {
        where: { undoneAt: null, repeatOf: null },
        select: { action: true, card: { select: { bookId: true } } },
      },
    },
  });
  const clubRatings = await db().clubRating.findMany({
    where: { clubMember: where },
    select: { stars: true, clubBook: { select: { bookId: true, club: { select: { name: true } } } } },
  });
  const upNext = (await listUpNext(readerId)).entries.map((entry) => ({ bookId: bookIdOf(entry) }));
  const named = [
    ...swipes,
    ...requests,
    ...upNext,
    ...clubRatings.map(({ clubBook }) => clubBook),
    ...memberships.flatMap(({ votes }) => votes.map(({ card }) => card)),
  ];
  const books = await withOwnBooks(catalogue, [...preferences.favoriteBookIds, ...named.map(({ bookId }) => bookId)]);
  const withBook = <Row extends { bookId: string }>({ bookId, ...row }: Row) => ({
    ...row,
    book: savedBook(books, bookId),
  });
  return {
    bookdate: EXPORT_VERSION,
    exportedAt: new Date(),
    reader: { name },
    preferences,
    favourites: preferences.favoriteBookIds.flatMap((id) => savedBook(books, id) ?? []),
    upNext: upNext.flatMap(({ bookId }) => savedBook(books, bookId) ?? []),
    swipes: swipes.map(({ recommendation, ...swipe }) => withBook({ ...swipe, ...recommendation })),
    dates: memberships.map(({ clubMember, date, votes }) => ({
      ...clubMember,
      date,
      votes: votes.map(({ action, card }) => withBook({ action, ...card })),
    })),
    clubRatings: clubRatings.map(({ stars, clubBook }) => withBook({ ...clubBook, stars })),
    requests: requests.map(withBook),
    removed: await removalsOf(readerId),
  };
}

async function* jsonParts(readerId: string, catalogue: Catalogue, account: object): AsyncGenerator<string> {
  yield `${JSON.stringify(account).slice(0, -1)},"entries":[`;
  let separator = '\n';
  for await (const batch of savedBatches(readerId, (entry) => savedEntry(catalogue, entry))) {
    if (batch.length === 0) continue;
    yield separator + batch.map((entry) => JSON.stringify(entry)).join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}

/** The reader's data as a download, written a batch at a time. */
export async function exportResponse(reader: Reader, format: 'csv' | 'json'): Promise<Response> {
  await settleShelves(reader.id);
  const catalogue = await getCatalogue();
  const parts =
    format === 'csv'
      ? csvParts(reader.id, catalogue)
      : jsonParts(reader.id, catalogue, await accountData(reader, catalogue));
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { done, value } = await parts.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
  return new Response(body, {
    headers: {
      'content-type': `${format === 'csv' ? 'text/csv' : 'application/json'}; charset=utf-8`,
      'content-disposition': `attachment; filename="bookdate-${new Date().toISOString().slice(0, 10)}.${format}"`,
    },
  });
}
