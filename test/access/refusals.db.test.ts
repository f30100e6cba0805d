import { expect, it } from 'vitest';
import { weeklyQuota } from '@/server/core/requests/quota';
import { callRoute } from '../call-route';
import { addBook, addBooks, addReader } from '../database/rows';
import { newReader } from '../own-books/reader';
import { call, HANDLERS } from './world';

const LINKS = [{ label: 'Shop', url: 'ftp://shop.example' }];
const BAD_LINK = 'give an address that starts with http:// or https://.';

it('names a field to a person in words, and to a program as it was sent', async () => {
  const signUp = await call('POST /api/auth/sign-up', { body: { name: 'Ida', password: 'a long password' } });
  const cookie = signUp.response.headers.getSetCookie().map((line) => line.split(';')[0]);
  const headers = { cookie: cookie.join('; '), origin: 'http://localhost:3000' };
  const request = { method: 'PATCH', body: { links: LINKS } };
  const handler = HANDLERS.get('PATCH /api/admin/requests/settings')!;
  expect((await callRoute(handler, { ...request, headers })).body.error).toBe(
    `Check the address of link 1: ${BAD_LINK}`,
  );
  const { token } = await addReader({ isAdmin: true });
  expect((await callRoute(handler, { ...request, token })).body.error).toBe(
    `Check url in item 1 of links: ${BAD_LINK}`,
  );
});

it.each([
  ['POST /api/imports', '50 MB'],
  ['POST /api/admin/catalogue/lists', '50 MB'],
  ['POST /api/admin/restore', '1 GB'],
  ['POST /api/shelves', '256 kB'],
])('%s gives its limit as %s', async (route, limit) => {
  const { token } = await addReader({ isAdmin: true });
  const { body } = await callRoute(HANDLERS.get(route)!, { token, body: 'x', headers: { 'content-length': '2e9' } });
  expect(body.error).toBe(`That is too large. The limit is ${limit}.`);
});

it('says that requests are paused, when the quota is 0', async () => {
  await addBooks(3);
  const [ana, { id }] = [await newReader(), await addBook()];
  await weeklyQuota.set(0);
  expect((await ana.deck()).recommendations[0]!.ruleHits).toMatchObject([{ message: 'Paused by the admin' }]);
  expect(await ana.get('GET /api/requests/books/[id]', { params: { id } })).toMatchObject({ isPaused: true });
});
