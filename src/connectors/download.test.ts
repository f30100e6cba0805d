import { afterEach, beforeEach, expect, it } from 'vitest';
import { startFakeServer, type FakeServer } from '@test/fake-server';
import { download } from './download';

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

async function fetched(): Promise<string> {
  const retry = { attempts: 3, firstDelayMs: 1, maxDelayMs: 10 };
  let text = '';
  for await (const chunk of download({ service: 'The site', url: server.url, maxBytes: 100, retry }))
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

it('gives up in the end', async () => {
  server.answerNext('drop', 'drop', 'drop');
  await expect(fetched()).rejects.toMatchObject({ kind: 'unreachable' });
});
