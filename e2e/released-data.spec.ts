import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { FIXTURES, shelvesFrom, whatReadersSee } from '../test/releases/recorded';
import { temporaryFolder, TestServer } from '../test/server';

for (const release of readdirSync(FIXTURES)) {
  test(`the database and the backup of release ${release} open whole`, async () => {
    const { seen, exports = {}, ...keys } = JSON.parse(readFileSync(`${FIXTURES}/${release}/expected.json`, 'utf8'));
    const folder = temporaryFolder();
    execFileSync('tar', ['-x', '-C', folder], {
      input: brotliDecompressSync(readFileSync(`${FIXTURES}/${release}/database.tar.br`)),
    });
    const server = await TestServer.start({ env: { BOOKDATE_DATA: folder } });
    try {
      expect(await whatReadersSee(server, keys)).toEqual(seen);

      await server.sql('DELETE FROM readers');
      expect((await server.command(['restore', `${FIXTURES}/${release}/backup.bookdate`])).status).toBe(0);
      expect(await whatReadersSee(server, keys)).toEqual(seen);
      for (const [name, shelves] of Object.entries(exports))
        expect(await shelvesFrom(server, readFileSync(`${FIXTURES}/${release}/${name}`)), name).toEqual(shelves);
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
}
