// Installs BookDate outside the checkout, as a packed file and from a git URL (the last commit), and swipes in each.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkStudio, install, pack } from './installed';
import { temporaryFolder, TestServer } from './server';
import { Swiper } from './swiper';

const folder = temporaryFolder();

async function installAndSwipe(name: string, source: string): Promise<void> {
  const home = path.join(folder, name);
  const bin = install(source, home);
  const server = await TestServer.start({ bin });
  try {
    const swiper = new Swiper(await server.addReader());
    await swiper.swipe(server);
    assert.deepEqual(await swiper.stored(server), swiper.confirmed);

    const page = await (
      await fetch(`${server.url}/bookdate`, { headers: { authorization: `Bearer ${swiper.reader.token}` } })
    ).text();
    assert.match(page, /card-stack-position-0/);
    for (const file of [/\/_next\/static\/[^"]+\.js/.exec(page)![0], '/sw.js']) {
      assert.equal((await fetch(server.url + file)).status, 200, file);
    }
    const imported = await server.api('/api/imports', { ...swiper.reader, body: Buffer.from('Emma by Jane Austen') });
    assert.equal(imported.body.imported, 1);
    assert.equal((await server.command(['backup', path.join(home, 'test.bookdate')])).status, 0);
    await checkStudio(bin, server);
  } finally {
    await server.stop();
  }
  console.log(`Installed from ${name}, served, stored a swipe and opened Studio.`);
}

try {
  await installAndSwipe('pack', pack(folder));
  if (!process.argv.includes('--pack-only')) await installAndSwipe('git', `git+${pathToFileURL('.').href}`);
} finally {
  rmSync(folder, { recursive: true });
}
