import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { openBridge } from './bridge';

const folder = workerData as string;

const SETTINGS = [
  // The system caches the files anyway, so Postgres's default of 128 MB of buffers would hold them twice.
  'shared_buffers=32MB',
  // With no autovacuum to renew it, a plan made while a table was tiny would go on scanning it as it grows.
  'enable_seqscan=off',
  'min_wal_size=32MB',
  'max_wal_size=128MB',
  'timezone=UTC',
];
const options = { startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])] };

/** A kill during the first initialisation would leave a corrupt folder, so it happens beside it. */
async function initialise(): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, options)).close();
  await rename(draft, folder);
}

if (!existsSync(folder)) await initialise();
const pglite = await PGlite.create(folder, options);
const bridge = await openBridge(pglite, {
  // Thrown outside the promise chain, it ends this thread and reaches the launcher.
  onCrash: (error) =>
    setImmediate(() => {
      throw error;
    }),
});

parentPort?.postMessage(bridge.url);
parentPort?.once('message', async (options: { patient: boolean }) => {
  await bridge.close(options);
  await pglite.close();
  process.exit(0);
});
