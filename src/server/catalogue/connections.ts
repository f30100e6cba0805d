import { connectionsSchema, type CatalogueConnections } from '@/contracts/catalogue';
import { db, lock, transaction } from '../db/client';
import { defineSetting } from '../db/settings';

const setting = defineSetting('catalogue.connections', connectionsSchema, {
  openLibrary: false,
  contact: '',
  webCovers: false,
});

export function getConnections(): Promise<CatalogueConnections> {
  return setting.get();
}

export function changeConnections(change: Partial<CatalogueConnections>): Promise<void> {
  return transaction(async () => {
    await lock('catalogue.connections');
    const before = await setting.get();
    const after = { ...before, ...change };
    await setting.set(after);
    if (String(coverSchemes(before)) === String(coverSchemes(after))) return;
    // Which books show a cover has changed, so every process must read them again.
    await db().$executeRaw`UPDATE catalogue_state SET epoch = gen_random_uuid()::text`;
  });
}

/** What a book's `cover_url` may start with, for the server to fetch it. Connecting a library allows its covers. */
export function coverSchemes({ openLibrary, webCovers }: CatalogueConnections): string[] {
  return ['library', ...(openLibrary ? ['openlibrary'] : []), ...(webCovers ? ['http', 'https'] : [])];
}
