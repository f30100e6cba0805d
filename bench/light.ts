// What BookDate costs a small server: the packed file, installed, on its first start, on later ones, and at rest.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkStudio, install, pack } from '@test/installed';
import { temporaryFolder, TestServer } from '@test/server';
import { Swiper } from '@test/swiper';
import { fullGoodbooks } from './books/full-goodbooks';
import { millisecondsFor, percentile, verdict } from './support/timing';
import { cpuSeconds, peakMegabytes, residentMegabytes } from './support/usage';

const STARTS = 3;
const SETTLE_MS = 45_000;
/** Long enough to take in the upkeep, which runs every five minutes. */
const IDLE_MS = 300_000;

const folder = temporaryFolder();
const data = path.join(folder, 'data');

function megabytesOnDisk(location: string): number {
  return Math.round((parseInt(execFileSync('du', ['-sk', location], { encoding: 'utf8' })) * 1024) / 1e6);
}

function report(measure: string, measured: number, unit: string, limit: number): void {
  console.log(`${measure}: ${measured}${unit}; target ${limit}${unit}: ${verdict(measured < limit)}`);
}

async function openDeck(server: TestServer): Promise<Swiper> {
  const swiper = new Swiper(await server.addReader());
  await (await fetch(`${server.url}/bookdate`, { headers: { authorization: `Bearer ${swiper.reader.token}` } })).text();
  await swiper.swipe(server);
  return swiper;
}

/** Medians of several starts, as what the compiler's threads hold varies from one to the next. */
async function peaksOfStarts(server: TestServer, kind: 'first' | 'later') {
  const starts: Record<'milliseconds' | 'ready' | 'dealt', number>[] = [];
  while (starts.length < STARTS) {
    await server.kill();
    if (kind === 'first') rmSync(data, { recursive: true });
    const launched = millisecondsFor(() => server.launch());
    const pid = server.process.pid!;
    const ready = await peakMegabytes(pid, launched);
    const dealt = Math.max(ready, await peakMegabytes(pid, openDeck(server)));
    starts.push({ milliseconds: await launched, ready, dealt });
  }
  const median = (field: keyof (typeof starts)[0]): number =>
    percentile(
      starts.map((start) => start[field]),
      0.5,
    );
  const [ready, dealt] = [median('ready'), median('dealt')];
  const seconds = (median('milliseconds') / 1000).toFixed(1);
  console.log(`A ${kind} start: ${seconds} s, peak ${ready} MB until ready, and ${dealt} MB until the first swipe`);
  return { ready, dealt };
}

/** Brings forward a job that would come by itself. */
async function runJob(server: TestServer, name: string): Promise<void> {
  await server.sql(`INSERT INTO pgboss.job (name) VALUES ($1) ON CONFLICT DO NOTHING`, [name]);
  const unfinished = `SELECT FROM pgboss.job WHERE name = $1 AND state < 'completed'`;
  while ((await server.sql(unfinished, [name])).length > 0) await sleep(250);
}

async function measureIdle(server: TestServer): Promise<void> {
  const swiper = await openDeck(server);
  for (let swipe = 1; swipe < 20; swipe++) await swiper.swipe(server);
  await runJob(server, 'daily-backup');
  await sleep(SETTLE_MS);
  const pid = server.process.pid!;
  const before = cpuSeconds(pid);
  await sleep(IDLE_MS);
  const share = (cpuSeconds(pid) - before) / (IDLE_MS / 1000);
  report('Idle CPU, after a round of swipes and the daily backup', Number((100 * share).toFixed(2)), '% of a core', 1);
  report('Idle memory', residentMegabytes(pid), ' MB', 450);
}

async function measureLog(server: TestServer, goodbooks: string): Promise<void> {
  const { status, stderr } = await server.command(['catalogue', 'add', 'goodbooks', '--from', goodbooks]);
  if (status !== 0) throw new Error(stderr);
  await runJob(server, 'upkeep');
  console.log(`The data folder with goodbooks: ${megabytesOnDisk(data)} MB`);
  report('Its write-ahead log, at rest', megabytesOnDisk(path.join(data, 'database/pg_wal')), ' MB', 50);
}

try {
  const home = path.join(folder, 'install');
  const bin = install(pack(folder), home);
  const server = await TestServer.start({ bin, env: { BOOKDATE_DATA: data } });
  try {
    await checkStudio(bin, server);
    report('Installed, with Studio working', megabytesOnDisk(home), ' MB', 550);
    const [first, later] = [await peaksOfStarts(server, 'first'), await peaksOfStarts(server, 'later')];
    report('First against later, until ready', Number((first.ready / later.ready).toFixed(2)), ' ×', 1.2);
    report('First against later, until the first swipe', Number((first.dealt / later.dealt).toFixed(2)), ' ×', 1.2);
    await measureIdle(server);
    const goodbooks = fullGoodbooks();
    if (goodbooks) await measureLog(server, goodbooks);
    else console.log('The write-ahead log is not measured, as BOOKDATE_TEST_DATA is not set.');
  } finally {
    await server.stop();
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
