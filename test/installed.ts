/** BookDate outside the checkout, as a user installs it. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { freePort, spawnCommand, type TestServer } from './server';

const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

/** Returns the packed file. */
export function pack(folder: string): string {
  return path.join(folder, npm('.', 'pack', '--silent', '--pack-destination', folder));
}

/** Returns the `bookdate` command. */
export function install(source: string, home: string): string {
  mkdirSync(home);
  writeFileSync(path.join(home, 'package.json'), JSON.stringify({ private: true, allowScripts: { bookdate: true } }));
  npm(home, 'install', '--prefer-offline', '--no-audit', source);
  return path.join(home, 'node_modules/.bin/bookdate');
}

/** Throws unless that command's Studio serves its page, and reads the server's database. */
export async function checkStudio(bin: string, server: TestServer): Promise<void> {
  const port = await freePort();
  const { child, output, finished } = spawnCommand(['studio', '--port', String(port), '--no-open'], server.env, bin);
  try {
    await Promise.race([once(child.stdout, 'data'), finished]);
    assert.match(output.stdout, /running at/, output.stderr);
    const url = `http://127.0.0.1:${port}`;
    for (const file of ['/', '/index.js', '/index.css']) assert.equal((await fetch(url + file)).status, 200, file);
    const query = { sql: 'SELECT count(*)::int AS books FROM books', parameters: [] };
    const reply = await fetch(`${url}/bff`, { method: 'POST', body: JSON.stringify({ procedure: 'query', query }) });
    assert.deepEqual(await reply.json(), [null, await server.sql(query.sql)]);
  } finally {
    child.kill();
    await finished;
  }
}
