import { z } from 'zod';
import { ownBookId } from '@/contracts/own-books';
import { pacer } from '@/contracts/pacing';
import { catalogueMatcher, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { db } from '@/server/platform/db/client';
import { sql } from '@/server/platform/db/prisma';
import { defineSetting } from '@/server/platform/settings/setting';
import { combine } from './combine';
import { entryBatches, readEntries, toRewrite, type StoredEntry } from './stored-entry';
import { followLinks, linking, type Link } from './unite';
import { handOverPlace, upNextIds } from './up-next-places';
import { rewriteEntries } from './write';

const IS_OPEN = sql`book_id IS NULL AND NOT match_fixed`;
const HAS_WORK_KEY = sql`identifiers -> 'openlibrary' IS NOT NULL`;
export const linkedRevision = defineSetting('shelves.linkedRevision', z.number(), -1);

/** The catalogue's revision, unless every reader's entries have already been tried against it. */
async function unlinkedRevision(): Promise<number | null> {
  const { revision } = await db().catalogueState.findFirstOrThrow();
  return revision === (await linkedRevision.get()) ? null : revision;
}

/** Links every reader's unmatched entries to books that have arrived. Costs two small queries when none has. */
export async function linkUnmatchedEntries(): Promise<void> {
  const revision = await unlinkedRevision();
  if (revision === null) return;
  const readers = await db().$queryRaw<
    { id: string }[]
  >`SELECT DISTINCT reader_id AS id FROM shelf_entries WHERE ${IS_OPEN}`;
  for (const { id } of readers) await link(id);
  await linkedRevision.set(revision);
}

/** The same for one reader, who is waiting. */
export async function linkEntriesOf(readerId: string): Promise<void> {
  if ((await unlinkedRevision()) !== null) await link(readerId);
}

/** Books that arrived during an import were tried against shelves that did not yet hold it. */
export async function linkAfterImport(readerId: string, plannedWith: CatalogueMatcher): Promise<void> {
  await followLinks(readerId);
  const { triedReaders } = await catalogueMatcher();
  if (triedReaders === plannedWith.triedReaders) return void triedReaders.add(readerId);
  triedReaders.delete(readerId);
  await link(readerId);
}

async function link(readerId: string): Promise<void> {
  // Spares building the index for a reader who has nothing to link.
  const open = await db().$queryRaw<
    unknown[]
  >`SELECT 1 FROM shelf_entries WHERE reader_id = ${readerId} AND ${IS_OPEN} LIMIT 1`;
  if (open.length === 0) return;
  const matcher = await catalogueMatcher();
  const untried = matcher.triedReaders.has(readerId) ? HAS_WORK_KEY : sql`true`;

  const pace = pacer();
  for await (const entries of entryBatches(readerId, sql`${IS_OPEN} AND ${untried}`)) {
    const links = new Map<string, string>();
    for (const entry of entries) {
      const imported = Object.values(entry.lastImported);
      const book = matcher.match({
        ...entry,
        authors: [entry.author, ...imported.flatMap(({ coAuthors = [] }) => coAuthors)],
        contributors: imported.flatMap(({ contributors = [] }) => contributors),
      });
      if (book) links.set(entry.id, book.id);
      await pace();
    }
    if (links.size > 0) await linking(readerId, () => saveLinks(readerId, links));
  }
  matcher.triedReaders.add(readerId);
}

/** `links` gives each entry's book. Call it within `linking`. */
export async function saveLinks(readerId: string, links: Map<string, string>): Promise<Link[]> {
  const open = await readEntries(sql`id = ANY(${[...links.keys()]}) AND ${IS_OPEN}`);
  const shelved = await readEntries(sql`reader_id = ${readerId} AND book_id = ANY(${[...links.values()]})`);
  // By book: the entry that stays for it, as it is and as it will be. Any other turned out to be the same book.
  const staying = new Map(shelved.map((entry) => [entry.bookId, { before: entry, after: entry }]));
  const joined: StoredEntry[] = [];
  for (const entry of open) {
    const bookId = links.get(entry.id)!;
    const twin = staying.get(bookId);
    if (twin) joined.push(entry);
    staying.set(
      bookId,
      twin ? { ...twin, after: combine(twin.after, entry) } : { before: entry, after: { ...entry, bookId } },
    );
  }
  for (const id of joined.length > 0 ? await upNextIds(readerId) : []) {
    if (joined.some((entry) => entry.id === id)) await handOverPlace(id, staying.get(links.get(id)!)!.before.id);
  }
  await rewriteEntries(readerId, [
    ...joined.map((entry) => toRewrite(entry, null)),
    ...[...staying.values()].map(({ before, after }) => toRewrite(before, after)),
  ]);
  return joined.map(({ id }) => ({ ownId: ownBookId(id), bookId: links.get(id)! }));
}
