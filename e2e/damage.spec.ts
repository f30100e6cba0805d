import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { overwrite, PAGE } from '../test/damage';
import type { TestServer } from '../test/server';
import { Swiper } from '../test/swiper';
import { expect, test } from './support/fixtures';

const inData = (server: TestServer, name = '') => path.join(server.env.BOOKDATE_DATA, name);
const countBooks = async (server: TestServer) => (await server.sql('SELECT count(*)::int FROM books'))[0].count;

async function backUp(server: TestServer, day: string) {
  const file = inData(server, `backups/daily-${day}T03-17-00.000Z.bookdate`);
  mkdirSync(path.dirname(file), { recursive: true });
  expect((await server.command(['backup', file])).status).toBe(0);
}

test('lost pages stop the start, and one command brings back the newest sound backup', async ({ server }) => {
  const swiper = new Swiper(await server.addReader());
  await swiper.swipe(server);
  const books = await countBooks(server);
  await backUp(server, '2999-01-01');
  writeFileSync(inData(server, 'backups/daily-2999-01-02T03-17-00.000Z.bookdate'), 'Cut short');
  writeFileSync(inData(server, 'backups/daily-2999-01-03T03-17-00.000Z.bookdate.partial'), 'Killed');
  expect((await server.command(['restore'])).stderr).toContain('The database is working, so nothing was changed');

  const [{ file }] = await server.sql(`SELECT pg_relation_filepath('books') AS file`);
  await server.kill();
  overwrite(inData(server, `database/${file}`), -10 * PAGE, Buffer.alloc(10 * PAGE));
  const refused = await server.command(['serve']);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(
    /^The database in .* is damaged: the table books has lost rows. Run `bookdate restore`.*\n$/,
  );

  const { status, stdout } = await server.command(['restore']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Passed over .*2999-01-02[^]*sign in as Admin[^]*kept in .*database\.damaged-/);
  await server.launch();
  expect([await countBooks(server), await swiper.stored(server)]).toEqual([books, swiper.confirmed]);
  expect(readdirSync(inData(server)).filter((name) => name.includes('damaged'))).toHaveLength(1);
  expect(readdirSync(inData(server, 'backups')).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('a database with no PG_VERSION is never taken for a new one, even after a failed restore', async ({ server }) => {
  await server.kill('SIGKILL');
  rmSync(inData(server, 'database/PG_VERSION'));
  rmSync(inData(server, 'backups'), { recursive: true, force: true });
  expect((await server.command(['restore'])).stderr).toContain('There is no automatic backup');
  expect((await server.command(['restore', 'package.json'])).stderr).toContain('not a BookDate backup');
  expect((await server.command(['serve'])).stderr).toContain('is damaged: its file PG_VERSION is missing');
});
