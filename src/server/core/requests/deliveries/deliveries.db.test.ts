import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { RequestStatus } from '@/contracts/requests';
import { requestBook } from '@/server/core/shelves/change';
import { loadDeck } from '@/server/features/deck/load-deck';
import { swipeCard } from '@/server/features/deck/swipe';
import { undoSwipe } from '@/server/features/deck/undo';
import { removeReader } from '@/server/features/readers/manage';
import { addConnection, changeConnection } from '@/server/platform/connections/manage';
import { db } from '@/server/platform/db/client';
import { runQueued } from '@test/database/jobs';
import { addBook, addReader } from '@test/database/rows';
import { READMEABOOK_TOKEN, SIGNING_SECRET, startFakeReadMeABook, startWebhookReceiver } from '@test/fake-outgoing';
import { startFakeServer } from '@test/fake-server';
import { decideRequests } from '../decide';
import { cancelRequest } from '../own-requests';
import { requestQuota, weeklyQuota } from '../quota';
import { forwardJob, notifyJob } from './jobs';
import { readDeliveryLog, retryDelivery, retryFailedDeliveries } from './log';
import { sweepJob } from './sweep';

let admin: { id: string };
let ana: { id: string };
let bookId: string;

const decide = (status: RequestStatus, ...ids: string[]) => decideRequests({ ids, status });
const logged = async () => (await readDeliveryLog({ page: 1 })).deliveries;

async function work({ early = false } = {}): Promise<void> {
  expect([...(await runQueued(notifyJob, { early })), ...(await runQueued(forwardJob, { early }))]).toEqual([]);
}

/** As if a minute had passed, and every wait were over. */
async function later(): Promise<void> {
  await db().$executeRaw`UPDATE requests SET created_at = created_at - interval '1 minute'`;
  await work({ early: true });
}

async function swipeRight(readerId: string): Promise<void> {
  const [card] = (await loadDeck(readerId)).recommendations;
  await swipeCard(readerId, { recommendationId: card!.id, action: 'right' });
}

beforeEach(async () => {
  admin = await addReader({ isAdmin: true });
  ana = await addReader({ name: 'Ana' });
  bookId = (await addBook({ title: 'Salt Road', author: 'Ida Venn', seriesName: 'Tides', seriesPosition: 1 })).id;
});

describe('notifications', () => {
  let hook: Awaited<ReturnType<typeof startWebhookReceiver>>;
  let connectionId: string;
  const types = () => hook.events.map(({ type }) => type.replace('request.', ''));

  beforeEach(async () => {
    hook = await startWebhookReceiver();
    connectionId = (await addConnection({ kind: 'webhook', settings: { url: hook.url, secret: SIGNING_SECRET } })).id;
  });
  afterEach(() => hook.close());

  it('tells of the end of a deleted reader’s open requests, however old they are', async () => {
    const [young, old] = [await requestBook(ana.id, bookId), await requestBook(ana.id, (await addBook()).id)];
    await decide('approved', young.id, old.id);
    await later();
    await db().delivery.deleteMany({ where: { requestId: old.id } });
    await db().request.update({ where: { id: old.id }, data: { createdAt: new Date('2020-01-01') } });
    hook.events.length = 0;

    await removeReader(ana.id);
    await work();
    expect(types()).toEqual(['cancelled', 'cancelled']);
    expect(hook.events.map(({ data }) => data.requestId).sort()).toEqual([young.id, old.id].sort());
  });

  it('tells of a request that a reject withdraws, and again when the undo brings it back', async () => {
    await requestBook(ana.id, bookId);
    await later();
    const card = await db().recommendation.create({ data: { readerId: ana.id, bookId } });
    await swipeCard(ana.id, { recommendationId: card.id, action: 'left' });
    await work();
    await undoSwipe(ana.id, {});
    await work();
    expect(types()).toEqual(['created', 'cancelled', 'created']);
  });

  it('holds everything for 30 seconds, an approval too, so that a quick undo leaves no trace', async () => {
    await swipeRight(ana.id);
    await decide('approved', (await db().request.findFirstOrThrow()).id);
    const waits = await db().$queryRaw`
      SELECT extract(epoch FROM start_after - created_at)::float8 >= 30 AS held FROM pgboss.job, requests WHERE name = 'notify'`;
    expect(waits).toEqual([{ held: true }, { held: true }]);
    await expect(retryDelivery((await logged())[0]!.id)).rejects.toMatchObject({ code: 'not_failed' });

    await undoSwipe(ana.id, {});
    await later();
    expect([hook.requests, await logged()]).toEqual([[], []]);
  });

  it('says after a late undo what had gone out, and sends the cancellation after it', async () => {
    await swipeRight(ana.id);
    await later();
    expect((await undoSwipe(ana.id, {})).notice).toBe('The request is cancelled. A notification had already gone out.');
    await later();
    expect(types()).toEqual(['created', 'cancelled']);
    expect(hook.events[0]!.data).toMatchObject({ reader: { name: 'Ana' }, book: { title: 'Salt Road' } });
  });

  it('sends one event for a request approved at once, and only events that were chosen and are still true', async () => {
    const { id } = await requestBook(admin.id, bookId);
    await later();
    await changeConnection(connectionId, { settings: { events: ['request.approved', 'request.available'] } });
    for (const status of ['declined', 'approved', 'available'] as const) await decide(status, id);
    await later();
    expect(types()).toEqual(['approved', 'available']);
  });

  it('sends one approval when a request is approved, put back and approved again within the hold', async () => {
    const { id } = await requestBook(ana.id, bookId);
    for (const status of ['approved', 'pending', 'approved'] as const) await decide(status, id);
    await later();
    expect(types()).toEqual(['created', 'approved']);
  });

  it('backs off under one id, obeys Retry-After, and sends once', async () => {
    await requestBook(ana.id, bookId);
    hook.answerNext({ status: 500 }, 'drop', { status: 429, headers: { 'retry-after': '3600' } });
    for (const [least, most] of [
      [5, 10],
      [10, 20],
      [3600, 3600],
    ] as const) {
      const began = Date.now();
      await later();
      const due = Date.parse((await logged())[0]!.dueAt);
      expect(due).toBeGreaterThanOrEqual(began + least * 1000);
      expect(due).toBeLessThanOrEqual(Date.now() + most * 1000);
    }
    await retryDelivery((await logged())[0]!.id);
    await later();
    expect(await logged()).toMatchObject([{ state: 'sent', attempts: 4, detail: null }]);
    expect(types()).toEqual(['created']);
    expect(new Set(hook.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  });

  it('gives up after the last attempt, until the admin retries', async () => {
    await requestBook(ana.id, bookId);
    await db().delivery.updateMany({ data: { attempts: 19 } });
    hook.answerNext({ status: 502 });
    await later();
    expect(await logged()).toMatchObject([{ state: 'failed', detail: expect.stringContaining('502'), canRetry: true }]);
    expect(await retryFailedDeliveries()).toBe(1);
    await later();
    expect(types()).toEqual(['created']);
  });

  it('turns off a webhook that is gone, and then queues nothing for it', async () => {
    await requestBook(ana.id, bookId);
    hook.answerNext({ status: 410 });
    await later();
    await requestBook(admin.id, bookId);
    expect(await logged()).toMatchObject([{ state: 'failed' }]);
    await expect(retryDelivery((await logged())[0]!.id)).rejects.toMatchObject({ code: 'connection_off' });
  });

  it('is honest about an undo that comes while the message is on its way', async () => {
    let notice: string | null = null;
    const slow = await startFakeServer(async () => {
      ({ notice } = await undoSwipe(ana.id, {}));
      return {};
    });
    await changeConnection(connectionId, { settings: { url: slow.url, secret: SIGNING_SECRET } });
    await swipeRight(ana.id);
    await later();
    await slow.close();
    expect(notice).toMatch('may already have gone out');
  });

  it('sends nothing about a deleted reader', async () => {
    await requestBook(ana.id, bookId);
    await removeReader(ana.id);
    await later();
    expect(hook.requests).toEqual([]);
  });

  it('recovers a delivery whose job was lost, and prunes an old one', async () => {
    const sweepAfter = async (days: number) => {
      await db().delivery.updateMany({ data: { dueAt: new Date(Date.now() - days * 86_400_000) } });
      await sweepJob.run({}, { attempt: 1, isLastAttempt: true, signal: new AbortController().signal });
    };
    await requestBook(ana.id, bookId);
    await db().$executeRaw`DELETE FROM pgboss.job`;
    await sweepAfter(1);
    await later();
    expect(types()).toEqual(['created']);
    await sweepAfter(31);
    expect(await logged()).toEqual([]);
  });
});

describe('forwarding', () => {
  const LOOKALIKES = [
    { asin: 'SUMMARY', title: 'Summary of Salt Road', author: 'Quick Notes' },
    { asin: 'NAMESAKE', title: 'Salt Road', author: 'Ian Perl' },
    { asin: 'SEQUEL', title: 'Salt Road Home', author: 'Ida Venn' },
    { asin: 'BOX', title: 'Salt Road Box Set: Books 1-3', author: 'Ida Venn' },
  ];
  let listed: typeof LOOKALIKES;
  let manager: Awaited<ReturnType<typeof startFakeReadMeABook>>;
  const posts = () => manager.requests.filter(({ method }) => method === 'POST');

  beforeEach(async () => {
    listed = [...LOOKALIKES, { asin: 'RIGHT', title: 'Salt Road (Tides, Book 1)', author: 'Ida Venn, Ana Reyes' }];
    manager = await startFakeReadMeABook(listed);
    await addConnection({ kind: 'readmeabook', settings: { url: manager.url, token: READMEABOOK_TOKEN } });
  });
  afterEach(() => manager.close());

  it('forwards the right book once it is approved, and once however many ask', async () => {
    const readers = [ana, await addReader(), await addReader()];
    const ids = await Promise.all(readers.map(async ({ id }) => (await requestBook(id, bookId)).id));
    await later();
    expect(manager.requests).toEqual([]);
    await Promise.all(ids.map((id) => decide('approved', id)));
    await later();
    await decide('pending', ...ids);
    await decide('approved', ...ids);
    await later();
    expect([manager.requested, manager.requests.length]).toEqual([['RIGHT'], 2]);
  });

  it('asks for nothing when no title and author match, and says so', async () => {
    const right = listed.pop()!;
    await requestBook(admin.id, bookId);
    await later();
    expect(posts()).toEqual([]);
    expect(await logged()).toMatchObject([
      { state: 'failed', detail: expect.stringContaining('no book with this title') },
    ]);
    listed.push(right);
    await retryFailedDeliveries();
    await later();
    expect(manager.requested).toEqual(['RIGHT']);
  });

  it('does not repeat a write whose answer was lost', async () => {
    await requestBook(admin.id, bookId);
    manager.answerNext({ json: { results: listed } }, 'drop');
    await later();
    manager.requested.push('RIGHT');
    await later();
    expect(posts()).toHaveLength(1);
    expect(await logged()).toMatchObject([{ state: 'sent' }]);
  });

  it('does not forward what was declined meanwhile', async () => {
    await decide('declined', (await requestBook(admin.id, bookId)).id);
    await later();
    expect([manager.requests, await logged()]).toMatchObject([[], [{ state: 'cancelled' }]]);
  });

  it('goes on for a second reader when the first cancels, after that reader’s own hold', async () => {
    const first = await requestBook(admin.id, bookId);
    await decide('approved', (await requestBook(ana.id, bookId)).id);
    await db().request.updateMany({ where: { readerId: ana.id }, data: { createdAt: new Date(Date.now() + 29_000) } });
    expect(await cancelRequest(admin.id, first.id)).toBeNull();
    await work({ early: true });
    expect(manager.requests).toEqual([]);
    await later();
    expect(manager.requested).toEqual(['RIGHT']);
  });

  it('says after a late undo where the request remains, and still counts it', async () => {
    await weeklyQuota.set(2);
    await swipeRight(admin.id);
    await later();
    expect((await undoSwipe(admin.id, {})).notice).toBe(
      'The request is cancelled. It had already been sent to ReadMeABook. Cancel it there too.',
    );
    expect((await requestQuota(admin.id))?.left).toBe(1);
  });
});
