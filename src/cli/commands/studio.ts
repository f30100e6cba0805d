import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Command } from 'commander';
import openInBrowser from 'open';
import { stopSignal } from '../stop-signal';
import { wholeNumberUpTo } from '../whole-number';
import { withDatabase } from '../with-database';

const DEFAULT_PORT = 5555;

export function addStudioCommand(program: Command): void {
  program
    .command('studio')
    .description('open Prisma Studio on the same database')
    .option('--port <port>', 'the port to serve Studio on, on loopback', wholeNumberUpTo(65535), DEFAULT_PORT)
    .option('--no-open', 'do not open a browser')
    .action(async (options: StudioOptions) => {
      await requireFreePort(options.port);
      await withDatabase(({ url }) => runStudio(url, options));
    });
}

interface StudioOptions {
  port: number;
  open: boolean;
}

async function requireFreePort(port: number): Promise<void> {
  const probe = createServer();
  await once(probe.listen(port, '127.0.0.1'), 'listening').catch(() => {
    throw new Error(`Port ${port} is not free. Choose another with --port.`);
  });
  await once(probe.close(), 'close');
}

async function runStudio(databaseUrl: string, { port, open }: StudioOptions): Promise<void> {
  // Loaded here, so that the other commands do not hold it in memory.
  const { serveStudio } = await import('@/server/platform/studio/serve');
  const stop = await serveStudio(databaseUrl, port);
  const stopped = stopSignal();
  const url = `http://localhost:${port}`;
  console.log(`Prisma Studio is running at: ${url}`);
  // A server has no browser to open, and the address is printed.
  if (open) (await openInBrowser(url)).on('error', () => undefined);
  await stopped;
  await stop();
}
