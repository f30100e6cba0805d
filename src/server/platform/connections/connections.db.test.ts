import { rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import * as one from '@/app/api/admin/connections/[id]/route';
import * as tester from '@/app/api/admin/connections/[id]/test/route';
import * as all from '@/app/api/admin/connections/route';
import { environment } from '@/server/platform/config/environment';
import { log } from '@/server/platform/config/log';
import { db } from '@/server/platform/db/client';
import { callRoute } from '@test/call-route';
import { addReader } from '@test/database/rows';
import { READMEABOOK_TOKEN, SIGNING_SECRET, startFakeReadMeABook } from '@test/fake-outgoing';
import type { FakeServer } from '@test/fake-server';
import { callConnection, enabledConnections } from './calls';

let token: string;
let server: FakeServer;
let id: string;

const add = (kind: string, settings: object) => callRoute(all.POST, { token, body: { kind, settings } });
const change = (settings: object) => callRoute(one.PATCH, { token, params: { id }, body: { settings } });
const test = async () => (await callRoute(tester.POST, { token, params: { id }, body: {} })).body;
const shown = async () => (await callRoute(all.GET, { token })).body.connections[0];
const keyFile = () => path.join(environment().dataFolder, 'secret.key');

beforeEach(async () => {
  ({ token } = await addReader({ isAdmin: true }));
  server = await startFakeReadMeABook([]);
  ({ id } = (await add('readmeabook', { url: `${server.url}/`, token: READMEABOOK_TOKEN })).body);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await server.close();
});

it('keeps secrets out of the database and of every reply', async () => {
  const added = await add('webhook', { url: `${server.url}/hook-secret`, secret: SIGNING_SECRET });
  const seen = [added.body, await test(), (await change({})).body, (await callRoute(all.GET, { token })).body];
  const text = JSON.stringify([seen, await db().connection.findMany()]);
  for (const secret of [READMEABOOK_TOKEN, SIGNING_SECRET, 'hook-secret']) expect(text).not.toContain(secret);
  expect(added.body.savedSecrets).toEqual(['url', 'secret']);
  expect(statSync(keyFile()).mode & 0o077).toBe(0);
});

it('records the last success and the last error', async () => {
  server.answerNext({ status: 503 });
  expect(await test()).toMatchObject({ ok: false, message: 'ReadMeABook has a fault of its own (503).' });
  expect(await shown()).toMatchObject({ lastSuccessAt: null, lastError: expect.stringContaining('503') });
  expect(await test()).toMatchObject({ ok: true });
  expect(await shown()).toMatchObject({ lastSuccessAt: expect.any(String), lastErrorAt: expect.any(String) });
});

it('sends no saved secret to a changed address, even one changed in the database', async () => {
  const url = `${server.url}/moved`;
  expect((await change({ url })).body).toMatchObject({
    code: 'secret_needed',
    error: expect.stringContaining('API token'),
  });
  await db().connection.update({ where: { id }, data: { settings: { url } } });
  expect(await test()).toMatchObject({ ok: false, message: expect.stringContaining('enter it again') });
  expect(server.requests).toEqual([]);
  expect((await change({ url: server.url, token: READMEABOOK_TOKEN })).body.problem).toBeNull();
});

it.each([
  ['lost', () => rmSync(keyFile())],
  ['another', () => writeFileSync(keyFile(), 'another key')],
])('asks for the secret again when the key is %s', async (_, spoil) => {
  spoil();
  expect(await shown()).toMatchObject({ savedSecrets: [], problem: expect.stringContaining('enter it again') });
  expect((await change({})).body.error).toBe('Fill in “API token”.');
  await change({ token: READMEABOOK_TOKEN });
  expect(await test()).toMatchObject({ ok: true });
});

it('moves to BOOKDATE_SECRET without losing what the key file sealed', async () => {
  vi.stubEnv('BOOKDATE_SECRET', 'a secret that is long enough');
  await change({});
  rmSync(keyFile());
  expect(await test()).toMatchObject({ ok: true });
  vi.stubEnv('BOOKDATE_SECRET', 'a different secret, as long');
  expect(await test()).toMatchObject({ ok: false });
});

it('logs an unexpected error without the secret that it quotes', async () => {
  const logged = vi.spyOn(log(), 'error').mockReturnValue();
  const [connection] = await enabledConnections('forward');
  const failing = callConnection(connection!, (settings) => Promise.reject(new Error(`Bad ${settings.token}`)));
  await expect(failing).rejects.toThrow('The log has the cause');
  expect(JSON.stringify(logged.mock.calls)).toContain('Bad [secret]');
  expect(JSON.stringify([logged.mock.calls, await shown()])).not.toContain(READMEABOOK_TOKEN);
});

it('refuses bad settings by their labels, and anyone but the admin', async () => {
  const withPassword = server.url.replace('//', '//ida:pass@');
  const replies = [
    await add('pigeon', {}),
    await add('ntfy', { url: 'books', topic: 'two words' }),
    await add('ntfy', { url: withPassword, topic: 'books', events: [] }),
    await add('webhook', { url: server.url, secret: 'short' }),
    await add('discord', {}),
    await callRoute(tester.POST, { token: (await addReader()).token, params: { id }, body: {} }),
  ];
  expect(replies.map(({ status, body }) => `${status} ${body.error}`)).toEqual([
    '400 BookDate has no connector called “pigeon”.',
    expect.stringMatching(/^400 Check “Server address”: give an address.* Check “Topic”: use up to 64/),
    expect.stringMatching(/^400 .*leave out the name and password.*choose at least one/),
    expect.stringMatching(/^400 Check “Signing secret”/),
    '400 Fill in “Webhook URL”.',
    '403 Only the admin can do that.',
  ]);
  expect(server.requests).toEqual([]);
});
