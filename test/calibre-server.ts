/** calibre's real content server, on loopback, with libraries made for the test. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from './browser';
import { freePort, temporaryFolder } from './server';

export const HAS_CALIBRE = ['calibre-server', 'calibre-debug'].every(findOnPath);
export const CALIBRE_LOGIN = { username: 'ida', password: 'a long password' };

export interface CalibreServer {
  url: string;
  stop(): Promise<void>;
}

/** Serves the libraries `full` and `empty`, behind a password. */
export async function startCalibre(): Promise<CalibreServer> {
  const cwd = temporaryFolder();
  const env = { ...process.env, CALIBRE_CONFIG_DIRECTORY: `${cwd}/config`, CALIBRE_CACHE_DIRECTORY: `${cwd}/cache` };
  const [script, cover] = ['test/fixtures/calibre-library.py', 'public/icons/icon-192.png'].map((file) =>
    path.resolve(file),
  );
  await promisify(execFile)('calibre-debug', ['-e', script!, '--', cover!, ...Object.values(CALIBRE_LOGIN)], {
    cwd,
    env,
  });

  const port = await freePort();
  const options = `--listen-on 127.0.0.1 --port ${port} --disable-use-bonjour --enable-auth --userdb users.db full empty`;
  const server = spawn('calibre-server', options.split(' '), { cwd, env: { ...env, PYTHONUNBUFFERED: '1' } });
  const closed = once(server, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => (output += chunk).includes('listening on') && resolve());
    }
    void closed.then(() => reject(new Error(`calibre-server did not start:\n${output}`)));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.kill('SIGKILL');
      await closed;
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
