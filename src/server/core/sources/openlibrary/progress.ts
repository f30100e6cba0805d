import type { CatalogueOverview, LookupProgress } from '@/contracts/catalogue';
import { getLookups } from '@/server/core/catalogue/lookups';
import { db } from '@/server/platform/db/client';
import { AUTHOR_PREFIX, likedAuthors } from './authors';
import { lastFault } from './lookups';
import { ENTRIES_WITH_LOOKUPS, IS_WAITING } from './wanted';

export async function enrichmentStatus(): Promise<CatalogueOverview['enrichment']> {
  const { _count } = await db().openLibraryLookup.aggregate({
    where: { NOT: { key: { startsWith: AUTHOR_PREFIX } } },
    _count: { key: true, workKey: true },
  });
  return { checked: _count.key, found: _count.workKey, fault: await lastFault.get() };
}

/** How far Open Library has got with one reader's shelves. */
export async function lookupProgress(reader: { id: string; isAdmin: boolean }): Promise<LookupProgress> {
  const { openLibrary: isOn } = await getLookups();
  const [{ unknown }] = await db().$queryRaw<[{ unknown: number }]>`
    SELECT count(*)::int AS unknown FROM shelf_entries
    WHERE reader_id = ${reader.id} AND book_id IS NULL AND coalesce(facts, '{}') IN ('{}', 'null')`;
  const none = { done: 0, total: 0 };
  const standing = { isOn, mayTurnOn: reader.isAdmin, unknown };
  if (!isOn) return { ...standing, found: 0, books: none, authors: none, fault: null };

  const [{ found, ...books }] = await db().$queryRaw<[{ found: number; done: number; total: number }]>`
    SELECT count(work_key)::int AS found, count(*) FILTER (WHERE NOT waiting)::int AS done, count(*)::int AS total
    FROM (SELECT work_key, key, ${IS_WAITING} AS waiting FROM ${ENTRIES_WITH_LOOKUPS} WHERE reader_id = ${reader.id}) entries
    WHERE waiting OR key IS NOT NULL`;
  const { all, due } = await likedAuthors(reader.id);
  const authors = { done: all.length - due.length, total: all.length };
  const isWaiting = books.done < books.total || due.length > 0;
  return { ...standing, found, books, authors, fault: isWaiting ? await lastFault.get() : null };
}
