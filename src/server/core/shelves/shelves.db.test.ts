import { beforeEach, expect, it } from 'vitest';
import { DELETE, PATCH } from '@/app/api/shelves/[id]/route';
import { GET, POST } from '@/app/api/shelves/route';
import { shelfPageSchema } from '@/contracts/shelves';
import { importHistory } from '@/server/features/imports/import-history';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';
import { countShelves } from './list';

const FILE = `Title,Author,Status,Rating,Date read,Date added,Tags
The Salt Orchard,Mira Voss,read,4,2024-03-09,2024-01-01,coast
Été d’Ana,Zoë Øster,read,2,2024-05-01,2024-01-02,
Low Tide,Ian Perl,to-read,,,2024-01-04,coast
Мастер,Михаил Булгаков,reading,,,2024-01-03,`;

let reader: Awaited<ReturnType<typeof addReader>>;
beforeEach(async () => {
  reader = await addReader();
  await importHistory(reader.id, Buffer.from(FILE));
});

const page = async (query: Record<string, string> = {}) =>
  shelfPageSchema.parse((await callRoute(GET, { token: reader.token, query })).body);
const initials = async (query: Record<string, string>) =>
  (await page(query)).entries.map(({ title }) => title[0]).join('');
const entryId = async (q: string) => (await page({ q })).entries[0]!.id;
const change = (id: string, body: object, token = reader.token) =>
  callRoute(PATCH, { method: 'PATCH', token, params: { id }, body });

it('sorts, filters and searches, whatever the accents or case', async () => {
  const expected: [Record<string, string>, string][] = [
    [{}, 'LМÉT'],
    [{ sort: 'title' }, 'ÉLTМ'],
    [{ sort: 'author' }, 'ÉLTМ'],
    [{ sort: 'rating', shelf: 'read' }, 'TÉ'],
    [{ sort: 'read', shelf: 'read' }, 'ÉT'],
    [{ only: 'liked' }, 'T'],
    [{ customShelf: 'coast' }, 'LT'],
    [{ q: "ETE d'ana oster" }, 'É'],
    [{ q: 'мастер' }, 'М'],
    [{ q: '%' }, ''],
    [{ q: '(salt[' }, 'T'],
  ];
  for (const [query, order] of expected) expect(await initials(query), JSON.stringify(query)).toBe(order);
});

it('pages with a cursor, and refuses one that it never gave', async () => {
  const first = await page({ limit: '3' });
  expect(first).toMatchObject({ total: 4, entries: { length: 3 } });
  expect(await page({ limit: '3', cursor: first.nextCursor! })).toMatchObject({
    entries: [{ title: 'The Salt Orchard' }],
    nextCursor: null,
  });
  expect((await callRoute(GET, { token: reader.token, query: { cursor: 'x' } })).status).toBe(400);
});

it("rates, moves and removes only the reader's own entries", async () => {
  const id = await entryId('tide');
  const { token } = await addReader();
  expect((await change(id, { rating: 1 }, token)).status).toBe(404);
  expect((await callRoute(DELETE, { method: 'DELETE', token, params: { id } })).status).toBe(404);
  expect((await change(id, { rating: 6 })).status).toBe(400);
  await change(id, { status: 'read', rating: 4.5, dateRead: '2025-01-31' });
  expect((await page({ q: 'tide' })).entries).toMatchObject([{ status: 'read', rating: 4.5, dateRead: '2025-01-31' }]);
  await callRoute(DELETE, { method: 'DELETE', token: reader.token, params: { id } });
  expect((await page()).total).toBe(3);
});

it('dates a start and a finish by the day that the reader sends, and stores any date that is sent', async () => {
  const id = await entryId('tide');
  const move = async (body: object) => {
    const { dateStarted, dateRead } = (await change(id, body)).body;
    return [dateStarted, dateRead];
  };
  expect(await move({ status: 'read' })).toEqual([null, null]);
  expect(await move({ status: 'reading', today: '2025-01-02' })).toEqual(['2025-01-02', null]);
  expect(await initials({ shelf: 'reading', sort: 'read' })).toBe('LМ');
  expect(await move({ status: 'reading', today: '2025-01-05' })).toEqual(['2025-01-02', null]);
  expect(await move({ status: 'read', today: '2025-01-09' })).toEqual(['2025-01-02', '2025-01-09']);
  expect(await initials({ shelf: 'read', sort: 'read' })).toBe('LÉT');
  // Taken back on the same day, and then read again a year later.
  expect(await move({ status: 'reading', today: '2025-01-09' })).toEqual(['2025-01-02', null]);
  expect(await move({ status: 'read', today: '2025-01-10' })).toEqual(['2025-01-02', '2025-01-10']);
  expect(await move({ status: 'reading', today: '2026-01-01' })).toEqual(['2026-01-01', '2025-01-10']);
  expect(await move({ status: 'want', today: '2026-01-02' })).toEqual([null, '2025-01-10']);
  expect(await move({ status: 'read', today: '2026-01-02' })).toEqual([null, '2025-01-10']);
  expect(await move({ status: 'reading', today: '2026-01-03', dateStarted: '2062-01-01' })).toEqual([
    '2062-01-01',
    '2025-01-10',
  ]);
  expect((await change(id, { today: 'Tuesday' })).body.error).toContain('today');
});

it('dates a book that is added as read, unless it was read already', async () => {
  const add = async (title: string) =>
    (
      await callRoute(POST, {
        token: reader.token,
        body: { title, author: 'Mira Voss', status: 'read', today: '2025-06-01' },
      })
    ).body.dateRead;
  expect([await add('The Salt Orchard'), await add('High Water')]).toEqual(['2024-03-09', '2025-06-01']);
});

it.each([
  ['read', {}],
  ['want', { cancelRequest: '1' }],
])('removes a requested book from %s, and its request with it', async (status, query) => {
  const { id: bookId } = await addBook();
  await db().request.create({ data: { readerId: reader.id, bookId } });
  const { id } = (await callRoute(POST, { token: reader.token, body: { bookId, status } })).body;
  const reply = await callRoute(DELETE, { method: 'DELETE', token: reader.token, params: { id }, query });
  expect(reply.body).toEqual({ success: true, notice: null });
  expect([(await page()).total, await db().request.count()]).toEqual([4, 0]);
});

it('merges two entries when a fixed match makes them one book', async () => {
  const { id: bookId } = await addBook();
  await callRoute(POST, { token: reader.token, body: { bookId, status: 'read', rating: 5 } });
  const { body } = await change(await entryId('tide'), { bookId });
  expect(body).toMatchObject({ title: 'Low Tide', bookId, status: 'read', rating: 5, customShelves: ['coast'] });
  expect((await page()).total).toBe(4);
  expect((await change(body.id, { bookId: 'none' })).status).toBe(404);
});

it('counts each shelf, and keeps a requested book on it', async () => {
  const { id: bookId } = await addBook({ title: 'Low Tide', author: 'Ian Perl' });
  await db().request.create({ data: { readerId: reader.id, bookId } });
  expect(await countShelves(reader.id)).toEqual({
    shelves: { all: 4, requested: 1, want: 1, reading: 1, read: 2, dnf: 0, passed: 0 },
    dealableWanted: 1,
    customShelves: [{ name: 'coast', count: 2 }],
  });
  expect(await initials({ shelf: 'requested' })).toBe('L');
  expect(
    (await callRoute(DELETE, { method: 'DELETE', token: reader.token, params: { id: await entryId('tide') } })).status,
  ).toBe(409);
});

it('keeps a book read, against a move from a screen that had not seen it finished', async () => {
  const id = await entryId('low tide');
  expect((await change(id, { from: 'reading', status: 'dnf' })).body.status).toBe('dnf');
  await change(id, { status: 'read', rating: 5, today: '2025-03-04' });
  for (const from of ['reading', null]) {
    const shelving = { token: reader.token, body: { bookId: `own~${id}`, from, status: 'dnf', rating: 1 } };
    expect([(await change(id, { from, status: 'dnf' })).status, (await callRoute(POST, shelving)).status]).toEqual([
      409, 409,
    ]);
  }
  expect((await change(id, { from: 'reading', status: 'read', today: '2025-03-09' })).body).toMatchObject({
    rating: 5,
    dateRead: '2025-03-04',
  });
  expect((await change(id, { from: 'read', status: 'dnf' })).body.status).toBe('dnf');
});
