// Two app processes on one real Postgres. Swipes leave on schedule whether or not earlier ones were answered, and
// each is timed from when it was due, so that a slow server cannot hide its queue.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { HAS_POSTGRES_SERVER, startOwnPostgres } from '@test/own-postgres';
import { ADMIN_TOKEN, TestServer } from '@test/server';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { lightClient } from './support/light-client';
import { percentile, verdict } from './support/timing';

const READERS = 200;
const PER_SECOND = 100;
const SECONDS = 45;
const ROUND = 20;

if (!HAS_POSTGRES_SERVER) {
  console.log('Skipped: no Postgres server is installed.');
  process.exit();
}

async function signUp(server: TestServer, name: string): Promise<{ id: string; token: string }> {
  const invitation = await server.api('/api/admin/invitations', { token: ADMIN_TOKEN, body: {} });
  const body = JSON.stringify({
    name,
    password: 'a long enough password',
    token: invitation.body.url.split('/').pop(),
  });
  const response = await fetch(`${server.url}/api/auth/sign-up`, { method: 'POST', body });
  return { id: (await response.json()).reader.id, token: response.headers.getSetCookie()[0]!.split(';')[0]! };
}

const postgres = await startOwnPostgres();
const env = { DATABASE_URL: postgres.url };
const servers = [await startFullInstall(env), await TestServer.start({ env })] as const;
const clients = servers.map(lightClient);

try {
  const swipers: Swiper[] = [];
  for (let index = 0; index < READERS; index++) swipers.push(new Swiper(await signUp(servers[0], `Reader ${index}`)));
  // Warms both processes, gives each reader a round of history, and staggers the ends of rounds.
  await Promise.all(
    swipers.map(async (swiper, index) => {
      for (let swipe = 0; swipe <= ROUND + (index % ROUND); swipe++) await swiper.swipe(clients[(index + swipe) % 2]!);
    }),
  );
  // As autovacuum has in an install that is more than a minute old.
  await servers[0].sql('VACUUM ANALYZE');

  const latencies: number[] = [];
  const errors: unknown[] = [];
  const started = performance.now();
  await Promise.all(
    swipers.map(async (swiper, index) => {
      for (let turn = 0; turn < (SECONDS * PER_SECOND) / READERS - 1; turn++) {
        const due = started + ((turn * READERS + index) * 1000) / PER_SECOND;
        await sleep(Math.max(0, due - performance.now()));
        // Each reader changes process on every swipe, which is the worst case for the caches.
        await swiper.swipe(clients[(index + turn) % 2]!).catch((error: unknown) => errors.push(error));
        latencies.push(performance.now() - due);
      }
    }),
  );
  const rate = latencies.length / ((performance.now() - started) / 1000);

  let wrong = 0;
  for (const swiper of swipers) if (!isDeepStrictEqual(await swiper.stored(servers[0]), swiper.confirmed)) wrong++;
  const p99 = percentile(latencies, 0.99);
  console.table({
    'Swipes a second': {
      measured: +rate.toFixed(1),
      target: `${PER_SECOND}: ${verdict(Math.round(rate) >= PER_SECOND)}`,
    },
    'p50 ms': { measured: Math.round(percentile(latencies, 0.5)) },
    'p95 ms': { measured: Math.round(percentile(latencies, 0.95)) },
    'p99 ms': { measured: Math.round(p99), target: `under 250: ${verdict(p99 < 250)}` },
    Errors: { measured: errors.length, target: `0: ${verdict(errors.length === 0)}` },
    'Readers with a swipe lost or doubled': { measured: wrong, target: `0: ${verdict(wrong === 0)}` },
  });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.stop();
}
