import { db } from '@/server/platform/db/client';

export async function isLoaded(id: string, fingerprint: string): Promise<boolean> {
  return (await db().catalogueSource.count({ where: { id, fingerprint } })) > 0;
}

/** Records that a source was loaded to the end. The fingerprint is whatever tells one load of it from another. */
export async function markLoaded(id: string, fingerprint: string): Promise<void> {
  if (await isLoaded(id, fingerprint)) return;
  await db().catalogueSource.upsert({ where: { id }, create: { id, fingerprint }, update: { fingerprint } });
}
