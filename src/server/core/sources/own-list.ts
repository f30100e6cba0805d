/** The admin's own lists of books. Each is a source of its own, so that it can be removed. */
import type { ListReport, OwnLists } from '@/contracts/catalogue';
import { Refusal } from '@/contracts/errors';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { readUpload } from '@/server/platform/uploads/read-upload';
import { previewChanges } from './list-preview';
import { hashOf } from './loading/book-record';
import { loadSource, type LoadOptions } from './loading/load-source';
import { planLoad } from './loading/plan';

const SAMPLE_SIZE = 8;

/** The same books as the latest list are that list again. Anything else is a later one, which outranks the others. */
async function sourceIdFor(fingerprint: string): Promise<string> {
  const latest = await db().catalogueSource.findFirst({
    where: { id: { startsWith: 'list:' } },
    orderBy: { id: 'desc' },
  });
  if (latest?.fingerprint === fingerprint) return latest.id;
  return `list:${Math.max(Date.now(), Number(latest?.id.slice('list:'.length) ?? 0) + 1)}`;
}

/** Adds a list, or with `dryRun` says what that would do. A later list adds to an earlier one. */
export async function addOwnList(
  bytes: Uint8Array,
  { dryRun, name, ...options }: LoadOptions & { dryRun: boolean; name?: string },
): Promise<ListReport> {
  const { books, rejected, notes } = await (await readUpload({ kind: 'list', bytes })).open();
  const { byId } = await getCatalogue();
  const fingerprint = hashOf(books);
  const source = { id: await sourceIdFor(fingerprint), books };
  async function onPublish(): Promise<void> {
    if (books.length > 0)
      await db().catalogueSource.createMany({ data: { id: source.id, name, fingerprint }, skipDuplicates: true });
  }

  const plan = dryRun ? await planLoad(source) : undefined;
  const { bookIds } = plan ?? (await loadSource(source, { ...options, onPublish }));
  const added = new Set([...bookIds.values()].filter((id) => !byId.has(id)));
  return {
    rows: books.length + rejected.length,
    added: added.size,
    known: books.length - added.size,
    rejected,
    notes,
    sample: books.slice(0, SAMPLE_SIZE).map((given) => {
      const known = byId.get(bookIds.get(given.key)!);
      const { title, author, year = null } = known ?? given;
      return { title, author, year, isNew: !known };
    }),
    ...(plan ? await previewChanges(source, plan, byId) : { changes: [], changed: 0 }),
  };
}

/** Newest first. */
export async function listOwnLists(): Promise<OwnLists> {
  const rows = await db().$queryRaw<{ id: string; name: string | null; books: number; addedAt: Date | null }[]>`
    SELECT source AS id, name, books, reported_at AS "addedAt" FROM (
      SELECT source, count(DISTINCT book_id)::int AS books FROM book_records
      WHERE split_part(source, ':', 1) = 'list' GROUP BY source
    ) counted LEFT JOIN catalogue_sources ON id = source
    WHERE id IS NOT NULL OR source = 'list' ORDER BY source DESC`;
  return {
    lists: rows.map(({ id, name, books, addedAt }) => ({
      id,
      name: name || (addedAt ? 'Unnamed list' : 'Lists added with BookDate 1.0'),
      books,
      addedAt: addedAt?.toISOString() ?? null,
    })),
  };
}

/** Its books go back to what other sources say. One that no other has is hidden, and stays on readers' shelves. */
export async function removeOwnList(id: string, options: LoadOptions): Promise<void> {
  if (!(await listOwnLists()).lists.some((list) => list.id === id)) {
    throw new Refusal(404, 'unknown_list', 'There is no such list.');
  }
  const onPublish = async (): Promise<void> => void (await db().catalogueSource.deleteMany({ where: { id } }));
  await loadSource({ id, books: [], isComplete: true }, { ...options, onPublish });
}
