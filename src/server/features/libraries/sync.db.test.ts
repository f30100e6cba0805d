import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import * as ownKey from '@/app/api/account/libraries/[id]/route';
import * as oneConnection from '@/app/api/admin/connections/[id]/route';
import * as syncRoute from '@/app/api/admin/connections/[id]/sync/route';
import { POST as addConnection } from '@/app/api/admin/connections/route';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { requestNews } from '@/server/core/requests/news';
import { requestBook } from '@/server/core/shelves/change';
import { coverOf } from '@/server/features/covers/covers';
import { loadDeck } from '@/server/features/deck/load-deck';
import { updatePreferences } from '@/server/features/deck/preferences';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { runQueued } from '@test/database/jobs';
import { addBook, addReader } from '@test/database/rows';
import { audiobooks, LIBRARY_KEY, LISTENER_KEY } from '@test/fake-audiobookshelf';
import { startFakeAudiobookshelf, type FakeAudiobookshelf } from '@test/fake-audiobookshelf';
import { author, bookEntry, feed, FEED_LOGIN, KAVITA_KEY } from '@test/fake-opds';
import { startFakeCalibreWeb, startFakeKavita, startFakeKomga } from '@test/fake-opds';
import { listLinks } from './reader-links';
import { scheduleJob, syncJob, syncStatus } from './schedule';

let server: FakeAudiobookshelf;
let admin: Awaited<ReturnType<typeof addReader>>;
let id: string;

beforeEach(async () => {
  server = await startFakeAudiobookshelf(audiobooks(3));
  admin = await addReader({ isAdmin: true });
});
afterEach(() => server.close());

const asAdmin = (body?: object, method?: string) => ({ token: admin.token, params: { id }, body, method });
const runSyncs = async () => expect(await runQueued(syncJob)).toEqual([]);
const held = async () =>
  (await getCatalogue()).books
    .filter((book) => book.libraryCopy)
    .map(({ title }) => title)
    .sort();

async function connect(kind = 'audiobookshelf', settings: object = server.settings): Promise<void> {
  id = (await callRoute(addConnection, asAdmin({ kind, name: 'Attic', settings }))).body.id;
  await runSyncs();
}

async function syncAgain(): Promise<void> {
  expect((await callRoute(syncRoute.POST, asAdmin({}))).body.isSyncing).toBe(true);
  await runSyncs();
}

async function change(body: object): Promise<void> {
  expect((await callRoute(oneConnection.PATCH, asAdmin(body, 'PATCH'))).status).toBe(200);
  await runSyncs();
}

describe('a request that the library meets', () => {
  let ana: Awaited<ReturnType<typeof addReader>>;
  const status = async () => (await db().request.findFirstOrThrow()).status;

  beforeEach(async () => {
    ana = await addReader();
    await requestBook(ana.id, (await addBook({ title: 'Salt Road', author: 'Ida Venn' })).id);
    server.books.push({ id: 'salt', title: 'Salt Road', authors: ['Ida Venn'] });
    await connect();
    expect(await status()).toBe('available');
  });

  it('is approved again when the book leaves, and available when it returns', async () => {
    const copy = server.books.pop()!;
    await syncAgain();
    expect(await status()).toBe('approved');
    expect((await requestNews(ana)).latest?.message).toBe(
      '“Salt Road” has left the library, so your request is open again.',
    );
    server.books.push(copy);
    await syncAgain();
    expect(await db().request.findFirst()).toMatchObject({ status: 'available', note: null });
  });

  it('is approved again as soon as the library is removed', async () => {
    await callRoute(oneConnection.DELETE, asAdmin(undefined, 'DELETE'));
    expect(await db().request.findFirst()).toMatchObject({ status: 'approved', isNews: true });
  });
});

describe('a sync', () => {
  it('adds new books, joins known ones, and deals only those under the in_library rule', async () => {
    const known = await addBook({ title: 'Salt Road', author: 'Ida Venn' });
    await addBook({ title: 'Not Held' });
    const metadata = { genres: ['Science Fiction'], language: 'French', isbn: '0-306-40615-2' };
    server.books = [
      { id: 'a', title: 'Salt Road (Unabridged)', authors: ['A Translator', 'Ida Venn'] },
      { id: 'b', title: 'Low\u0000 Tide', authors: ['Ian Perl'], hasCover: true, metadata },
      { id: 'c', title: null },
    ];
    await connect();
    await updatePreferences(admin, { rules: { in_library: true } });

    const cards = (await loadDeck(admin.id)).recommendations.sort((a, b) => b.title.localeCompare(a.title));
    const libraryCopy = { library: 'Attic', url: `${server.url}/audio/item/a`, durationMinutes: 610 };
    expect(cards).toMatchObject([
      { bookId: known.id, narrator: 'Noor Hale', libraryCopy },
      { title: 'Low Tide', tags: ['science-fiction'], language: 'fr', identifiers: { isbn13: ['9780306406157'] } },
    ]);
    expect((await coverOf(cards[1]!.bookId)).image.toString('latin1', 8, 12)).toBe('WEBP');
    expect(await syncStatus(id)).toEqual({ isSyncing: false, books: 2, syncedAt: expect.any(String), problem: null });
  });

  it('changes nothing when the library has not', async () => {
    await connect();
    const before = await getCatalogue();
    await syncAgain();
    expect(await getCatalogue()).toBe(before);
  });

  it('withdraws a book that has gone, and restores it when it is back', async () => {
    await connect();
    const gone = server.books.pop()!;
    await syncAgain();
    expect(await held()).toEqual(['Tale 0', 'Tale 1']);
    expect(await db().book.findMany({ where: { hidden: true } })).toMatchObject([{ title: 'Tale 2' }]);
    server.books.push(gone);
    await syncAgain();
    expect([await db().book.count(), await db().book.count({ where: { hidden: true } })]).toEqual([3, 0]);
  });

  it('removes nothing when it fails, finds no books, or stops part of the way', async () => {
    await connect();
    server.books = [];
    server.answerNext({ status: 401 });
    await syncAgain();
    expect(await syncStatus(id)).toMatchObject({ books: 3, problem: expect.stringMatching('did not accept the key') });
    await syncAgain();
    expect(await syncStatus(id)).toMatchObject({ books: 3, problem: expect.stringMatching('listed no books') });

    server.books = audiobooks(110).slice(3);
    server.intercept = ({ query }) =>
      query.get('page') === '1' ? { status: 503, headers: { 'retry-after': '0' } } : undefined;
    await syncAgain();
    expect(await syncStatus(id)).toMatchObject({ isSyncing: false, books: 103, problem: expect.stringMatching('503') });
    expect(await db().book.count({ where: { hidden: true } })).toBe(0);
    expect((await db().connection.findFirstOrThrow()).lastError).toMatch('503');
  });

  it('follows a new name and an address for readers', async () => {
    await connect();
    await change({ name: 'Loft', settings: { readersUrl: 'https://books.example' } });
    expect(await db().holding.findFirst({ where: { key: 'a0' } })).toMatchObject({
      library: 'Loft',
      url: 'https://books.example/audio/item/a0',
    });
  });

  it('stores no key from a feed’s address', async () => {
    const kavita = await startFakeKavita();
    onTestFinished(() => kavita.close());
    await connect('opds', { url: `${kavita.url}/api/opds/${KAVITA_KEY}` });
    expect(await held()).toEqual(['Deep Water', 'Driftwood', 'Ink, Volume 2', 'Low Tide', 'Salt Road']);
    const stored = [
      db().book.findMany(),
      db().bookRecord.findMany(),
      db().holding.findMany(),
      db().connection.findMany(),
    ];
    expect(JSON.stringify(await Promise.all(stored))).not.toContain(KAVITA_KEY);
  });
});

describe('books that were stored wrongly', () => {
  const summary = (text: string) => `<summary>${text}</summary>`;

  it('get their plain blurb and their author’s name as a cover has it', async () => {
    const library = await startFakeCalibreWeb();
    onTestFinished(() => library.close());
    library.answerNext(feed(bookEntry('urn:uuid:0', 'Tale 0', author('Venn| Ida') + summary('Notes: Lent out.'))));
    await connect('opds', { url: `${library.url}/books/opds`, ...FEED_LOGIN });
    const where = { id: (await db().book.findFirstOrThrow({ where: { author: 'Venn| Ida' } })).id };
    await syncAgain();
    expect(await db().book.findUnique({ where })).toMatchObject({
      author: 'Ida Venn',
      description: 'Salt & sorrow.\n\nIt rains.',
      hidden: false,
    });
  });

  it('get their titles, and take their readers along to a book that the catalogue had', async () => {
    const known = await addBook({ title: 'Salt Road', author: 'Ida Venn', description: null });
    const other = await addBook({ title: 'Kelp', author: 'Ida Venn' });
    const titles = { A: 'Salt Road', B: 'Low Tide', C: 'Kelp' };
    const library = await startFakeKomga(
      Object.entries(titles).map(([id, title], at) => ({
        id,
        title,
        series: 'Tides',
        number: `${at + 4}`,
        authors: ['Ida Venn'],
      })),
    );
    onTestFinished(() => library.close());
    const wrong = Object.entries({ A: 'Tides 4: Salt Road', B: 'Tides 5: Low Tide', C: 'Gulls' });
    library.answerNext(
      feed(wrong.map(([id, title]) => bookEntry(id, title, author('Ida Venn') + summary('epub - 1 MiB')))),
    );
    await connect('opds', { url: `${library.url}/komga/opds/v1.2/catalog`, ...FEED_LOGIN });
    const [, lowTide, gulls] = await db().holding.findMany({ orderBy: { key: 'asc' } });
    for (const { bookId } of await db().holding.findMany()) {
      const book = await db().book.findUniqueOrThrow({ where: { id: bookId } });
      expect(book.source).toMatch('library');
      await db().shelfEntry.create({
        data: { readerId: admin.id, bookId, title: book.title, author: book.author, status: 'read' },
      });
    }

    await syncAgain();
    expect(await held()).toEqual(['Kelp', 'Low Tide', 'Salt Road']);
    const { byId } = await getCatalogue();
    expect(byId.get(lowTide!.bookId)).toMatchObject({ title: 'Low Tide', series: { name: 'Tides', position: 5 } });
    expect(await db().book.count({ where: { description: { contains: 'MiB' }, hidden: false } })).toBe(0);
    expect(byId.get(other.id)?.libraryCopy?.url).toBe(`${library.url}/komga/book/C`);
    const shelved = (await db().shelfEntry.findMany()).map(({ bookId }) => bookId);
    expect(shelved.sort()).toEqual([known.id, lowTide!.bookId, gulls!.bookId].sort());
  });
});

it('reads a library’s authors as a cover has them', async () => {
  const names = ['Le Guin, Ursula K.', 'Tom Roe, Jr.', 'Wharton, Edith', 'Ida Venn, PhD', 'Ida Venn, Ian Perl'];
  server.books = names.map((name, at) => ({
    id: `a${at}`,
    title: `Tale ${at}`,
    authors: [name, 'Noor Hale, translator'],
  }));
  await connect();
  const books = await db().book.findMany({ orderBy: { title: 'asc' } });
  expect(books.map((book) => [book.author, ...book.coAuthors])).toEqual([
    ['Ursula K. Le Guin'],
    ['Tom Roe, Jr.'],
    ['Edith Wharton'],
    ['Ida Venn'],
    ['Ida Venn', 'Ian Perl'],
  ]);
});

describe('the schedule', () => {
  async function tick(hoursLater = 0): Promise<void> {
    await db().$executeRaw`UPDATE library_syncs SET due_at = due_at - make_interval(hours => ${hoursLater})`;
    await scheduleJob.run({}, { attempt: 1, isLastAttempt: true, signal: new AbortController().signal });
    await runSyncs();
  }

  it('syncs a library when it is due, unless it is off', async () => {
    await connect('audiobookshelf', { ...server.settings, syncHours: '6' });
    server.books = audiobooks(4);
    await tick(5);
    expect(await held()).toHaveLength(3);
    await tick(2);
    expect(await held()).toHaveLength(4);

    server.requests.length = 0;
    await change({ enabled: false });
    await tick(7);
    expect((await callRoute(syncRoute.POST, asAdmin({}))).status).toBe(404);
    expect(server.requests).toEqual([]);
  });

  it('withdraws the books that only a removed library had', async () => {
    await addBook({ title: 'Tale 0', author: 'Teller 0', source: 'manual' });
    await connect();
    await callRoute(oneConnection.DELETE, asAdmin(undefined, 'DELETE'));
    expect(await runQueued(scheduleJob)).toEqual([]);
    expect((await loadDeck(admin.id)).recommendations).toMatchObject([{ title: 'Tale 0', libraryCopy: null }]);
    expect(await db().librarySync.count()).toBe(0);
  });
});

describe('a reader’s own key', () => {
  const finish = (item: string) => server.progress.push({ libraryItemId: item, isFinished: true, finishedAt: 1.7e12 });
  const link = (token: string, apiKey = LISTENER_KEY) =>
    callRoute(ownKey.PUT, { token, method: 'PUT', params: { id }, body: { apiKey } });
  const shelves = () => db().shelfEntry.findMany({ orderBy: { title: 'asc' } });

  it('shelves finished books once each, and keeps the reader’s rating', async () => {
    await connect();
    const reader = await addReader();
    const { id: bookId, title, author } = await db().book.findFirstOrThrow({ where: { title: 'Tale 0' } });
    await db().shelfEntry.create({
      data: { readerId: reader.id, bookId, title, author, status: 'reading', rating: 4 },
    });
    ['a0', 'a1', 'a3'].forEach(finish);

    const { body } = await link(reader.token);
    expect(body.libraries).toEqual([{ id, name: 'Attic', linked: { username: 'wren', finished: 2, problem: null } }]);
    expect(await shelves()).toMatchObject([
      { readerId: reader.id, title: 'Tale 0', status: 'read', rating: 4, dateRead: new Date('2023-11-14') },
      { readerId: reader.id, title: 'Tale 1', status: 'read', rating: null },
    ]);
    expect(JSON.stringify(await db().libraryLink.findMany())).not.toContain(LISTENER_KEY);

    await db().shelfEntry.deleteMany({ where: { title: 'Tale 1' } });
    server.books = audiobooks(4);
    await syncAgain();
    expect((await shelves()).map((entry) => entry.title)).toEqual(['Tale 0', 'Tale 3']);

    await callRoute(ownKey.DELETE, { token: reader.token, method: 'DELETE', params: { id } });
    expect([await db().libraryLink.count(), await db().shelfEntry.count()]).toEqual([0, 2]);
  });

  it('shelves a half-heard book as being read, once, and does not deal it', async () => {
    await connect();
    const reader = await addReader();
    const { id: bookId, title, author } = await db().book.findFirstOrThrow({ where: { title: 'Tale 1' } });
    await db().shelfEntry.create({ data: { readerId: reader.id, bookId, title, author, status: 'dnf' } });
    server.progress = ['a0', 'a1'].map((libraryItemId) => ({ libraryItemId, progress: 0.5, startedAt: 1.6e12 }));
    await link(reader.token);
    const begun = { title: 'Tale 0', dateStarted: new Date('2020-09-13') };
    expect(await shelves()).toMatchObject([{ ...begun, status: 'reading' }, { status: 'dnf' }]);
    expect((await loadDeck(reader.id)).recommendations).toMatchObject([{ title: 'Tale 2' }]);

    await db().shelfEntry.updateMany({ data: { status: 'want' } });
    await syncAgain();
    expect(await shelves()).toMatchObject([{ status: 'want' }, { status: 'want' }]);
    finish('a0');
    await syncAgain();
    expect((await shelves())[0]).toMatchObject({ ...begun, status: 'read', dateRead: new Date('2023-11-14') });
  });

  it('refuses a wrong key, and tells only its reader of one that expires', async () => {
    await connect();
    expect(await link(admin.token, 'wrong')).toMatchObject({ status: 400, body: { code: 'bad_key' } });
    expect(await db().libraryLink.count()).toBe(0);

    await link(admin.token);
    server.intercept = ({ path }) => (path.endsWith('/me') ? { status: 401 } : undefined);
    await syncAgain();
    expect(await listLinks(admin.id)).toMatchObject([
      { linked: { problem: expect.stringMatching('no longer works') } },
    ]);
    expect(await db().connection.findFirst()).toMatchObject({ lastError: null });
  });

  it('is not sent to a new address', async () => {
    await connect();
    await link(admin.token);
    const moved = await startFakeAudiobookshelf(audiobooks(3));
    onTestFinished(() => moved.close());
    await change({ settings: moved.settings });
    expect(new Set(moved.requests.map(({ headers }) => headers.authorization))).toEqual(
      new Set([`Bearer ${LIBRARY_KEY}`]),
    );
    expect(await listLinks(admin.id)).toMatchObject([{ linked: { problem: expect.stringMatching('Enter it again') } }]);
  });
});
