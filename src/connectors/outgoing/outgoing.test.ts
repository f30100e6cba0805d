import { describe, expect, it, onTestFinished } from 'vitest';
import {
  DISCORD_PATH,
  READMEABOOK_TOKEN,
  requestEvent,
  signatureOf,
  SIGNING_SECRET,
  startFakeDiscord,
  startFakeReadMeABook,
  startWebhookReceiver,
} from '@test/fake-outgoing';
import type { FakeServer } from '@test/fake-server';
import { discord } from './discord';
import { readMeABook } from './readmeabook';
import { webhook } from './webhook';

const signal = new AbortController().signal;
const call = { id: '1', signal };

function closedAfter<Server extends FakeServer>(server: Server): Server {
  onTestFinished(server.close);
  return server;
}

describe('Discord', () => {
  it('mentions nobody, links nothing, keeps the thread and fits the limits', async () => {
    const server = closedAfter(await startFakeDiscord());
    const book = { ...requestEvent().data.book, title: '*'.repeat(400) };
    const event = requestEvent({ book, reader: { name: '@everyone [a](b)' } });
    await discord.send(discord.settings.parse({ url: `${server.url}${DISCORD_PATH}?thread_id=7` }), event, call);
    expect(String(server.requests[0]!.query)).toBe('thread_id=7&wait=true');
    expect(JSON.parse(server.requests[0]!.body)).toMatchObject({
      allowed_mentions: { parse: [] },
      embeds: [{ description: 'Approved for @everyone \\[a\\](b).' }],
    });
  });

  it('reads a fractional wait, and tells a deleted webhook without quoting its address', async () => {
    const server = closedAfter(await startFakeDiscord());
    const to = discord.settings.parse({ url: `${server.url}/api/webhooks/1/deleted` });
    server.answerNext({ status: 429, headers: { 'retry-after': '2' }, json: { retry_after: 1.5 } });
    await expect(discord.test(to)).rejects.toMatchObject({ retryable: true, retryAfterSeconds: 1.5 });
    await expect(discord.test(to)).rejects.toMatchObject({
      retryable: false,
      message: 'Discord has no such webhook (404). It may have been deleted.',
    });
  });
});

describe('a webhook', () => {
  it('is checked by a receiver that agrees with a known signature', () => {
    expect(signatureOf('msg_1', '1700000000', '{"type":"ping"}')).toBe(
      'v1,I5gY7uRTd45PJRO0FXBFdehzXZN27LBs+BuKX0xRw0I=',
    );
  });

  it('signs the exact bytes, and names a wrong secret', async () => {
    const { url, events } = closedAfter(await startWebhookReceiver());
    const event = requestEvent();
    await webhook.send(webhook.settings.parse({ url, secret: SIGNING_SECRET }), event, call);
    expect(events).toEqual([event]);
    const wrong = webhook.settings.parse({ url, secret: `whsec_${'A'.repeat(32)}` });
    await expect(webhook.test(wrong)).rejects.toThrow('same signing secret');
  });

  it.each([
    [307, true],
    [400, true],
    [503, true],
    [410, false],
  ])('fails on %i, follows no redirect, and may be retried: %s', async (status, retryable) => {
    const server = closedAfter(await startWebhookReceiver());
    server.answerNext({ status, headers: { location: '/elsewhere' } });
    const to = webhook.settings.parse({ url: server.url, secret: SIGNING_SECRET });
    await expect(webhook.test(to)).rejects.toMatchObject({ status, retryable });
    expect(server.requests).toHaveLength(1);
  });
});

describe('ReadMeABook', () => {
  it('tests the token where it is checked, and notices another kind of server', async () => {
    const { url, answerNext } = closedAfter(await startFakeReadMeABook([]));
    await expect(readMeABook.test({ url, token: READMEABOOK_TOKEN })).resolves.toMatch('accepted');
    await expect(readMeABook.test({ url, token: 'rmab_wrong' })).rejects.toThrow('did not accept the key');
    answerNext({ body: '<html>' });
    await expect(readMeABook.test({ url, token: READMEABOOK_TOKEN })).rejects.toThrow('Check its address');
  });

  it('sends no nulls, and takes a duplicate as done', async () => {
    const server = closedAfter(await startFakeReadMeABook([{ asin: 'A1', title: 'Salt Road', author: 'Ida Venn' }]));
    const to = { url: server.url, token: READMEABOOK_TOKEN };
    const [found] = await readMeABook.search(to, 'salt & road', signal);
    expect(server.requests[0]!.query.get('q')).toBe('salt & road');
    expect(await readMeABook.submit(to, found!, signal)).toBe('Requested.');
    expect(await readMeABook.submit(to, found!, signal)).toMatch('already');
  });
});
