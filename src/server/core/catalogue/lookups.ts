import { lookupsSchema, type Lookups } from '@/contracts/catalogue';
import { db, lock, transaction } from '@/server/platform/db/client';
import { defineSetting } from '@/server/platform/settings/setting';

export const lookupsSetting = defineSetting('catalogue.lookups', lookupsSchema, {
  openLibrary: false,
  contact: '',
  webCovers: false,
});

export function getLookups(): Promise<Lookups> {
  return lookupsSetting.get();
}

export function changeLookups(change: Partial<Lookups>): Promise<void> {
  return transaction(async () => {
    await lock('catalogue.lookups');
    const before = await lookupsSetting.get();
    const after = { ...before, ...change };
    await lookupsSetting.set(after);
    if (String(coverSchemes(before)) === String(coverSchemes(after))) return;
    // Which books show a cover has changed, so every process must read them again.
    await db().$executeRaw`UPDATE catalogue_state SET epoch = gen_random_uuid()::text`;
  });
}

/** What a book's `cover_url` may start with, for the server to fetch it. Connecting a library allows its covers. */
export function coverSchemes({ openLibrary, webCovers }: Lookups): string[] {
  return ['library', ...(openLibrary ? ['openlibrary'] : []), ...(webCovers ? ['http', 'https'] : [])];
}
