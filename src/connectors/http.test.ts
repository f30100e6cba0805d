import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { startFakeServer, type FakeAnswer, type FakeServer } from '@test/fake-server';
import type { ConnectorError } from './connector-error';
import { request, requestJson, type OutboundRequest } from './http';
import { withRetry } from './retry';

let server: FakeServer;
let other: FakeServer;
beforeEach(async () => {
  server = await startFakeServer(() => ({ json: { ok: true } }));
  other = await startFakeServer(() => ({ body: 'elsewhere' }));
});
afterEach(() => Promise.all([server.close(), other.close()]));

const call = (extra: Partial<OutboundRequest> = {}): OutboundRequest => ({
  service: 'The shop',
  url: `${server.url}/hook/hunter2?key=hunter2`,
  headers: { 'x-api-key': 'hunter2' },
  ...extra,
});
const failureOf = (pending: Promise<unknown>) =>
  pending.then(
    () => expect.unreachable(),
    (e: ConnectorError) => e,
  );
const redirect = (location: string, status = 302) => ({ status, headers: { location } });

describe('failures', () => {
  it.each<[string, FakeAnswer, string, boolean]>([
    ['401', { status: 401, body: 'hunter2 is wrong' }, 'bad_key', false],
    ['403', { status: 403 }, 'bad_key', false],
    ['404', undefined, 'not_found', false],
    ['408', { status: 408 }, 'timeout', true],
    ['422', { status: 422 }, 'refused', false],
    ['429', { status: 429 }, 'rate_limited', true],
    ['503', { status: 503 }, 'server_error', true],
    ['a dropped connection', 'drop', 'unreachable', true],
    ['half a body', { body: 'x'.repeat(100), cutAfter: 10 }, 'unreachable', true],
    ['a page in place of JSON', { body: '<p>hunter2</p>' }, 'bad_reply', false],
    ['JSON of another shape', { json: { ok: 'hunter2' } }, 'bad_reply', false],
    ['a huge body', { body: 'x'.repeat(2000) }, 'too_large', false],
    [
      'a body that inflates',
      { body: gzipSync('x'.repeat(1e5)), headers: { 'content-encoding': 'gzip' } },
      'too_large',
      false,
    ],
  ])('tells %s apart, and quotes no secret', async (_, answer, kind, retryable) => {
    server.answerNext(answer);
    const error = await failureOf(requestJson(call({ maxBytes: 1000 }), z.object({ ok: z.boolean() })));
    expect(error).toMatchObject({ kind, retryable, message: expect.stringMatching(/^The shop /) });
    expect(inspect(error, { depth: 9 })).not.toContain('hunter2');
  });

  it('times out', async () => {
    server.answerNext('hang');
    expect(await failureOf(request(call({ timeoutMs: 30 })))).toMatchObject({ kind: 'timeout', retryable: true });
  });

  it('says when nothing is listening', async () => {
    await server.close();
    expect((await failureOf(request(call()))).message).toBe(
      'The shop could not be reached: nothing is listening there.',
    );
  });

  it('reads Retry-After as seconds or as a date', async () => {
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
    server.answerNext(
      { status: 429, headers: { 'retry-after': '7' } },
      { status: 503, headers: { 'retry-after': inAnHour } },
    );
    expect((await failureOf(request(call()))).retryAfterSeconds).toBe(7);
    expect((await failureOf(request(call()))).retryAfterSeconds).toBeCloseTo(3600, -3);
  });

  it('sends nothing with a malformed key or address', async () => {
    for (const extra of [{ headers: { key: 'hunter2\nx' } }, { url: 'hunter2' }]) {
      const error = await failureOf(request(call(extra)));
      expect(error.kind).toBe('not_sent');
      expect(inspect(error)).not.toContain('hunter2');
    }
    expect(server.requests).toEqual([]);
  });
});

it('posts JSON, turns a login in the address into a header, and hands back an accepted status', async () => {
  server.answerNext({ status: 409, body: 'taken' });
  const url = server.url.replace('//', '//ada:p%40ss@');
  const reply = await request(call({ url, json: { title: '三体' }, acceptStatuses: [409] }));
  expect([reply.status, reply.body.toString()]).toEqual([409, 'taken']);
  expect(server.requests[0]).toMatchObject({
    method: 'POST',
    body: '{"title":"三体"}',
    headers: { authorization: `Basic ${btoa('ada:p@ss')}`, 'content-type': 'application/json' },
  });
});

describe('redirects', () => {
  it('stays within the origin by default', async () => {
    server.answerNext(redirect('/next'), redirect(other.url));
    expect((await failureOf(request(call()))).kind).toBe('bad_reply');
    expect(server.requests[1]).toMatchObject({ path: '/next', headers: { 'x-api-key': 'hunter2' } });
    expect(other.requests).toEqual([]);
  });

  it('leaves secrets behind when it may go elsewhere', async () => {
    server.answerNext(redirect(other.url));
    expect((await request(call({ redirects: 'any' }))).body.toString()).toBe('elsewhere');
    expect(other.requests[0]!.headers).not.toHaveProperty('x-api-key');
  });

  it('never turns a write into a read, and ends a loop', async () => {
    server.answerNext(redirect('/login'));
    expect((await failureOf(request(call({ json: {} })))).status).toBe(302);
    server.answerNext(...Array.from({ length: 6 }, () => redirect('/again')));
    expect((await failureOf(request(call()))).message).toMatch(/more than 5 times/);
  });
});

describe('publicOnly', () => {
  it('refuses loopback by number and by name', async () => {
    for (const url of [server.url, server.url.replace('127.0.0.1', 'localhost')]) {
      expect((await failureOf(request(call({ url, publicOnly: { exceptOrigins: [] } })))).kind).toBe('not_sent');
    }
    expect(server.requests).toEqual([]);
  });

  it('allows a named origin, but not a redirect from it to another private one', async () => {
    const allowed = call({ publicOnly: { exceptOrigins: [server.url] }, redirects: 'any' });
    expect((await request(allowed)).status).toBe(200);
    server.answerNext(redirect(other.url));
    expect((await failureOf(request(allowed))).kind).toBe('not_sent');
    expect(other.requests).toEqual([]);
  });
});

describe('withRetry', () => {
  const policy = { attempts: 3, firstDelayMs: 1, maxDelayMs: 50 };

  it('outlasts faults that pass', async () => {
    server.answerNext('drop', { status: 500 });
    expect((await withRetry(() => request(call()), policy)).status).toBe(200);
  });

  it.each<[string, FakeAnswer[]]>([
    ['a refusal', [{ status: 400 }]],
    ['a long Retry-After', [{ status: 429, headers: { 'retry-after': '60' } }]],
    ['the last attempt', [{ status: 500 }, { status: 500 }, { status: 500 }]],
  ])('stops at %s', async (_, answers) => {
    server.answerNext(...answers);
    await failureOf(withRetry(() => request(call()), policy));
    expect(server.requests).toHaveLength(answers.length);
  });
});
