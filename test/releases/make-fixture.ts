// Records a small install as this release stores it: node --import tsx test/releases/make-fixture.ts
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { runCommand, temporaryFolder, TestServer } from '../server';
import { Swiper } from '../swiper';
import { FIXTURES, PASSWORD, shelvesFrom, whatReadersSee } from './recorded';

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
    'Title,Author,My Rating,Date Read,Exclusive Shelf,My Review,Number of Pages\nCirce,Madeline Miller,5,2024/03/09,read,Loved it,\nA Book Nobody Has,Nobody,0,,to-read,,212';
  await send('/api/imports', Buffer.from(history));
  await send(
    '/api/bookdate/preferences',
    { rules: { max_pages: 500, avoid_content: ['gore'] }, leanings: { 'tag:horror': 'less' } },
    'PUT',
  );
  for (let swipe = 0; swipe < 7; swipe++) await swiper.swipe(server);
  await send('/api/bookdate/undo', {});
  for (const meaning of [{ intent: 'next' }, { intent: 'start', dateStarted: '2026-12-01' }]) {
    const [{ id }] = (await send('/api/bookdate/recommendations', undefined)).recommendations;
    await send('/api/bookdate/swipe', { recommendationId: id, action: 'right', ...meaning });
  }
  const { ownBook } = (await send('/api/shelves', undefined)).entries.find((entry) => entry.ownBook);
  await send('/api/requests', { bookId: ownBook.id });

  const { code } = await send('/api/dates', { name: 'Club' });
  const guest = await send(`/api/dates/${code}/join`, { name: 'Guest' }, 'POST', '');
  const vote = { cardId: (await send(`/api/dates/${code}`, undefined)).cards[0].id, action: 'right' };
  for (const member of [token, guest.token]) await send(`/api/dates/${code}/swipe`, vote, 'POST', member);
  await send(`/api/dates/${code}/winner`, { cardId: vote.cardId });
  const club = `/api/clubs/${(await send(`/api/dates/${code}`, undefined)).date.clubCode}`;
  const book = `${club}/books/${(await send(club, undefined)).books[0].id}`;
  await send(`${book}/meeting`, { at: new Date(Date.now() + 30 * 86_400_000), place: 'The library' }, 'PUT');
  await send(`${book}/rating`, { stars: 4 }, 'PUT', guest.token);
  const next = `/api/dates/${(await send(`/api/dates/${code}/next`, {})).code}`;
  await send(next, { customPrompt: 'a short mystery', nearMisses: true }, 'PATCH');
  await send(next, { closed: true }, 'PATCH');
  await send(
    `${next}/swipe`,
    { cardId: (await send(next, undefined)).cards[0].id, action: 'right' },
    'POST',
    guest.token,
  );

  mkdirSync(folder, { recursive: true });
  const keys = { token, code, guestToken: guest.token };
  const seen = await whatReadersSee(server, keys);
  const exports: Record<string, unknown> = {};
  for (const format of ['json', 'csv']) {
    const reply = await fetch(`${server.url}/api/export?format=${format}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const bytes = Buffer.from(await reply.arrayBuffer());
    writeFileSync(`${folder}/export.${format}`, bytes);
    exports[`export.${format}`] = await shelvesFrom(server, bytes);
  }
  await server.sql(`DELETE FROM readers WHERE name NOT IN ('Admin', 'Reader')`);
  writeFileSync(`${folder}/expected.json`, `${JSON.stringify({ ...keys, seen, exports }, null, 2)}\n`);

  // Only the books that something points to stay, to keep the files small.
  await server.sql(`DELETE FROM books WHERE id NOT IN (
    SELECT book_id FROM recommendations UNION SELECT book_id FROM date_cards UNION SELECT book_id FROM requests
    UNION SELECT book_id FROM shelf_entries WHERE book_id IS NOT NULL)`);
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
