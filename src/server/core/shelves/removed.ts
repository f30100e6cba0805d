/** The books that a reader has taken off their shelves, which an import would otherwise bring back. */
import { MAX_REMOVALS, type SavedRemoval } from '@/formats/history/saved-values';
import { db } from '@/server/platform/db/client';
import { PROGRESS } from './combine';
import type { StoredEntry } from './stored-entry';

function toRow({ series, ...removal }: SavedRemoval) {
  return { ...removal, seriesName: series?.name ?? null, seriesPosition: series?.position ?? null };
}

export async function removalsOf(readerId: string): Promise<SavedRemoval[]> {
  const rows = await db().removedEntry.findMany({ where: { readerId }, orderBy: { id: 'asc' } });
  return rows.map(({ title, author, seriesName, seriesPosition, status }) => ({
    title,
    author,
    series: seriesName === null ? null : { name: seriesName, position: seriesPosition },
    status,
  }));
}

/** With the furthest status that the reader or a file gave it, so that only a file with news brings it back. */
export async function noteRemoval(readerId: string, entry: StoredEntry): Promise<void> {
  const { title, author, series, lastImported } = entry;
  const imported = Object.values(lastImported);
  const [status = entry.status] = [entry, ...imported]
    .flatMap((said) => said.status ?? [])
    .sort((one, other) => PROGRESS[other] - PROGRESS[one]);
  for (const name of [{ title, author, series }, ...imported.flatMap(({ named }) => named ?? [])]) {
    const { status: _status, ...named } = toRow({ ...name, status });
    await db().removedEntry.deleteMany({ where: { readerId, ...named } });
    await db().removedEntry.create({ data: { readerId, ...named, status } });
  }
}

/** Those of an export that the reader lacks, as far as there is room. */
export function newRemovals(own: SavedRemoval[], saved: SavedRemoval[]): SavedRemoval[] {
  const keyOf = ({ title, author, series }: SavedRemoval) => JSON.stringify([title, author, series?.position]);
  const known = new Set(own.map(keyOf));
  return saved.filter((removal) => !known.has(keyOf(removal))).slice(0, Math.max(0, MAX_REMOVALS - own.length));
}

export async function restoreRemovals(readerId: string, importId: string, removals: SavedRemoval[]): Promise<void> {
  await db().removedEntry.createMany({ data: removals.map((removal) => ({ readerId, importId, ...toRow(removal) })) });
}

export async function forgetRestoredRemovals(readerId: string, importId: string): Promise<void> {
  await db().removedEntry.deleteMany({ where: { readerId, importId } });
}
