// Resident memory of the embedded install, which is one process, under ten minutes of swipes, searches and pages.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { millisecondsFor, percentile, verdict } from './support/timing';

const MINUTES = process.argv.includes('--quick') ? 4 : 10;
const READERS = 20;
const PAUSE_MS = 80;
const LIMIT_MB = 900;

const server = await startFullInstall();

function residentMegabytes(): number {
  const processes = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const own = processes
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter((ids) => ids.slice(0, 2).includes(server.process.pid!));
  return Math.round(own.reduce((sum, [, , kibibytes]) => sum + kibibytes! * 1024, 0) / 1e6);
}

try {
  await server.kill();
  console.log(`A later start was ready in ${((await millisecondsFor(() => server.launch())) / 1000).toFixed(1)} s.`);

  const swipers: Swiper[] = [];
  while (swipers.length < READERS) swipers.push(new Swiper(await server.addReader()));
  const minutes: number[][] = [];
  let count = 0;
  for (let minute = 0; minute < MINUTES; minute++) {
    const samples: number[] = [];
    for (const end = Date.now() + 60_000; Date.now() < end; count++) {
      const swiper = swipers[count % READERS]!;
      await Promise.all([swiper.swipe(server), sleep(PAUSE_MS)]);
      if (count % 21 > 0) continue;
      const { token } = swiper.reader;
      await server.api(`/api/books?q=night+${count}`, { token });
      await (await fetch(`${server.url}/bookdate`, { headers: { authorization: `Bearer ${token}` } })).text();
      samples.push(residentMegabytes());
    }
    minutes.push(samples);
  }

  const medians = minutes.map((samples) => percentile(samples, 0.5));
  const peak = Math.max(...minutes.flat());
  const growth = medians.at(-1)! / medians[2]! - 1;
  console.log(`${count} swipes. Median MB in each minute: ${medians.join(', ')}`);
  console.table({
    'Peak MB': { measured: peak, target: `under ${LIMIT_MB}: ${verdict(peak < LIMIT_MB)}` },
    'Growth from the third minute': {
      measured: `${(growth * 100).toFixed(1)}%`,
      target: `under 5%: ${verdict(growth < 0.05)}`,
    },
  });
} finally {
  await server.stop();
}
