// Two app processes on one real Postgres. Swipes leave on schedule whether or not earlier ones were answered, and
// each is timed from when it was due, so that a slow server cannot hide its queue. The rate rises until it does not keep up.
// Then the model is trained, at the highest rate that it kept up with.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { HAS_POSTGRES_SERVER, startOwnPostgres } from '@test/own-postgres';
import { ADMIN_TOKEN, TestServer } from '@test/server';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { lightClient } from './support/light-client';
import { percentile, verdict } from './support/timing';
import { trainAgain, trainingRows } from './support/training';
import { peakMegabytes } from './support/usage';

const READERS = 200;
const RATES = process.argv.includes('--quick') ? [30] : [30, 40, 50, 60, 70, 80, 90, 100, 120];
const AIM = 80;
const SLOWEST_P99_MS = 250;
const SECONDS = 30;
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

  const errors: unknown[] = [];
  let sent = 0;
  async function offer(perSecond: number): Promise<number[]> {
    const latencies: number[] = [];
    const [first, started] = [sent, performance.now()];
    sent += SECONDS * perSecond;
    await Promise.all(
      swipers.map(async (swiper, index) => {
        for (let number = index; number < sent; number += READERS) {
          if (number < first) continue;
          const due = started + ((number - first) * 1000) / perSecond;
          await sleep(Math.max(0, due - performance.now()));
          // Each reader changes process on every swipe, which is the worst case for the caches.
          const client = clients[(index + Math.floor(number / READERS)) % 2]!;
          await swiper.swipe(client).catch((error: unknown) => errors.push(error));
          latencies.push(performance.now() - due);
        }
      }),
    );
    return latencies;
  }

  let highest = 0;
  for (const rate of RATES) {
    const latencies = await offer(rate);
    const [p50, p95, p99] = [0.5, 0.95, 0.99].map((share) => Math.round(percentile(latencies, share)));
    console.log(`${rate} a second: p50 ${p50} ms, p95 ${p95} ms, p99 ${p99} ms`);
    if (p99! >= SLOWEST_P99_MS) break;
    highest = rate;
  }

  let isTrained = false;
  const training = trainAgain(servers[0]).finally(() => (isTrained = true));
  const peaks = Promise.all(servers.map((server) => peakMegabytes(server.process.pid!, training)));
  const meanwhile: number[] = [];
  while (!isTrained) meanwhile.push(...(await offer(highest || RATES[0]!)));

  let wrong = 0;
  for (const swiper of swipers) if (!isDeepStrictEqual(await swiper.stored(servers[0]), swiper.confirmed)) wrong++;
  console.table({
    [`Swipes a second, with p99 under ${SLOWEST_P99_MS} ms`]: {
      measured: highest,
      target: `${AIM}: ${verdict(highest >= AIM)}`,
    },
    ...trainingRows(meanwhile, Math.max(...(await peaks))),
    Errors: { measured: errors.length, target: `0: ${verdict(errors.length === 0)}` },
    'Readers with a swipe lost or doubled': { measured: wrong, target: `0: ${verdict(wrong === 0)}` },
  });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.stop();
}
