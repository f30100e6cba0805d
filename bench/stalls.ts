// Sends small, hostile inputs to a server with a 512 MB heap, while another reader swipes.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { HOSTILE_FILES, pileOfAccents, repeated, sheetThatFillsMemory } from '@test/hostile-inputs';
import { ADMIN_TOKEN, type TestServer } from '@test/server';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { millisecondsFor, percentile, verdict } from './support/timing';

const WARM_UP = 200;
const SWIPE_EVERY_MS = 30;
/** Each input is sent again and again for this long, so that even a quick refusal meets many swipes. */
const MEASURE_MS = 2000;
const RESEND_AFTER_MS = 100;
const TARGET = 3;

type Send = () => ReturnType<TestServer['api']>;

async function hostileCalls(server: TestServer): Promise<[name: string, bytes: number, send: Send][]> {
  const { token } = await server.addReader();
  const { code } = (await server.api('/api/dates', { token, body: {} })).body;
  const name = pileOfAccents();
  const password = 'long enough';
  const calls: [string, string, Parameters<TestServer['api']>[1] & object][] = [
    ['sign in as 125,000 accents', '/api/auth/sign-in', { body: { name, password } }],
    ['sign up as that', '/api/auth/sign-up', { body: { name, password } }],
    ['join a date as that', `/api/dates/${code}/join`, { body: { name } }],
    [
      'a rule of 120,000 tags',
      '/api/bookdate/preferences',
      { token, method: 'PUT', body: { rules: { only_tags: Array(120_000).fill(0) } } },
    ],
    [
      'an address of 250,000 slashes',
      '/api/admin/connections',
      { token: ADMIN_TOKEN, body: { kind: 'ntfy', settings: { url: `http://127.0.0.1${'/'.repeat(250_000)}a` } } },
    ],
  ];
  for (const [file, make] of [...HOSTILE_FILES, ['a sheet that fills the worker', sheetThatFillsMemory] as const])
    calls.push([file, '/api/imports', { token, body: await make() }]);
  const [firstFile, makeFirst] = HOSTILE_FILES[0]!;
  calls.push([`a list: ${firstFile}`, '/api/admin/catalogue/lists', { token: ADMIN_TOKEN, body: await makeFirst() }]);
  const labels = repeated(100, (at) => `${at},`);
  const labelled = gzipSync(`Title,Author,Tags\n${repeated(100_000, (at) => `${at},A,"${labels}"\n`)}`);
  calls.push(['10 million shelf labels', '/api/imports', { token, body: labelled }]);

  return calls.map(([label, route, call]) => [
    label,
    call.body instanceof Buffer ? call.body.length : Buffer.byteLength(JSON.stringify(call.body)),
    () => server.api(route, call),
  ]);
}

async function run(server: TestServer): Promise<void> {
  const calls = await hostileCalls(server);
  const swiper = new Swiper(await server.addReader());
  async function swipesDuring(work: Promise<unknown>): Promise<number[]> {
    let isDone = false;
    const working = work.finally(() => (isDone = true));
    const times: number[] = [];
    while (!isDone) {
      await swiper.dealIfNeeded(server);
      times.push(await millisecondsFor(() => swiper.swipe(server)));
      await Promise.race([working, sleep(SWIPE_EVERY_MS)]);
    }
    return times;
  }

  for (let count = 0; count < WARM_UP; count++) await swiper.swipe(server);
  const quiet = await swipesDuring(sleep(3 * MEASURE_MS));
  const usual = { p50: percentile(quiet, 0.5), worst: percentile(quiet, 1) };
  console.log(`Usually a swipe takes ${usual.p50.toFixed(0)} ms at p50, and ${usual.worst.toFixed(0)} ms at worst.`);

  const results: Record<string, object> = {};
  for (const [name, bytes, send] of calls) {
    const refusals: number[] = [];
    let reply!: Awaited<ReturnType<Send>>;
    async function keepSending(): Promise<void> {
      for (const end = Date.now() + MEASURE_MS; Date.now() < end; await sleep(RESEND_AFTER_MS))
        refusals.push(await millisecondsFor(async () => (reply = await send())));
    }
    const swipes = await swipesDuring(keepSending());
    const [p50, worst] = [percentile(swipes, 0.5), percentile(swipes, 1)];
    console.log(`${name}: ${reply.status} ${reply.body.error}`);
    results[name] = {
      kB: +(bytes / 1000).toFixed(1),
      'slowest refusal s': +(percentile(refusals, 1) / 1000).toFixed(2),
      'swipe p50 ms': Math.round(p50),
      '× usual': +(p50 / usual.p50).toFixed(1),
      'worst ms': Math.round(worst),
      '× usual worst': +(worst / usual.worst).toFixed(1),
      [`${TARGET} ×`]: verdict(
        reply.status >= 400 && reply.status < 500 && p50 <= TARGET * usual.p50 && worst <= TARGET * usual.worst,
      ),
    };
  }
  console.table(results);
}

const server = await startFullInstall();
try {
  server.env.NODE_OPTIONS = '--max-old-space-size=512';
  await server.restart();
  await run(server);
} finally {
  await server.stop();
}
