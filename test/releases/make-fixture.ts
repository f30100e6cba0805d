// Records a small install as this release stores it: node --import tsx test/releases/make-fixture.ts
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { runCommand, temporaryFolder, TestServer } from '../server';
import { Swiper } from '../swiper';
import { FIXTURES, PASSWORD, whatReadersSee } from './recorded';

const folder = `${FIXTURES}/${JSON.parse(readFileSync('package.json', 'utf8')).version}`;
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's fixtures never change.`);

const server = await TestServer.start();
try {
  await server.api('/api/auth/sign-up', { body: { name: 'Admin', password: PASSWORD } });
  const swiper = new Swiper(await server.addReader('Reader'));
  const { token } = swiper.reader;
  const send = async (route: string, body: unknown, method?: string, as = token) => {
    const reply = await server.api(route, { token: as, body, method });
    if (reply.status !== 200) throw new Error(`${route}: ${reply.body.error}`);
    return reply.body;
  };

  const history =
    'Title,Author,My Rating,Date Read,Exclusive Shelf,My Review\nCirce,Madeline Miller,5,2024/03/09,read,Loved it\nA Book Nobody Has,Nobody,0,,to-read,';
  await send('/api/imports', Buffer.from(history));
  await send('/api/bookdate/preferences', { rules: { max_pages: 500 }, leanings: { 'tag:horror': 'less' } }, 'PUT');
  for (let swipe = 0; swipe < 7; swipe++) await swiper.swipe(server);
  await send('/api/bookdate/undo', {});

  const { code } = await send('/api/dates', { name: 'Club' });
  const guest = await send(`/api/dates/${code}/join`, { name: 'Guest' }, 'POST', '');
  const vote = { cardId: (await send(`/api/dates/${code}`, undefined)).cards[0].id, action: 'right' };
  for (const member of [token, guest.token]) await send(`/api/dates/${code}/swipe`, vote, 'POST', member);

  mkdirSync(folder, { recursive: true });
  const keys = { token, code };
  writeFileSync(
    `${folder}/expected.json`,
    `${JSON.stringify({ ...keys, seen: await whatReadersSee(server, keys) }, null, 2)}\n`,
  );

  // Only the books that something points to stay, to keep the files small.
  await server.sql(`DELETE FROM books WHERE id NOT IN (
    SELECT book_id FROM recommendations UNION SELECT book_id FROM date_cards UNION SELECT book_id FROM shelf_entries WHERE book_id IS NOT NULL)`);
  await server.sql(`UPDATE clubs SET expires_at = '2999-01-01'`);
  await server.command(['backup', `${folder}/backup.bookdate`]);
} finally {
  await server.stop();
}

// A fresh folder holds no trace of the deleted books.
const data = temporaryFolder();
await runCommand(['restore', `${folder}/backup.bookdate`], { BOOKDATE_DATA: data });
const archive = execFileSync('tar', ['-c', '--owner=0', '--group=0', '-C', data, 'database'], { maxBuffer: 2 ** 28 });
const params = { [constants.BROTLI_PARAM_QUALITY]: 10, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(`${folder}/database.tar.br`, brotliCompressSync(archive, { params }));
rmSync(data, { recursive: true });
