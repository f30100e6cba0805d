import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { DELETE as undoRoute } from '@/app/api/imports/[id]/route';
import { POST as importRoute } from '@/app/api/imports/route';
import { importSchema } from '@/contracts/imports';
import { shelfQuerySchema } from '@/contracts/shelves';
import { readHistory } from '@/formats/history/read-history';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { changeEntry, shelveBook } from '@/server/core/shelves/change';
import { linkUnmatchedEntries } from '@/server/core/shelves/link-unmatched';
import { listShelf } from '@/server/core/shelves/list';
import { loadDeck } from '@/server/features/deck/load-deck';
import { db, transaction } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';
import { repeated } from '@test/hostile-inputs';
import { importHistory, undoImport } from './import-history';
import { commitImport, stageImport } from './journal';
import { planImport } from './plan';
import { recommendFromFile } from './recommend';

const csv = (...rows: string[]) =>
  Buffer.from(['Title,Author,ISBN13,My Rating,Date Read,Exclusive Shelf', ...rows].join('\n'));
const manyRows = (count: number) =>
  Array.from({ length: count }, (_row, at) => `Book ${at},Ian Perl,,0,,${at % 2 ? 'read' : 'to-read'}`);

let reader: Awaited<ReturnType<typeof addReader>>;
beforeEach(async () => void (reader = await addReader()));

const bring = (...rows: string[]) => importHistory(reader.id, csv(...rows));
const shelf = async () => (await listShelf(reader.id, shelfQuerySchema.parse({ limit: 1000, sort: 'title' }))).entries;

describe('faults that other products have had', () => {
  it('keeps the totals of 800 rows with no Average Rating column', async () => {
    const { status, body } = await callRoute(importRoute, { token: reader.token, body: csv(...manyRows(800)) });
    expect(status).toBe(200);
    expect(importSchema.parse(body)).toMatchObject({
      format: 'goodreads',
      rows: 800,
      imported: 800,
      unmatched: 800,
      skipped: [],
    });
    expect(body.entries).toHaveLength(800);
    expect(await db().shelfEntry.count({ where: { status: 'read' } })).toBe(400);
    expect(await db().shelfEntry.count({ where: { status: 'want' } })).toBe(400);
  });

  it('does not deal a book that was read in translation', async () => {
    const author = 'Ian Perl';
    await addBook({ title: 'Low Tide', author, year: 1967 });
    await addBook({ title: 'High Water', author, year: 1985 });
    await addBook({ title: 'The First Wave', author, year: 1967, seriesName: 'Waves', seriesPosition: 1 });
    const file = Buffer.from(
      `Title,Author,My Rating,Original Publication Year,Exclusive Shelf\nMarea baja,${author},5,1967,read`,
    );
    const titles = ({ recommendations }: { recommendations: { title: string }[] }) =>
      recommendations.map(({ title }) => title).sort();
    expect(titles(await recommendFromFile(file, 10))).toEqual(['High Water', 'The First Wave']);
    await importHistory(reader.id, file);
    expect(titles(await loadDeck(reader.id))).toEqual(['High Water', 'The First Wave']);
  });

  it('does not stamp an undated book with today', async () => {
    await bring('Low Tide,Ian Perl,,4,,read');
    expect(await shelf()).toMatchObject([{ status: 'read', rating: 4, dateRead: null, addedAt: null }]);
  });

  it('matches by title and author with an empty ISBN, or one that the catalogue lacks', async () => {
    const books = [
      await addBook({ title: 'Low Tide', author: 'Ian Perl' }),
      await addBook({ title: 'Winter Ledger', author: 'Ana Reyes' }),
    ];
    await bring('Winter Ledger,Ana Reyes,"=""""",5,,read', 'Low Tide,Ian Perl,9780123456786,3,,read');
    expect((await shelf()).map(({ bookId }) => bookId)).toEqual(books.map(({ id }) => id));
  });

  it('leaves one entry with the new rating after three imports', async () => {
    await bring('Low Tide,Ian Perl,,4,,read');
    expect(await bring('Low Tide,Ian Perl,,4,,read')).toMatchObject({ id: null, added: 0, updated: 0, imported: 1 });
    expect(await bring('Low Tide,Ian Perl,,2,,read')).toMatchObject({ added: 0, updated: 1 });
    expect(await shelf()).toMatchObject([{ rating: 2 }]);
  });
});

describe('importing again', () => {
  it('keeps what the reader changed here, until the file changes too', async () => {
    await bring('Low Tide,Ian Perl,,0,,to-read');
    await changeEntry(reader.id, (await shelf())[0]!.id, { status: 'read', rating: 5 });
    await bring('Low Tide,Ian Perl,,0,,to-read');
    expect(await shelf()).toMatchObject([{ status: 'read', rating: 5 }]);
    await bring('Low Tide,Ian Perl,,2,,dnf');
    expect(await shelf()).toMatchObject([{ status: 'dnf', rating: 2 }]);
  });

  it('keeps a fixed match, and a refused one', async () => {
    const [right] = [
      await addBook(),
      await addBook({ title: 'Low Tide', author: 'Ian Perl' }),
      await addBook({ title: 'Salt', author: 'Mira Voss' }),
    ];
    const rows = ['Low Tide,Ian Perl,,4,,read', 'Salt,Mira Voss,,4,,read'];
    await bring(...rows);
    const [tide, salt] = await shelf();
    await changeEntry(reader.id, tide!.id, { bookId: right.id });
    await changeEntry(reader.id, salt!.id, { bookId: null });
    await addBook();
    await bring(...rows);
    expect(await shelf()).toMatchObject([{ bookId: right.id }, { bookId: null }]);
  });

  it("knows an unmatched book by another service's title, and a loan does not unread it", async () => {
    await bring('Low Tide: A Year on the Flats,Ian Perl,,4,,read');
    await importHistory(reader.id, Buffer.from('title,author,timestamp,activity\nLow Tide,Ian Perl,,Borrowed'));
    expect(await shelf()).toMatchObject([{ status: 'read', rating: 4, customShelves: ['borrowed'] }]);
  });

  it('moves books of unstated status when the reader says that they were read', async () => {
    const loans = Buffer.from(
      'title,author,timestamp,activity\nLow Tide,Ian Perl,,Placed on hold\nLow Tide,Ian Perl,,Borrowed',
    );
    expect(await importHistory(reader.id, loans)).toMatchObject({
      rows: 2,
      merged: 1,
      unstated: { count: 1, shelvedAs: 'want' },
    });
    await importHistory(reader.id, loans, { unstated: 'read' });
    expect(await shelf()).toMatchObject([{ status: 'read' }]);
  });

  it('never duplicates when the same file arrives twice at once', async () => {
    await Promise.all([bring(...manyRows(30)), bring(...manyRows(30))]);
    expect(await shelf()).toHaveLength(30);
  });
});

it('merges two editions of a book, and says so', async () => {
  await addBook({ title: 'Low Tide', author: 'Ian Perl' });
  const done = await bring(
    'Low Tide,Ian Perl,,0,,to-read',
    'Low Tide (Tern Classics),Ian Perl,,4,2024/03/09,read',
    ',Ian Perl,,0,,read',
  );
  expect(done).toMatchObject({
    rows: 3,
    imported: 1,
    merged: 1,
    unreadable: 1,
    skipped: [{ row: 4 }, { row: 3, why: expect.stringContaining('row 2') }],
  });
  expect(await shelf()).toMatchObject([{ status: 'read', rating: 4, dateRead: '2024-03-09' }]);
});

it('stores nothing for a dry run or a recommendation', async () => {
  const [read, unread] = [await addBook({ title: 'Low Tide', author: 'Ian Perl' }), await addBook()];
  const body = csv('Low Tide,Ian Perl,,5,,read');
  const dry = await callRoute(importRoute, { token: reader.token, body, query: { dryRun: '1' } });
  expect(dry.body).toMatchObject({ id: null, entries: [{ bookId: read.id }] });
  expect((await recommendFromFile(body, 5)).recommendations).toMatchObject([
    { bookId: unread.id, reason: expect.any(String) },
  ]);
  expect([await db().shelfEntry.count(), await db().import.count(), await db().recommendation.count()]).toEqual([
    0, 0, 0,
  ]);
});

it('reads a file sent as a form, and streams progress when asked', async () => {
  const form = new FormData();
  form.set('file', new Blob([readFileSync('test/fixtures/history/storygraph.csv')]));
  const sent = new Response(form);
  const headers = { 'content-type': sent.headers.get('content-type')!, accept: 'application/x-ndjson' };
  const { response } = await callRoute(importRoute, {
    token: reader.token,
    body: new Uint8Array(await sent.arrayBuffer()),
    headers,
  });
  const lines = (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines[0]).toEqual({ progress: { step: 'reading', done: 0 } });
  expect(lines.at(-1).result).toMatchObject({ format: 'storygraph', rows: 3, imported: 3 });
});

describe('an import cut short', () => {
  async function stage(...rows: string[]) {
    const { entries } = await planImport(await readHistory(csv(...rows)), [], await catalogueMatcher());
    return stageImport(
      { readerId: reader.id, size: entries.length },
      entries,
      { swipes: [], requests: [] },
      () => undefined,
    );
  }

  it('is nothing before its commit, and whole after it', async () => {
    const id = await stage(...manyRows(600));
    expect(await shelf()).toHaveLength(0);
    await transaction(() => commitImport(reader.id, id, undefined));
    expect(await shelf()).toHaveLength(600);
  });

  it('still finishes when a book was shelved or deleted meanwhile', async () => {
    const [shelved, deleted] = [
      await addBook({ title: 'A', author: 'Ian Perl' }),
      await addBook({ title: 'B', author: 'Ian Perl' }),
    ];
    const id = await stage('A,Ian Perl,,0,,to-read', 'B,Ian Perl,,0,,to-read');
    await shelveBook(reader.id, { bookId: shelved.id, status: 'read' });
    await db().book.delete({ where: { id: deleted.id } });
    await transaction(() => commitImport(reader.id, id, undefined));
    expect(await shelf()).toMatchObject([
      { bookId: shelved.id, status: 'read' },
      { title: 'B', bookId: null },
    ]);
  });

  it('is refused when another import overtook it', async () => {
    const id = await stage(...manyRows(2));
    await bring(...manyRows(2));
    await expect(transaction(() => commitImport(reader.id, id, undefined))).rejects.toMatchObject({ status: 409 });
  });
});

describe('undo', () => {
  it('gives back exactly the shelves of before, import by import', async () => {
    await addBook({ title: 'Salt', author: 'Ian Perl' });
    const row = fc
      .tuple(
        fc.constantFrom('Salt', 'Salt: A Novel', 'Tide', 'Tide: A Year', 'Ledger'),
        fc.nat(5),
        fc.constantFrom('', '2024/03/09'),
        fc.constantFrom('read', 'to-read', 'dnf', ''),
      )
      .map(([title, rating, date, status]) => `${title},Ian Perl,,${rating},${date},${status}`);
    const rows = () => db().shelfEntry.findMany({ orderBy: { id: 'asc' } });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(row, { minLength: 1, maxLength: 5 }), { minLength: 2, maxLength: 3 }),
        async (files) => {
          const steps = [];
          for (const file of files) {
            steps.unshift({ before: await rows(), id: (await bring(...file)).id });
            expect((await bring(...file)).id).toBeNull();
          }
          for (const { before, id } of steps) {
            if (id) await undoImport(reader.id, id);
            expect(await rows()).toEqual(before);
          }
        },
      ),
      { seed: 5, numRuns: 12 },
    );
  });

  it('leaves a book that the reader changed since, and can be repeated', async () => {
    const { id } = await bring(...manyRows(3));
    await changeEntry(reader.id, (await shelf())[0]!.id, { rating: 5 });
    expect(await undoImport(reader.id, id!)).toEqual({ removed: 2, restored: 0, kept: 1 });
    expect(await undoImport(reader.id, id!)).toEqual({ removed: 2, restored: 0, kept: 1 });
  });

  it("refuses an earlier import, and another reader's", async () => {
    const params = { id: (await bring(...manyRows(1))).id! };
    await bring(...manyRows(2));
    expect((await callRoute(undoRoute, { method: 'DELETE', params, token: reader.token })).status).toBe(409);
    expect((await callRoute(undoRoute, { method: 'DELETE', params, token: (await addReader()).token })).status).toBe(
      404,
    );
  });
});

describe('an unmatched entry', () => {
  it('links itself when its book is typed into the database', async () => {
    await bring('Low Tide: A Year on the Flats,Ian Perl,,4,,read');
    await db().$executeRaw`INSERT INTO books (title, author) VALUES ('Low Tide', 'Ian Perl')`;
    expect(await shelf()).toMatchObject([{ book: { title: 'Low Tide' } }]);
  });

  it('is linked without a visit to the shelves, and merged when that makes two of one book', async () => {
    await bring('Low Tide,Ian Perl,,0,,to-read', 'Low Tide (Tern Classics),Ian Perl,,4,,read');
    await linkUnmatchedEntries();
    const book = await addBook({ title: 'Low Tide', author: 'Ian Perl' });
    await linkUnmatchedEntries();
    expect(await db().shelfEntry.findMany()).toMatchObject([{ bookId: book.id, status: 'read', rating: 4 }]);
  });
});

describe('a later file', () => {
  const file = (...lines: string[]) => Buffer.from(lines.join('\n'));
  const libby = (activity: string) => file('title,author,timestamp,activity', `Low Tide,Ian Perl,,${activity}`);
  const sheet = (status: string) => file('Title,Author,Status', `Low Tide,Ian Perl,${status}`);
  const list = file('Low Tide by Ian Perl');

  it.each([
    ['a loan', libby('Borrowed'), libby('Borrowed'), {}],
    ['a hold', libby('Borrowed'), libby('Placed on hold'), {}],
    ['a sheet with no status', sheet('read'), sheet(''), {}],
    ['a sheet of wanted books', sheet('read'), sheet('to-read'), {}],
    ['a list of wanted books', list, list, { unstated: 'want' }],
  ] as const)('does not unread a book with %s', async (_name, first, second, options) => {
    await importHistory(reader.id, first, { unstated: 'read' });
    await importHistory(reader.id, second, options);
    expect(await shelf()).toMatchObject([{ status: 'read' }]);
  });

  it('moves a book of unstated status only when the reader chooses its shelf', async () => {
    await importHistory(reader.id, list, { unstated: 'want' });
    await importHistory(reader.id, list);
    expect(await shelf()).toMatchObject([{ status: 'want' }]);
    await importHistory(reader.id, list, { unstated: 'read' });
    expect(await shelf()).toMatchObject([{ status: 'read' }]);
  });
});

it('cuts a long author, series or shelf between characters', async () => {
  const [author, series, tag] = [999, 299, 199].map((length) => 'a'.repeat(length));
  await importHistory(reader.id, Buffer.from(`Title,Author,Series,Tags\nLow Tide,${author}📚,${series}📚,${tag}📚`));
  expect(await shelf()).toMatchObject([{ author, series: { name: series }, customShelves: [tag] }]);
});

it('links a book that arrives later under the second name of its row', async () => {
  await importHistory(reader.id, Buffer.from('Title,Author\nLow Tide,"Noor Hale, Ian Perl"'));
  const book = await addBook({ title: 'Low Tide', author: 'Ian Perl' });
  expect(await shelf()).toMatchObject([{ bookId: book.id }]);
});

it('refuses files that are each within the limits on text, once the shelves would not be', async () => {
  const { id } = await addReader();
  const file = (author: string) =>
    Buffer.from(`Title,Author\n${repeated(70, (at) => `${at} ${'\ufdfa'.repeat(490)},${author}\n`)}`);
  expect(await importHistory(id, file('Ann Lee'))).toMatchObject({ added: 70 });
  await expect(importHistory(id, file('Ian Perl'))).rejects.toMatchObject({ status: 413, code: 'shelves_full' });
  expect(await importHistory(id, file('Ann Lee'))).toMatchObject({ added: 0, imported: 70 });
});

it('lists long reviews whole and in order, though they are read in several statements', async () => {
  const { id } = await addReader();
  const review = 'x'.repeat(50_000);
  await importHistory(id, Buffer.from(`Title,Author,Review\n${repeated(30, (at) => `${100 + at},A,${review}\n`)}`));
  const { entries } = await listShelf(id, shelfQuerySchema.parse({ sort: 'title' }));
  expect(entries.map((entry) => [entry.title, entry.review === review])).toEqual(
    Array.from({ length: 30 }, (_entry, at) => [String(101 + at), true]),
  );
});
