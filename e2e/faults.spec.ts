import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { createDatabase, TEST_POSTGRES } from '../test/database/create';
import { HAS_POSTGRES_SERVER, startOwnPostgres } from '../test/own-postgres';
import { UnsafeDisk } from '../test/power-cut/disk';
import { ADMIN_TOKEN, freePort, temporaryFolder, TestServer } from '../test/server';
import { Swiper } from '../test/swiper';

const CUTS = 50;
const IMPORT_ROWS = 400;

test.describe.configure({ timeout: 1_200_000 });

/** Repeats `work` until the returned function is called, and collects what went wrong. */
function keepDoing(work: () => Promise<unknown>) {
  const failures: Error[] = [];
  let isStopped = false;
  const loop = (async () => {
    while (!isStopped) await work().catch((error) => sleep(20, failures.push(error)));
  })();
  return () => {
    isStopped = true;
    return loop.then(() => failures);
  };
}

async function swipesMore(swiper: Swiper, count: number) {
  const wanted = swiper.confirmed.length + count;
  await expect.poll(() => swiper.confirmed.length, { intervals: [10], timeout: 90_000 }).toBeGreaterThanOrEqual(wanted);
}

/** Every confirmed swipe is stored once, with its shelf entry and its card's state, and nothing else is. */
async function expectWhole(server: TestServer, swiper: Swiper) {
  await swiper.swipe(server);
  expect(await swiper.stored(server)).toEqual(swiper.confirmed);
  const [counts] = await server.sql(
    `SELECT (SELECT count(*)::int FROM shelf_entries WHERE reader_id = $1) AS shelved,
      (SELECT count(*)::int FROM swipes WHERE reader_id = $1 AND action <> 'up') AS shelving,
      (SELECT count(*)::int FROM recommendations WHERE reader_id = $1 AND state = 'swiped') AS swiped`,
    [swiper.reader.id],
  );
  expect(counts).toEqual({ shelved: counts.shelving, shelving: counts.shelving, swiped: swiper.confirmed.length });
}

test('fifty power cuts during swipes, imports, training and checkpoints lose no confirmed write', async () => {
  test.skip(process.platform !== 'linux', 'Syncs are traced through /proc');
  const disk = new UnsafeDisk(process.env.BOOKDATE_TEST_TEMPLATE!);
  const server = await TestServer.start({ env: disk.env });
  try {
    const swiper = new Swiper(await server.addReader());
    const importer = await server.addReader();
    const imported: number[] = [];
    let batch = 0;
    async function importNext() {
      const number = batch++;
      const rows = Array.from({ length: IMPORT_ROWS }, (_, row) => `Tale ${row} of ${number},Writer ${number}`);
      const reply = await server.api('/api/imports', {
        token: importer.token,
        body: Buffer.from(['Title,Author', ...rows].join('\n')),
      });
      expect(reply.status).toBe(200);
      imported.push(number);
    }

    for (let cut = 0; cut < CUTS; cut++) {
      await server
        .api('/api/admin/training', { token: ADMIN_TOKEN, body: {} })
        .then(({ status }) => expect(status).toBe(200));
      const stops = [keepDoing(() => swiper.swipe(server)), keepDoing(importNext)];
      await swipesMore(swiper, 1 + ((cut * 7) % 5));
      if (cut === CUTS - 1) await expect.poll(() => imported.length).toBeGreaterThan(0);
      const checkpoint = cut % 3 === 0 && server.sql('CHECKPOINT').catch(() => undefined);
      await sleep((cut * 13) % 100);
      await server.kill('SIGKILL');
      await checkpoint;
      const failures = (await Promise.all(stops.map((stop) => stop()))).flat();
      expect(failures.filter((failure) => !(failure instanceof TypeError))).toEqual([]);
      // Every other cut is worse than losing it all: some pages are left half written.
      let sector = cut;
      disk.loseUnsynced(() => cut % 2 === 1 && sector++ % 3 === 0);
      await server.launch();
      expect(server.output).not.toContain('rebuilt');
      expect(await swiper.stored(server)).toEqual(expect.arrayContaining(swiper.confirmed));
    }

    await expectWhole(server, swiper);
    // The last cut may have come while an import was being applied. Opening the shelves finishes it.
    const { total } = (await server.api('/api/shelves?limit=1', { token: importer.token })).body;
    expect(total % IMPORT_ROWS).toBe(0);
    const stored = await server.sql<{ author: string; rows: number }>(
      'SELECT author, count(*)::int AS rows FROM shelf_entries WHERE reader_id = $1 GROUP BY author',
      [importer.id],
    );
    expect(stored.filter(({ rows }) => rows !== IMPORT_ROWS)).toEqual([]);
    expect(stored.map(({ author }) => author)).toEqual(
      expect.arrayContaining(imported.map((number) => `Writer ${number}`)),
    );
  } finally {
    await server.stop();
    disk.remove();
  }
});

test('Postgres restarting under load gives "try again", and loses nothing', async () => {
  test.skip(!HAS_POSTGRES_SERVER, 'No Postgres server is installed');
  const postgres = await startOwnPostgres();
  const server = await TestServer.start({ env: { DATABASE_URL: postgres.url } });
  try {
    const swipers = await Promise.all([1, 2, 3].map(async () => new Swiper(await server.addReader())));
    const stops = swipers.map((swiper) => keepDoing(() => swiper.swipe(server)));
    for (const mode of ['fast', 'immediate'] as const) {
      await swipesMore(swipers[0], 5);
      await postgres.restart(mode);
    }
    await swipesMore(swipers[0], 5);
    const failures = (await Promise.all(stops.map((stop) => stop()))).flat();
    expect(failures.length).toBeGreaterThan(0);
    expect(failures.filter(({ cause }) => !(Number(cause) >= 500))).toEqual([]);
    for (const swiper of swipers) await expectWhole(server, swiper);
  } finally {
    await server.stop();
    await postgres.stop();
  }
});

test('a full disk is named, confirms nothing it cannot keep, and passes when room is made', async () => {
  const disk = temporaryFolder();
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=200m', 'tmpfs', disk]).status === 0;
  if (!isMounted) rmSync(disk, { recursive: true });
  test.skip(!isMounted, 'Mounting a small file system needs root on Linux');
  cpSync(process.env.BOOKDATE_TEST_TEMPLATE!, `${disk}/data`, { recursive: true });
  const server = await TestServer.start({ env: { BOOKDATE_DATA: `${disk}/data` } });
  try {
    const swiper = new Swiper(await server.addReader());
    await swiper.swipe(server);
    expect(() => writeFileSync(`${disk}/filler`, Buffer.alloc(200 * 2 ** 20))).toThrow(/ENOSPC/);

    let failure: Error | undefined;
    while (!failure && swiper.confirmed.length < 1000) await swiper.swipe(server).catch((error) => (failure = error));
    expect(failure).toBeDefined();
    await expect.poll(() => `${failure?.message} ${server.output}`).toMatch(/disk is full/);

    await server.kill('SIGKILL');
    expect(() => appendFileSync(`${disk}/filler`, Buffer.alloc(200 * 2 ** 20))).toThrow(/ENOSPC/);
    await expect(server.launch()).rejects.toThrow(/The disk is full/);

    rmSync(`${disk}/filler`);
    await server.restart('SIGKILL');
    await expectWhole(server, swiper);
  } finally {
    await server.stop();
    spawnSync('umount', [disk]);
    rmSync(disk, { recursive: true });
  }
});

test('of two servers started together on one folder, exactly one runs', async () => {
  const first = await TestServer.start();
  await first.kill('SIGKILL');
  const rivals = await Promise.allSettled(
    [await freePort(), await freePort()].map((port) => TestServer.start({ env: { ...first.env, PORT: String(port) } })),
  );
  for (const rival of rivals) if (rival.status === 'fulfilled') await rival.value.stop();
  await first.stop();
  expect(rivals.flatMap((rival) => (rival.status === 'rejected' ? [rival.reason.message] : []))).toEqual([
    expect.stringContaining('is in use by another BookDate'),
  ]);
});

test('a server that loses its folder to another stops, and leaves the other its lock', async () => {
  const first = await TestServer.start();
  const swiper = new Swiper(await first.addReader());
  await swiper.swipe(first);
  first.process.kill('SIGSTOP');
  for (const name of ['database.json', 'database.lock'])
    rmSync(`${first.env.BOOKDATE_DATA}/${name}`, { recursive: true });
  const second = await TestServer.start({ env: { ...first.env, PORT: String(await freePort()) } });
  try {
    const sentToFirst = swiper.swipe(first);
    first.process.kill('SIGCONT');
    await expect(sentToFirst).rejects.toThrow();
    await expect.poll(() => first.process.exitCode).toBe(1);
    await expect.poll(() => first.output).toContain('lost its lock');

    await expectWhole(second, swiper);
    expect((await second.kill()).status).toBe(0);
    expect(second.output).not.toContain('lock');
  } finally {
    await Promise.all([second.stop(), first.stop()]);
  }
});

test('three servers started together on an empty Postgres all run', async () => {
  test.skip(!TEST_POSTGRES, 'BOOKDATE_TEST_POSTGRES is not set');
  const database = await createDatabase('postgres');
  const starts = await Promise.allSettled(
    [1, 2, 3].map(() => TestServer.start({ env: { DATABASE_URL: database.url } })),
  );
  for (const start of starts) if (start.status === 'fulfilled') await start.value.stop();
  await database.drop();
  expect(starts.filter(({ status }) => status === 'rejected')).toEqual([]);
});

test('SIGTERM finishes the swipe in flight, then exits cleanly', async () => {
  const server = await TestServer.start();
  try {
    const { token } = await server.addReader();
    const [top] = (await server.api('/api/bookdate/recommendations', { token })).body.recommendations;
    const headers = { authorization: `Bearer ${token}`, expect: '100-continue' };
    const inFlight = request(`${server.url}/api/bookdate/swipe`, { method: 'POST', headers });
    await once(inFlight, 'continue');

    const exit = server.kill('SIGTERM');
    await expect(() => expect(server.api('/api/health')).rejects.toThrow()).toPass();
    inFlight.end(JSON.stringify({ recommendationId: top.id, action: 'left' }));
    const [response] = (await once(inFlight, 'response')) as [IncomingMessage];
    expect(await json(response)).toMatchObject({ success: true });
    expect((await exit).status).toBe(0);

    await server.launch();
    expect((await server.api('/api/bookdate/swipe', { token })).body.total).toBe(1);
  } finally {
    await server.stop();
  }
});
