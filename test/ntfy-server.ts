/** A real ntfy on loopback. Topics that start with `open` need no sign-in. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findOnPath } from './browser';
import { freePort, temporaryFolder } from './server';

export const HAS_NTFY = findOnPath('ntfy') !== undefined;
export const NTFY_LOGIN = { username: 'ida', password: 'a long password' };

export interface NtfyServer {
  url: string;
  token: string;
  messages(topic: string): Promise<{ title?: string; message: string; click?: string }[]>;
  stop(): Promise<void>;
}

export async function startNtfy(): Promise<NtfyServer> {
  const folder = temporaryFolder();
  const address = `127.0.0.1:${await freePort()}`;
  const config = path.join(folder, 'server.yml');
  const settings = {
    'listen-http': address,
    'auth-file': path.join(folder, 'users.db'),
    'auth-default-access': 'deny-all',
  };
  writeFileSync(config, JSON.stringify(settings));
  const env = { ...process.env, NTFY_CONFIG_FILE: config, NTFY_PASSWORD: NTFY_LOGIN.password };

  const server = spawn('ntfy', ['serve'], { env });
  const closed = once(server, 'close');
  async function stop(): Promise<void> {
    server.kill('SIGKILL');
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
  const ntfy = (...args: string[]) => promisify(execFile)('ntfy', args, { env });

  try {
    let output = '';
    await new Promise<void>((resolve, reject) => {
      server.stderr.on('data', (chunk) => (output += chunk).includes('Listening on') && resolve());
      void closed.then(() => reject(new Error(`ntfy did not start:\n${output}`)));
    });
    await ntfy('user', 'add', '--role=admin', NTFY_LOGIN.username);
    await ntfy('access', 'everyone', 'open*', 'read-write');
    const { stdout, stderr } = await ntfy('token', 'add', NTFY_LOGIN.username);
    const token = /tk_\w+/.exec(stdout + stderr)![0];
    const url = `http://${address}`;

    async function messages(topic: string) {
      const reply = await fetch(`${url}/${topic}/json?poll=1`, { headers: { authorization: `Bearer ${token}` } });
      return (await reply.text()).split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
    }
    return { url, token, messages, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
