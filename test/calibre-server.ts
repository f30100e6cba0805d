/** calibre's real content server and the real Calibre-Web, on loopback, with libraries made for the test. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from './browser';
import { freePort, temporaryFolder } from './server';

export const HAS_CALIBRE = ['calibre-server', 'calibre-debug'].every(findOnPath);
export const HAS_CALIBRE_WEB = HAS_CALIBRE && findOnPath('cps') !== undefined;
/** Calibre-Web wants each kind of character. */
export const CALIBRE_LOGIN = { username: 'ida', password: 'A long password, 1!' };

const fixture = (name: string): string => path.resolve('test/fixtures', name);

/** A folder with the libraries `full` and `empty`, and the servers started on them. */
export class CalibreLibraries {
  private readonly cwd = temporaryFolder();
  private readonly env = {
    ...process.env,
    CALIBRE_CONFIG_DIRECTORY: `${this.cwd}/config`,
    CALIBRE_CACHE_DIRECTORY: `${this.cwd}/cache`,
    CALIBRE_DBPATH: this.cwd,
    CACHE_DIRECTORY: `${this.cwd}/web-cache`,
    TMPDIR: this.cwd,
    PYTHONUNBUFFERED: '1',
  };
  private readonly stops: (() => Promise<unknown>)[] = [];

  async create(): Promise<void> {
    const args = [path.resolve('public/icons/icon-192.png'), ...Object.values(CALIBRE_LOGIN)];
    await this.run('calibre-debug', ['-e', fixture('calibre-library.py'), '--', ...args]);
  }

  /** Serves both libraries behind a password, and resolves to its address. */
  async serveCalibre(): Promise<string> {
    const port = await freePort();
    const options = `--listen-on 127.0.0.1 --port ${port} --disable-use-bonjour --enable-auth --userdb users.db full empty`;
    await this.serve('calibre-server', options.split(' '), 'listening on');
    return `http://127.0.0.1:${port}`;
  }

  /** Serves `full` twice. The public one has anonymous browsing on, and shows its guests no books. */
  async serveCalibreWeb(): Promise<Record<'private' | 'public', string>> {
    const { username, password } = CALIBRE_LOGIN;
    await this.run('cps', ['-p', `${this.cwd}/app.db`, '-s', `admin:${password}`]);
    const serve = async (isAnonymous: boolean): Promise<string> => {
      const port = String(await freePort());
      await this.run('python3', [
        fixture('calibre-web-settings.py'),
        `${this.cwd}/full`,
        username,
        port,
        `${isAnonymous}`,
      ]);
      copyFileSync(`${this.cwd}/app.db`, `${this.cwd}/${port}.db`);
      const options = ['-i', '127.0.0.1', '-p', `${this.cwd}/${port}.db`, '-o', '/dev/stdout'];
      await this.serve('cps', options, 'Starting Tornado server');
      return `http://127.0.0.1:${port}`;
    };
    return { private: await serve(false), public: await serve(true) };
  }

  async remove(): Promise<void> {
    await Promise.all(this.stops.map((stop) => stop()));
    rmSync(this.cwd, { recursive: true, force: true });
  }

  private run(command: string, args: string[]): Promise<unknown> {
    return promisify(execFile)(command, args, { cwd: this.cwd, env: this.env });
  }

  private serve(command: string, args: string[], ready: string): Promise<void> {
    const server = spawn(command, args, { cwd: this.cwd, env: this.env });
    const closed = once(server, 'close');
    this.stops.push(() => (server.kill('SIGKILL'), closed));
    let output = '';
    return new Promise((resolve, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (chunk) => (output += chunk).includes(ready) && resolve());
      }
      closed.then(() => reject(new Error(`${command} did not start:\n${output}`)), reject);
    });
  }
}
