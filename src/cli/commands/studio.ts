import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import type { Command } from 'commander';
import { packageFile } from '@/server/platform/config/package-files';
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
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  const studio = spawn(
    process.execPath,
    [prisma, 'studio', '--port', String(port), ...(open ? [] : ['--browser', 'none'])],
    {
      cwd: packageFile(),
      stdio: 'inherit',
      env: {
        ...process.env,
        // In the environment rather than an argument, where other users could read the password.
        DATABASE_URL: databaseUrl,
        // Studio never calls the schema engine, and with a stand-in Prisma does not try to download it.
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      },
    },
  );
  void stopSignal().then(() => studio.kill());
  const [status] = (await once(studio, 'exit')) as [number | null];
  if (status && !studio.killed) throw new Error(`Prisma Studio ended with status ${status}.`);
}
