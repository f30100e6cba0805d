import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from './browser';
import { freePort, temporaryFolder } from './server';

const DEBIAN = '/usr/lib/postgresql';

const pgCtl =
  findOnPath('pg_ctl') ??
  (existsSync(DEBIAN) ? path.join(DEBIAN, readdirSync(DEBIAN).sort().at(-1)!, 'bin/pg_ctl') : '');

export const HAS_POSTGRES_SERVER = existsSync(pgCtl);

/** A Postgres server of its own, with its default durability, for whoever needs to restart or time one. */
export async function startOwnPostgres() {
  const folder = temporaryFolder();
  chmodSync(folder, 0o777);
  const port = await freePort();
  // Postgres refuses to run as root.
  const [command, ...prefix] = process.getuid?.() === 0 ? ['runuser', '-u', 'nobody', '--', pgCtl] : [pgCtl];
  const control = (...args: string[]) =>
    promisify(execFile)(command!, [...prefix, '-D', `${folder}/data`, ...args], { cwd: tmpdir() });
  const serverOptions = ['-l', `${folder}/log`, '-o', `-p ${port} -k ${folder}`];

  await control('initdb', '-o', '-U postgres -A trust -E UTF8 --locale C --no-sync');
  await control('start', ...serverOptions);
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    restart: (mode: 'fast' | 'immediate') => control('restart', '-m', mode, ...serverOptions),
    async stop() {
      await control('stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
