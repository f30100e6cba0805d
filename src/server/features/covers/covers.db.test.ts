import { randomInt } from 'node:crypto';
import sharp from 'sharp';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GET } from '@/app/api/covers/[bookId]/route';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { coverReference } from '@/server/features/libraries/covers';
import { addConnection } from '@/server/platform/connections/manage';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addReader } from '@test/database/rows';
import { coverImage, startFakeOpenLibrary } from '@test/fake-openlibrary';
import type { FakeServer } from '@test/fake-server';
import { newReader } from '@test/own-books/reader';

let library: FakeServer;
let bookId: string;
let token: string;
beforeEach(async () => {
  // A cover of its own for each test, since the cache on disk outlives one.
  const coverId = randomInt(1, 1e12);
  library = await startFakeOpenLibrary([{ id: 1, title: 'Salt Road', author: 'Ida Venn', coverId }]);
  vi.stubEnv('BOOKDATE_OPENLIBRARY_URL', library.url);
  await changeLookups({ openLibrary: true });
  ({ token } = await addReader());
  bookId = (await addBook({ coverUrl: `openlibrary:${coverId}` })).id;
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await library.close();
});

const get = (id = bookId, headers = {}) => callRoute(GET, { token, params: { bookId: id }, headers });
/** On a busy machine the first answer may come before the cover does. */
const served = () => vi.waitUntil(() => get().then(({ response }) => response.ok && response), 30_000);

it('fetches once, resizes, and then serves from disk', async () => {
  const [response] = await Promise.all([served(), served()]);
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({
    format: 'webp',
    width: 600,
    height: 900,
  });
  expect((await get(bookId, { 'if-none-match': response.headers.get('etag') })).status).toBe(304);
  expect(library.requests.map(({ path }) => path.split('/')[1])).toEqual(['b', 'archive']);
});

it('serves the cover of an own book to its reader, and to the admin once it is requested', async () => {
  const [ana, admin] = [await newReader(), await newReader({ isAdmin: true })];
  const { coverUrl } = await db().book.findUniqueOrThrow({ where: { id: bookId } });
  const id = await ana.add('Neap', 'Una Bell', 'want', { coverUrl: coverUrl! });
  const statusFor = async ({ ask }: typeof ana) =>
    (await ask('GET /api/covers/[bookId]', { params: { bookId: id } })).status;
  await served();
  expect((await ana.wantDeck()).recommendations[0]!.coverUrl).toBe(`/api/covers/${id}`);
  expect([await statusFor(ana), await statusFor(admin)]).toEqual([200, 404]);

  await ana.get('POST /api/requests', { body: { bookId: id } });
  expect([await statusFor(admin), (await get(id)).status]).toEqual([200, 404]);
});

it('shows and fetches a cover only while its connection is on', async () => {
  expect((await getCatalogue()).byId.get(bookId)?.coverUrl).toBe(`/api/covers/${bookId}`);
  await changeLookups({ openLibrary: false, webCovers: true });
  expect((await getCatalogue()).byId.get(bookId)?.coverUrl).toBeNull();
  expect((await get()).status).toBe(404);
  expect(library.requests).toEqual([]);
});

it('refuses a web cover at a private address', async () => {
  await changeLookups({ webCovers: true });
  const { id } = await addBook({ coverUrl: `${library.url}/archive/cover.jpg` });
  expect((await get(id)).status).toBe(404);
  expect(library.requests).toEqual([]);
});

it.each<[string, () => Promise<string | Buffer> | string | Buffer]>([
  ['a page', () => '<html>Sorry</html>'],
  ['an SVG', () => '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300"/>'],
  ['a placeholder pixel', () => coverImage(1, 1)],
  ['half an image', async () => (await coverImage()).subarray(0, 900)],
  ['a huge file', async () => Buffer.concat([await coverImage(), Buffer.alloc(8_000_000)])],
])('serves nothing for %s, and does not ask again', async (_, body) => {
  library.answerNext({ body: await body(), headers: { 'content-type': 'image/jpeg' } });
  expect([(await get()).status, (await get()).status]).toEqual([404, 404]);
  expect(library.requests).toHaveLength(1);
});

it('leaves a failing site alone for a while', async () => {
  library.answerNext({ status: 429 });
  await get();
  await get((await addBook({ coverUrl: 'openlibrary:7' })).id);
  expect(library.requests).toHaveLength(1);
});

it('rests a library whose login fails, rather than trying it for each cover', async () => {
  const settings = { url: `${library.url}/opds`, username: 'ana', password: 'out of date' };
  const { id } = await addConnection({ kind: 'opds', settings });
  library.answerNext({ status: 403 });
  for (const cover of ['a', 'b', 'c']) {
    const book = await addBook({ coverUrl: coverReference(id, `${library.url}/${cover}`) });
    expect((await get(book.id)).status).toBe(404);
  }
  expect(library.requests.map(({ path }) => path)).toEqual(['/opds']);
});
