import { rmSync } from 'node:fs';
import { setUpApp } from '../../scripts/set-up.mjs';
import { temporaryFolder, TestServer } from '../../test/server';

/** Builds the app, and seeds one data folder that every test server starts from. */
export default async function setUp() {
  setUpApp();
  // These servers live for seconds. Optimising their WebAssembly and JavaScript would take half of their processor time.
  process.env.BOOKDATE_TEST_NODE_FLAGS = '--liftoff-only --no-opt';
  const folder = temporaryFolder();
  const server = await TestServer.start({ env: { BOOKDATE_DATA: folder } });
  // Each of over a hundred starts reads every book, so only the best known stay: a reach of four or five.
  await server.sql('DELETE FROM books WHERE popularity < 0.72');
  await server.sql('VACUUM FULL books, book_records');
  await server.kill();
  process.env.BOOKDATE_TEST_TEMPLATE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
