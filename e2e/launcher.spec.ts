import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { createDatabase, TEST_POSTGRES } from '../test/database/create';
import { ISOLATED } from '../test/isolated.js';
import { freePort, runCommand, temporaryFolder, TestServer } from '../test/server';
import { ADMIN_NAME, expect, PASSWORD, test } from './support/fixtures';

async function statusWithHost(server: TestServer, host: string) {
  const [response] = (await once(get(`${server.url}/api/health`, { headers: { host } }), 'response')) as [
    IncomingMessage,
  ];
  response.resume();
  return response.statusCode;
}

test('each reason not to start gets one clear line', async ({ server }) => {
  const PORT = String(await freePort());
  const cases: [Record<string, string>, RegExp][] = [
    [{}, /^Port \d+ is already in use/],
    [{ PORT }, /^The data folder .* is in use by another BookDate \(process \d+/],
    [{ PORT: 'eighty', BOOKDATE_URL: 'books' }, /^PORT must be a number .*BOOKDATE_URL must be an address/],
    [{ PORT, BOOKDATE_DATA: path.resolve('package.json') }, /^The data folder .* cannot be used/],
    [
      { PORT, DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/books` },
      /^The database at 127.0.0.1:\d+ cannot be reached/,
    ],
  ];
  for (const [env, cause] of cases) {
    const { status, stdout, stderr } = await runCommand(['serve'], { ...server.env, ...env });
    expect({ status, lines: (stdout + stderr).trim().split('\n') }).toEqual({
      status: 1,
      lines: [expect.stringMatching(cause)],
    });
    expect(stderr).not.toContain('hunter2');
  }
  expect((await server.api('/api/health')).status).toBe(200);
});

test('stopping `npm start` stops the server', async () => {
  const [PORT, BOOKDATE_DATA] = [String(await freePort()), temporaryFolder()];
  cpSync(process.env.BOOKDATE_TEST_TEMPLATE!, BOOKDATE_DATA, { recursive: true });
  const npm = spawn('npm', ['start'], { env: { ...process.env, ...ISOLATED, PORT, BOOKDATE_DATA }, stdio: 'ignore' });
  const isUp = () =>
    fetch(`http://127.0.0.1:${PORT}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect.poll(isUp, { timeout: 90_000 }).toBe(true);
  npm.kill('SIGTERM');
  await expect.poll(isUp).toBe(false);
  await expect.poll(() => existsSync(path.join(BOOKDATE_DATA, 'database.json'))).toBe(false);
  rmSync(BOOKDATE_DATA, { recursive: true, maxRetries: 5 });
});

test('answers only to its own names, with a strict content security policy', async ({ server, request }) => {
  expect([await statusWithHost(server, 'localhost'), await statusWithHost(server, 'rebound.example.org')]).toEqual([
    200, 403,
  ]);
  const policy = (await request.get('/sign-in')).headers()['content-security-policy'];
  expect(policy).toMatch(/default-src 'self'; script-src 'self' 'nonce-[^']+';/);
  expect((await server.api('/api/no-such-route')).body.code).toBe('unknown_route');
  expect((await server.api('/api/books/%E0%A4%A')).status).toBe(400);
});

test("a swipe and its undo are answered by Next's router", async ({ server, reader, request }) => {
  const { body: deck } = await server.api('/api/bookdate/recommendations', { token: reader.token });
  const headers = { authorization: `Bearer ${reader.token}` };
  const swipe = { recommendationId: deck.recommendations[0].id, action: 'left' };
  for (const [path, data] of [
    ['swipe', swipe],
    ['swipe/undo', {}],
  ] as const) {
    const reply = await request.post(`/api/bookdate/${path}`, { data, headers });
    expect(reply.status()).toBe(200);
    // Only the app router sends this.
    expect(reply.headers().vary).toContain('next-router-state-tree');
  }
});

test('with a public address, only the link in the terminal makes the admin', async () => {
  const server = await TestServer.start({ env: { BOOKDATE_URL: 'https://books.example.org' } });
  try {
    const token = /https:\/\/books\.example\.org\/setup\?token=(\S+)/.exec(server.output)?.[1];
    const signUp = (more: object) =>
      server.api('/api/auth/sign-up', { body: { name: 'Owner', password: PASSWORD, ...more } });
    expect((await signUp({})).status).toBe(403);
    expect((await signUp({ token })).body.reader.isAdmin).toBe(true);
    expect(await statusWithHost(server, 'books.example.org')).toBe(200);
  } finally {
    await server.stop();
  }
});

test('reset-password is the way back in, while the server runs', async ({ server }) => {
  const { name } = await server.addReader();
  const { password } = JSON.parse((await server.command(['reader', 'reset-password', name, '--json'])).stdout);
  expect((await server.api('/api/auth/sign-in', { body: { name, password } })).status).toBe(200);
  expect(await server.command(['reader', 'reset-password', 'Nobody'])).toMatchObject({
    status: 1,
    stderr: 'There is no reader called Nobody.\n',
  });
});

test('backup and restore move a running install to a real Postgres', async ({ server }) => {
  test.skip(!TEST_POSTGRES, 'BOOKDATE_TEST_POSTGRES is not set');
  const { token } = await server.addReader();
  const [top] = (await server.api('/api/bookdate/recommendations', { token })).body.recommendations;
  const { round } = (
    await server.api('/api/bookdate/swipe', { token, body: { recommendationId: top.id, action: 'left' } })
  ).body;

  const folder = temporaryFolder();
  const file = path.join(folder, 'move.bookdate');
  const postgres = await createDatabase('postgres');
  expect((await server.command(['backup', file])).status).toBe(0);
  const moved = await TestServer.start({ env: { DATABASE_URL: postgres.url } });
  try {
    expect((await moved.command(['restore', file])).status).toBe(0);
    expect((await moved.api('/api/bookdate/recommendations', { token })).body.round).toEqual(round);
    expect((await moved.api('/api/auth/sign-in', { body: { name: ADMIN_NAME, password: PASSWORD } })).status).toBe(200);
  } finally {
    await moved.stop();
    await postgres.drop();
    rmSync(folder, { recursive: true });
  }
});
