import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '@test/server';

const NEXT = 'node_modules/next/dist/bin/next';
const APP = 'bench/support/bare-app';

/** Builds and starts the yardstick for a swipe, on the same database as the product. */
export async function startBareRoute(databaseUrl: string) {
  const env = { ...process.env, DATABASE_URL: databaseUrl, NEXT_TELEMETRY_DISABLED: '1' };
  execFileSync(process.execPath, [NEXT, 'build', APP], { env, stdio: 'pipe' });
  const port = await freePort();
  const child = spawn(process.execPath, [NEXT, 'start', APP, '-p', String(port), '-H', '127.0.0.1'], { env });
  for (let output = ''; !output.includes('Ready');) output += await once(child.stdout, 'data');
  return {
    async write(): Promise<void> {
      const response = await fetch(`http://127.0.0.1:${port}/write`, { method: 'POST', body: '{"value":"left"}' });
      if (!response.ok) throw new Error(`The bare route answered ${response.status}`);
      await response.json();
    },
    stop: () => child.kill('SIGKILL'),
  };
}
