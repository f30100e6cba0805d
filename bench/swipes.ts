// One swipe over HTTP, re-deal included, beside a bare route. They alternate, so both feel the same machine.
import type { TestServer } from '@test/server';
import { Swiper } from '@test/swiper';
import { startBareRoute } from './support/bare-route';
import { startFullInstall } from './support/full-install';
import { millisecondsFor, percentile, verdict } from './support/timing';

const WARM_UP = 400;
const SAMPLES = 300;

async function readerWith(server: TestServer, books: number): Promise<Swiper> {
  const reader = await server.addReader();
  await server.sql(
    `INSERT INTO shelf_entries (reader_id, book_id, title, author, status, rating)
     SELECT $1, id, title, author, 'read', 3 + abs(hashtext(id)) % 3 FROM books ORDER BY hashtext(id || $1) LIMIT $2`,
    [reader.id, books],
  );
  return new Swiper(reader);
}

/** Books that the catalogue lacks. As in real exports, about a third are by its authors, and half are on the pile. */
async function readerWithOwn(server: TestServer, books: number, dealFrom: 'catalogue' | 'want'): Promise<Swiper> {
  const swiper = await readerWith(server, 50);
  await server.sql(
    `INSERT INTO shelf_entries (reader_id, title, author, status, last_imported)
     SELECT $1, 'Unlisted ' || md5(id), CASE WHEN hashtext(id) % 3 = 0 THEN author ELSE 'Writer ' || abs(hashtext(id)) % 2500 END,
       CASE WHEN hashtext(title) % 2 = 0 THEN 'want' ELSE 'read' END::shelf_status,
       jsonb_build_object('goodreads', jsonb_build_object('details', jsonb_build_object('pages', 300, 'year', 2020)))
     FROM books ORDER BY hashtext(id || $1) LIMIT $2`,
    [swiper.reader.id, books],
  );
  await server.api('/api/bookdate/preferences', { token: swiper.reader.token, method: 'PATCH', body: { dealFrom } });
  return swiper;
}

async function storeSwipes(server: TestServer, readers: number, each: number): Promise<void> {
  await server.sql(`INSERT INTO readers (name) SELECT 'Past reader' FROM generate_series(1, $1)`, [readers]);
  await server.sql(
    `WITH cards AS (
       INSERT INTO recommendations (reader_id, book_id, round, position, state, pinned)
       SELECT readers.id, some_books.id, 1, 0, 'swiped', false
       FROM readers, (SELECT id FROM books LIMIT $1) some_books WHERE name = 'Past reader' RETURNING id, reader_id, book_id
     ), shelved AS (
       INSERT INTO shelf_entries (reader_id, book_id, title, author, status) SELECT reader_id, book_id, 'A', 'B', 'passed' FROM cards
     )
     INSERT INTO swipes (reader_id, recommendation_id, book_id, action) SELECT reader_id, id, book_id, 'left' FROM cards`,
    [each],
  );
  await server.sql('ANALYZE');
}

const server = await startFullInstall();
const bare = await startBareRoute(server.databaseUrl);

async function measure(swiper: Swiper, samples = SAMPLES) {
  const [swipes, writes]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < samples; sample++) {
    await swiper.dealIfNeeded(server);
    swipes.push(await millisecondsFor(() => swiper.swipe(server)));
    writes.push(await millisecondsFor(bare.write));
  }
  return { p50: percentile(swipes, 0.5), p99: percentile(swipes, 0.99), bare: percentile(writes, 0.5) };
}

try {
  await measure(await readerWith(server, 50), WARM_UP);
  const base = await measure(await readerWith(server, 50));
  const heavyReader = await measure(await readerWith(server, 5000));
  const ownBooks = await measure(await readerWithOwn(server, 5000, 'catalogue'));
  const ownPile = await measure(await readerWithOwn(server, 5000, 'want'));
  await storeSwipes(server, 200, 500);
  const manySwipes = await measure(await readerWith(server, 50));

  const row = (timing: typeof base, ratio: number, of: string, limit: number) => ({
    'p50 ms': +timing.p50.toFixed(1),
    'p99 ms': +timing.p99.toFixed(1),
    'bare route p50 ms': +timing.bare.toFixed(1),
    ratio: `${ratio.toFixed(2)} × ${of}`,
    target: `${limit} ×: ${verdict(ratio <= limit)}`,
  });
  console.table({
    'Swipe at 14,000 books': row(base, base.p50 / base.bare, 'bare', 3),
    'Reader with 5,000 books': row(heavyReader, heavyReader.p50 / base.p50, 'first row', 1.5),
    'Reader with 5,000 own books': row(ownBooks, ownBooks.p50 / base.p50, 'first row', 1.5),
    'The same, from their want-to-read': row(ownPile, ownPile.p50 / base.p50, 'first row', 1.5),
    '100,000 stored swipes': row(manySwipes, manySwipes.p50 / base.p50, 'first row', 1.5),
  });
} finally {
  bare.stop();
  await server.stop();
}
