import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN, type TestServer } from '@test/server';
import { percentile, verdict } from './timing';

const SLOWEST_P99_MS = 500;
const LIMIT_MB = 900;
/** Each process takes up the new model at its next swipe. */
const TAKE_UP_MS = 3000;

/** Has the server train again, and resolves once the new model is in use. */
export async function trainAgain(server: TestServer): Promise<void> {
  await server.sql(`UPDATE learned_files SET fingerprint = 'stale' WHERE name = 'model'`);
  await server.api('/api/admin/training', { token: ADMIN_TOKEN, body: {} });
  const states = () =>
    server.sql<{ state: string }>(`SELECT state FROM pgboss.job WHERE name = 'train-model' AND state <> 'completed'`);
  for (let jobs = await states(); jobs.length > 0; jobs = await states()) {
    if (jobs.some(({ state }) => state === 'retry')) throw new Error(`Training failed:\n${server.output}`);
    await sleep(1000);
  }
  await sleep(TAKE_UP_MS);
}

/** Rows for a benchmark's table. */
export function trainingRows(latencies: number[], megabytes: number) {
  const [p50, p99, slowest] = [0.5, 0.99, 1].map((share) => Math.round(percentile(latencies, share)));
  return {
    'While training: p99 ms': {
      measured: `${p99} (p50 ${p50}, slowest ${slowest}, of ${latencies.length})`,
      target: `under ${SLOWEST_P99_MS}: ${verdict(p99! < SLOWEST_P99_MS)}`,
    },
    'While training: peak MB': { measured: megabytes, target: `under ${LIMIT_MB}: ${verdict(megabytes < LIMIT_MB)}` },
  };
}
