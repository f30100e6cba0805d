import { afterEach, beforeEach, expect, it } from 'vitest';
import { startFakeServer, type FakeAnswer, type FakeServer } from '@test/fake-server';
import { download, type Download } from './download';

const FILE = 'abcdefghijklmnopqrstuvwxyz';
const headers = { etag: '"1"' };

let server: FakeServer;
beforeEach(async () => {
  server = await startFakeServer(({ headers: { range } }) => ({
    headers,
    status: range ? 206 : 200,
    body: FILE.slice(Number(range?.match(/\d+/) ?? 0)),
  }));
});
afterEach(() => server.close());

async function fetched(more: Partial<Download> = {}): Promise<string> {
  const retry = { attempts: 3, firstDelayMs: 1, maxDelayMs: 10 };
  let text = '';
  for await (const chunk of download({ service: 'The site', url: server.url, maxBytes: 100, retry, ...more }))
    text += Buffer.from(chunk);
  return text;
}

it('carries on from where it was cut', async () => {
  server.answerNext({ headers, body: FILE, cutAfter: 10 }, { status: 503 });
  expect(await fetched()).toBe(FILE);
  expect(server.requests.at(-1)!.headers.range).toBe('bytes=10-');
});

it('repeats nothing when the server ignores the range', async () => {
  server.answerNext({ headers, body: FILE, cutAfter: 10 }, { headers, body: FILE });
  expect(await fetched()).toBe(FILE);
});

it('will not join halves of two versions', async () => {
  server.answerNext({ headers: { etag: '"0"' }, body: FILE, cutAfter: 10 });
  await expect(fetched()).rejects.toThrow('changed the file');
});

const OUTAGE: FakeAnswer[] = [...Array(8).fill('drop'), { status: 503, headers: { 'retry-after': '0.02' } }];

it('outwaits an outage once bytes have arrived, and says that it waits', async () => {
  let waits = 0;
  server.answerNext({ headers, body: FILE, cutAfter: 10 }, ...OUTAGE);
  expect(await fetched({ onWait: () => (waits += 1) })).toBe(FILE);
  expect(waits).toBe(1 + OUTAGE.length);
});

it('outwaits an outage before the next file of a load', async () => {
  server.answerNext(...OUTAGE);
  expect(await fetched({ isUnderWay: true })).toBe(FILE);
});

it.each<[FakeAnswer, string]>([
  ['drop', 'unreachable'],
  [{ status: 429, headers: { 'retry-after': '3600' } }, 'rate_limited'],
  [{ status: 403 }, 'bad_key'],
])('does not wait for ever on %j', async (answer, kind) => {
  server.answerNext({ headers, body: FILE, cutAfter: 10 }, ...Array(50).fill(answer));
  await expect(fetched({ patienceMs: 30 })).rejects.toMatchObject({ kind });
});

it('stops waiting when it is told to', async () => {
  const stop = new AbortController();
  server.answerNext({ status: 503, headers: { 'retry-after': '600' } });
  const waiting = fetched({ isUnderWay: true, signal: stop.signal, onWait: () => stop.abort() });
  await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
});

it('soon gives up on a site that it never reached', async () => {
  server.answerNext('drop', 'drop', 'drop');
  await expect(fetched()).rejects.toMatchObject({ kind: 'unreachable' });
});
