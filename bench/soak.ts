// The embedded install under ten minutes of swipes, searches and pages, with a training in the fourth.
import { setTimeout as sleep } from 'node:timers/promises';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { percentile, verdict } from './support/timing';
import { trainAgain, trainingRows } from './support/training';
import { peakMegabytes, residentMegabytes } from './support/usage';

const [MINUTES, BEFORE_TRAINING] = process.argv.includes('--quick') ? [3, 1] : [10, 3];
const MINUTE_MS = 60_000;
const READERS = 20;
const SWIPE_EVERY_MS = 80;
const BROWSE_EVERY_MS = 1700;
const LIMIT_MB = 900;

const server = await startFullInstall();
const pid = server.process.pid!;

try {
  const swipers: Swiper[] = [];
  while (swipers.length < READERS) swipers.push(new Swiper(await server.addReader()));
  const started = performance.now();

  /** Keeps to its schedule, and catches up after a delay. */
  async function every(interval: number, act: (swiper: Swiper, due: number) => Promise<void>): Promise<void> {
    for (let count = 0; count * interval < MINUTES * MINUTE_MS; count++) {
      const due = started + count * interval;
      await sleep(Math.max(0, due - performance.now()));
      await act(swipers[count % READERS]!, due);
    }
  }

  const latencies: number[] = [];
  const swiping = every(SWIPE_EVERY_MS, async (swiper, due) => {
    await swiper.swipe(server);
    latencies.push(performance.now() - due);
  });
  const minutes = Array.from({ length: MINUTES }, (): number[] => []);
  const browsing = every(BROWSE_EVERY_MS, async ({ reader: { token } }, due) => {
    await server.api(`/api/books?q=night+${latencies.length}`, { token });
    await (await fetch(`${server.url}/bookdate`, { headers: { authorization: `Bearer ${token}` } })).text();
    minutes[Math.floor((due - started) / MINUTE_MS)]!.push(residentMegabytes(pid));
  });
  const training = sleep(BEFORE_TRAINING * MINUTE_MS).then(async () => {
    const first = latencies.length;
    const megabytes = await peakMegabytes(pid, trainAgain(server));
    return trainingRows(latencies.slice(first), megabytes);
  });
  const [whileTraining] = await Promise.all([training, swiping, browsing]);

  const medians = minutes.map((samples) => percentile(samples, 0.5));
  const peak = Math.max(...minutes.flat(), whileTraining['While training: peak MB'].measured);
  const growth = medians.at(-1)! / medians[BEFORE_TRAINING - 1]! - 1;
  console.log(`${latencies.length} swipes. Median MB in each minute: ${medians.join(', ')}`);
  console.table({
    ...whileTraining,
    'Peak MB': { measured: peak, target: `under ${LIMIT_MB}: ${verdict(peak < LIMIT_MB)}` },
    'Growth from the minute before training': {
      measured: `${(growth * 100).toFixed(1)}%`,
      target: `under 5%: ${verdict(growth < 0.05)}`,
    },
  });
} finally {
  await server.stop();
}
