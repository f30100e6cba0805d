import { beforeEach, expect, it, vi } from 'vitest';
import * as settingsRoute from '@/app/api/admin/requests/settings/route';
import * as oneRequest from '@/app/api/requests/[id]/route';
import * as requests from '@/app/api/requests/route';
import type { RequestStatus } from '@/contracts/requests';
import { requestBook } from '@/server/core/shelves/change';
import { loadDeck } from '@/server/features/deck/load-deck';
import { updatePreferences } from '@/server/features/deck/preferences';
import { swipeCard } from '@/server/features/deck/swipe';
import { undoSwipe } from '@/server/features/deck/undo';
import { changeReader, removeReader, setReaderPassword } from '@/server/features/readers/manage';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addBook, addBooks, addReader } from '@test/database/rows';
import { updateAvailability } from './availability';
import { decideRequests } from './decide';
import { linkTemplates } from './links';
import { markNewsSeen, requestNews } from './news';
import { cancelRequest, listOwnRequests, waysToGet } from './own-requests';
import { readQueue } from './queue';
import { requestQuota, weeklyQuota } from './quota';

let admin: Awaited<ReturnType<typeof addReader>>;
let ana: typeof admin;
let bookId: string;

const decide = (status: RequestStatus, ids: string[], note?: string) =>
  decideRequests({ ids, status, note }, admin.id).then(({ changed }) => changed);

beforeEach(async () => {
  admin = await addReader({ name: 'Admin', isAdmin: true });
  ana = await addReader({ name: 'Ana' });
  bookId = (await addBook({ title: 'Salt & Road?', author: 'Ida Venn' })).id;
});

it('lists a reader’s own requests, and everyone’s for the admin and the admin token', async () => {
  vi.stubEnv('BOOKDATE_ADMIN_TOKEN', 'automation');
  const { body: mine } = await callRoute(requests.POST, { token: ana.token, body: { bookId } });
  await requestBook(admin.id, bookId);
  const count = async (token: string, query = {}) =>
    (await callRoute(requests.GET, { token, query })).body.requests.length;
  expect([await count(ana.token), await count(admin.token), await count('automation')]).toEqual([1, 2, 2]);
  expect(await count(admin.token, { mine: '1' })).toBe(1);
  expect((await callRoute(oneRequest.DELETE, { token: admin.token, params: { id: mine.id } })).status).toBe(404);
  expect((await callRoute(requests.POST, { token: ana.token, body: { bookId: 'none' } })).status).toBe(404);
  vi.unstubAllEnvs();
});

it('pages requests, missing none that share a time or follow a cancelled one', async () => {
  const data = (await addBooks(5)).map(({ id }, at) => ({
    readerId: ana.id,
    bookId: id,
    createdAt: new Date(at >> 1),
  }));
  await db().request.createMany({ data });
  const page = async (query = {}) => (await callRoute(requests.GET, { token: ana.token, query })).body;
  const all = await page();
  expect(all).toMatchObject({ requests: { length: 5 }, total: 5, nextCursor: null });

  const first = await page({ limit: '2' });
  await cancelRequest(ana.id, first.requests[1].id);
  const second = await page({ limit: '3', cursor: first.nextCursor });
  expect([first.total, second.total, second.nextCursor]).toEqual([5, 4, null]);
  expect([...first.requests, ...second.requests]).toEqual(all.requests);
  expect((await page({ cursor: 'next' })).error).toContain('nextCursor');
});

it('shelves a requested book once, leaves a read one read, and keeps it there after a cancel', async () => {
  const [first, second] = await Promise.all([requestBook(ana.id, bookId), requestBook(ana.id, bookId)]);
  expect(second.id).toBe(first.id);
  expect(await cancelRequest(ana.id, first.id)).toBeNull();
  expect(await db().shelfEntry.findMany()).toMatchObject([{ bookId, status: 'want' }]);
  await db().shelfEntry.updateMany({ data: { status: 'read' } });
  await requestBook(ana.id, bookId);
  expect(await db().shelfEntry.findMany()).toMatchObject([{ status: 'read' }]);
});

it('makes one row of several readers, most wanted first, and pages the rest', async () => {
  const others = await addBooks(50);
  await db().request.createMany({ data: others.map(({ id }) => ({ readerId: ana.id, bookId: id })) });
  await requestBook(ana.id, bookId);
  await requestBook((await addReader({ name: 'Ben' })).id, bookId);
  const { rows, counts, pages } = await readQueue({ status: 'pending', page: 1 });
  expect(rows[0]!.requests.map(({ reader }) => reader.name)).toEqual(['Ana', 'Ben']);
  expect([rows.length, counts.pending, pages]).toEqual([50, 51, 2]);

  const ids = rows.flatMap((row) => row.requests.map(({ id }) => id));
  expect(await decide('approved', [...ids, 'cancelled meanwhile'])).toBe(51);
  expect(await decide('approved', ids)).toBe(0);
  expect(await readQueue({ status: 'pending', page: 2 })).toMatchObject({
    page: 1,
    counts: { pending: 1, approved: 50 },
  });
});

it('tells the reader of a change until they have seen that one', async () => {
  const { id } = await requestBook(ana.id, bookId);
  expect(await requestNews(admin)).toEqual({ unseen: 0, latest: null, waiting: 1 });
  expect(await requestNews(ana)).toEqual({ unseen: 0, latest: null, waiting: 0 });

  await decide('declined', [id, (await requestBook(admin.id, bookId)).id], 'Out of print');
  const { latest } = await requestNews(ana);
  expect(latest?.message).toBe('“Salt & Road?” was declined.');
  expect((await waysToGet(ana.id, bookId)).request).toMatchObject({ status: 'declined', note: 'Out of print' });
  expect((await requestNews(admin)).unseen).toBe(0);

  await markNewsSeen(ana.id, new Date(Date.parse(latest!.at) - 1).toISOString());
  expect((await requestNews(ana)).unseen).toBe(1);
  await markNewsSeen(ana.id, latest!.at);
  expect((await requestNews(ana)).unseen).toBe(0);
});

it('approves at once for an admin, a trusted reader and a reader alone', async () => {
  const [first, second] = await addBooks(2);
  expect(await requestBook(admin.id, bookId)).toMatchObject({ status: 'approved', isSolo: false });
  await changeReader(ana.id, { autoApprove: true });
  expect((await requestBook(ana.id, bookId)).status).toBe('approved');
  await changeReader(admin.id, { autoApprove: false });
  expect((await requestBook(admin.id, first!.id)).status).toBe('pending');
  await removeReader(ana.id);
  expect(await requestBook(admin.id, second!.id)).toMatchObject({ status: 'approved', isSolo: true });
  expect((await listOwnRequests(admin.id))[0]!.links).toHaveLength(5);
});

it('makes open requests available when a library holds the book, and new ones at once', async () => {
  await requestBook(ana.id, bookId);
  await decide('declined', [(await requestBook(admin.id, bookId)).id]);
  await db().holding.create({ data: { bookId, library: 'Home' } });
  await updateAvailability();
  expect((await requestNews(ana)).latest?.message).toMatch('is ready for you');
  expect((await waysToGet(admin.id, bookId)).request?.status).toBe('declined');
  expect((await requestBook((await addReader()).id, bookId)).status).toBe('available');
});

it('refuses a swipe past the quota whole, and gives the request back on undo', async () => {
  await addBooks(5);
  await weeklyQuota.set(1);
  const [first, second] = (await loadDeck(ana.id)).recommendations;
  expect((await swipeCard(ana.id, { recommendationId: first!.id, action: 'right' })).requestsLeft).toBe(0);
  await expect(swipeCard(ana.id, { recommendationId: second!.id, action: 'right' })).rejects.toMatchObject({
    code: 'quota_reached',
  });
  expect([await db().request.count(), await db().swipe.count(), await db().shelfEntry.count()]).toEqual([1, 1, 1]);
  expect(await undoSwipe(ana.id, {})).toMatchObject({ requestsLeft: 1, notice: null });
});

it('holds the quota against a race, and counts what was met but not what was declined or is old', async () => {
  await weeklyQuota.set(3);
  await Promise.allSettled((await addBooks(6)).map(({ id }) => requestBook(ana.id, id)));
  const [met, declined, old, ...surplus] = await db().request.findMany();
  expect(surplus).toEqual([]);

  await decide('available', [met!.id]);
  await cancelRequest(ana.id, met!.id);
  expect(await requestQuota(ana.id)).toEqual({ limit: 3, left: 0 });
  await decide('declined', [declined!.id]);
  await db().request.update({ where: { id: old!.id }, data: { createdAt: new Date(Date.now() - 8 * 86_400_000) } });
  expect(await requestQuota(ana.id)).toEqual({ limit: 3, left: 2 });
  await weeklyQuota.set(null);
  expect(await requestQuota(ana.id)).toBeNull();
});

it('fills in the admin’s links, and takes only web addresses', async () => {
  const save = (url: string) =>
    callRoute(settingsRoute.PATCH, { token: admin.token, body: { links: [{ label: 'Town', url }] } });
  await save('https://library.test/find?q={title}&i={isbn}');
  for (const url of ['javascript:alert(1)', 'https://{title}/', 'https://library.test/{name}', 'library.test']) {
    expect((await save(url)).status).toBe(400);
  }
  expect((await waysToGet(ana.id, bookId)).links).toEqual([
    { label: 'Town', url: 'https://library.test/find?q=Salt%20%26%20Road%3F&i=Salt%20%26%20Road%3F%20Ida%20Venn' },
  ]);
});

it('searches for a translation only if the reader’s languages leave out the book’s own', async () => {
  const { id } = await addBook({ title: 'Tide', language: 'en', otherTitles: ['de: Flut', 'es: Marea'] });
  await linkTemplates.set([{ label: 'Town', url: 'https://library.test/{title}' }]);
  const searches = [];
  for (const languages of [['es'], ['es', 'en'], ['fr']]) {
    await updatePreferences(ana, { rules: { languages } });
    const { links, otherTitle } = await waysToGet(ana.id, id);
    searches.push([links[0]!.url, otherTitle?.title]);
  }
  expect(searches).toEqual([
    ['https://library.test/Marea', 'Marea'],
    ['https://library.test/Tide', undefined],
    ['https://library.test/Tide', undefined],
  ]);

  await removeReader(ana.id);
  await updatePreferences(admin, { rules: { languages: ['de'] } });
  await requestBook(admin.id, id);
  expect(await listOwnRequests(admin.id)).toMatchObject([{ links: [{ url: 'https://library.test/Flut' }] }]);
});

it('always keeps an admin who can sign in', async () => {
  await expect(changeReader(admin.id, { isAdmin: false })).rejects.toMatchObject({ code: 'last_admin' });
  await expect(removeReader(admin.id)).rejects.toMatchObject({ code: 'last_admin' });
  await expect(changeReader(ana.id, { isAdmin: true })).rejects.toMatchObject({ code: 'no_password' });
  await setReaderPassword(ana.id, 'a long password');
  await changeReader(ana.id, { isAdmin: true });
  await Promise.allSettled([admin, ana].map(({ id }) => changeReader(id, { isAdmin: false })));
  expect(await db().reader.count({ where: { isAdmin: true } })).toBe(1);
});
