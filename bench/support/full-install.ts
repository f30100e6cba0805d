import { TestServer } from '@test/server';
import { fullGoodbooks } from '../books/full-goodbooks';

/** A running server with at least `size` books: the starter catalogue, goodbooks when its data is at hand, and copies to fill up. */
export async function startFullInstall(env: Record<string, string> = {}, size = 12_000): Promise<TestServer> {
  const server = await TestServer.start({ env });
  const goodbooks = fullGoodbooks();
  if (goodbooks) {
    const { status, stderr } = await server.command(['catalogue', 'add', 'goodbooks', '--from', goodbooks]);
    if (status !== 0) throw new Error(stderr);
  } else {
    console.log(
      'BOOKDATE_TEST_DATA is not set, so the catalogue is filled with copies of its own books, and has no model.',
    );
  }
  await server.sql(
    `INSERT INTO books (title, author, year, pages, language, description, tags, popularity, source)
     SELECT title || ' ' || copy, author || ' ' || copy, year, pages, language, description, tags, popularity / 2, 'bench'
     FROM generate_series(1, 9) copy, books ORDER BY copy LIMIT greatest(0, $1 - (SELECT count(*) FROM books))`,
    [size],
  );
  // A load queues one more training in case it is killed, which would otherwise fall in the middle of a measurement.
  await server.sql(`DELETE FROM pgboss.job WHERE name = 'train-model'`);
  await server.sql('ANALYZE');
  await server.restart();
  return server;
}
