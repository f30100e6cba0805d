import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { openBridge } from './bridge';

const folder = workerData as string;

/** A kill during the first initialisation would leave a corrupt folder, so it happens beside it. */
async function initialise(): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

if (!existsSync(folder)) await initialise();
const pglite = await PGlite.create(folder);
await pglite.exec(`SET timezone = 'UTC'`);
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
