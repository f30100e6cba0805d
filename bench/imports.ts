// Times imports through the built server, while another reader swipes.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { TestServer } from '@test/server';
import { startFullInstall } from './support/full-install';
import { percentile } from './support/timing';

const SWIPE_EVERY_MS = 100;
const data = process.env.BOOKDATE_TEST_DATA ?? '';
const largestExport = path.join(data, 'exports', 'goodreads-09.csv');

/** Later copies get new titles and lose their numbers, so that no row merges with another. */
function timesOver(rows: Record<string, string>[], copies: number): Buffer {
  const copy = (number: number) =>
    number === 0
      ? rows
      : rows.map((row) => ({ ...row, Title: `Copy ${number} ${row.Title}`, 'Book Id': '', ISBN: '', ISBN13: '' }));
  return Buffer.from(
    stringify(Array.from({ length: copies }, (_copy, number) => copy(number)).flat(), { header: true }),
  );
}

function inventedRows(): Record<string, string>[] {
  return Array.from({ length: 5559 }, (_row, at) => ({
    Title: `Book ${at}`,
    Author: `Author ${at % 900}`,
    'My Rating': String(at % 6),
    'Exclusive Shelf': at % 6 ? 'read' : 'to-read',
  }));
}

async function run(server: TestServer): Promise<void> {
  const hasData = existsSync(largestExport);
  if (!hasData) console.log('BOOKDATE_TEST_DATA is not set, so the rows are invented.');
  const rows: Record<string, string>[] = hasData
    ? parse(readFileSync(largestExport), { columns: true })
    : inventedRows();

  const swiper = await server.addReader();
  let cards: { id: string }[] = [];
  async function timeSwipe(): Promise<number> {
    if (cards.length === 0)
      cards = (await server.api('/api/bookdate/recommendations', { token: swiper.token })).body.recommendations;
    const start = performance.now();
    const { status, body } = await server.api('/api/bookdate/swipe', {
      token: swiper.token,
      body: { recommendationId: cards[0]?.id, action: 'left' },
    });
    if (status !== 200) throw new Error(`A swipe failed: ${body.error}`);
    cards = body.recommendations;
    return performance.now() - start;
  }

  const results: Record<string, object> = {};
  async function measure<Result>(name: string, target: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    let seconds = 0;
    const working = work().finally(() => (seconds = (performance.now() - start) / 1000));
    const swipes: number[] = [];
    do {
      swipes.push(await timeSwipe());
      await Promise.race([working, sleep(SWIPE_EVERY_MS)]);
    } while (seconds === 0);
    const at = (share: number) => Math.round(percentile(swipes, share));
    results[name] = {
      seconds: Number(seconds.toFixed(2)),
      target,
      'swipe p50 ms': at(0.5),
      'p95 ms': at(0.95),
      'max ms': at(1),
    };
    return working;
  }
  const call =
    (route: string, request: Parameters<TestServer['api']>[1], expected = 200) =>
    async () => {
      const { status, body } = await server.api(route, request);
      if (status !== expected) throw new Error(`${route} answered ${status}: ${body.error}`);
      return body;
    };

  await timeSwipe();
  await measure('nothing else running', '', () => sleep(2000));
  for (const [copies, target] of [
    [1, 'under 3 s'],
    [10, 'under 30 s'],
  ] as const) {
    const { token } = await server.addReader();
    const body = timesOver(rows, copies);
    const size = (rows.length * copies).toLocaleString('en');
    const { id } = await measure(`import ${size} rows`, target, call('/api/imports', { token, body }));
    await measure(`${size}: a page by title`, '', call('/api/shelves?sort=title&limit=100&cursor=5000', { token }));
    await measure(`${size}: a search`, '', call('/api/shelves?q=night&limit=100', { token }));
    await measure(`${size}: import again`, '', call('/api/imports', { token, body }));
    await measure(`${size}: undo`, '', call(`/api/imports/${id}`, { token, method: 'DELETE' }));
  }
  const { token } = await server.addReader();
  const [tooLong, tooLarge] = [timesOver(rows, 19), gzipSync(Buffer.alloc(200_000_000, 'a'))];
  await measure('refuse 105,000 rows', '', call('/api/imports', { token, body: tooLong }, 413));
  await measure('refuse 200 MB, gzipped', '', call('/api/imports', { token, body: tooLarge }, 413));
  console.table(results);
}

const server = await startFullInstall();
await run(server).finally(() => server.stop());
