// What keeping the embedded database safe costs: the sync in each swipe, the daily backup, and the check after a kill.
import { setTimeout as sleep } from 'node:timers/promises';
import { Swiper } from '@test/swiper';
import { startFullInstall } from './support/full-install';
import { millisecondsFor, percentile } from './support/timing';

const WARM_UP = 300;
const BLOCKS = 20;
const BLOCK = 25;

const server = await startFullInstall();
const swiper = new Swiper(await server.addReader());
const show = (milliseconds: number): string => `${milliseconds.toFixed(1)} ms`;

async function timeSwipes(isDone: (count: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  while (!isDone(times.length)) {
    await swiper.dealIfNeeded(server);
    times.push(await millisecondsFor(() => swiper.swipe(server)));
  }
  return times;
}

try {
  await timeSwipes((count) => count === WARM_UP);
  const times = { off: [] as number[], on: [] as number[] };
  for (let block = 0; block < BLOCKS; block++) {
    for (const setting of ['off', 'on'] as const) {
      // The embedded database has one session, so this reaches the server's connections too.
      await server.sql(`SET synchronous_commit = ${setting}`);
      times[setting].push(...(await timeSwipes((count) => count === BLOCK)));
    }
  }

  const [{ id }] = await server.sql(`INSERT INTO pgboss.job (name) VALUES ('daily-backup') RETURNING id`);
  const jobState = async () => (await server.sql(`SELECT state FROM pgboss.job WHERE id = $1`, [id]))[0];
  let isBackedUp = false;
  const during = timeSwipes(() => isBackedUp);
  const backup = await millisecondsFor(async () => {
    while (['created', 'active'].includes(String((await jobState()).state))) await sleep(250);
  });
  isBackedUp = true;
  const meanwhile = await during;
  if ((await jobState()).state !== 'completed') throw new Error(`The backup failed:\n${server.output}`);

  const startAfter = async (signal: NodeJS.Signals): Promise<string> => {
    await server.kill(signal);
    return show(await millisecondsFor(() => server.launch()));
  };
  console.table({
    'Swipe p50, synced': show(percentile(times.on, 0.5)),
    'Swipe p50, not waiting for the disk': show(percentile(times.off, 0.5)),
    'The daily backup and its trial restore': show(backup),
    'Swipes meanwhile, p50': show(percentile(meanwhile, 0.5)),
    'Swipes meanwhile, slowest': show(Math.max(...meanwhile)),
    'A start after a kill, with the check': await startAfter('SIGKILL'),
    'A start after a clean stop': await startAfter('SIGTERM'),
  });
} finally {
  await server.stop();
}
