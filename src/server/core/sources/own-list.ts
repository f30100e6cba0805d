import type { ListReport } from '@/contracts/catalogue';
import { readOwnList } from '@/formats/catalogue/own-list';
import { MAX_FILE_BYTES } from '@/formats/table/limits';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { loadSource, type LoadOptions } from './loading/load-source';
import { planLoad } from './loading/plan';

export const MAX_LIST_BYTES = MAX_FILE_BYTES;
const SAMPLE_SIZE = 8;

/** Adds the admin's own books, or with `dryRun` says what that would do. A later list adds to an earlier one. */
export async function addOwnList(
  bytes: Uint8Array,
  { dryRun, ...options }: LoadOptions & { dryRun: boolean },
): Promise<ListReport> {
  const { books, rejected, notes } = await readOwnList(bytes);
  const before = await getCatalogue();
  const source = { id: 'list', books };
  const { bookIds } = await (dryRun ? planLoad(source) : loadSource(source, options));
  const added = new Set([...bookIds.values()].filter((id) => !before.byId.has(id)));
  return {
    rows: books.length + rejected.length,
    added: added.size,
    known: books.length - added.size,
    rejected,
    notes,
    sample: books
      .slice(0, SAMPLE_SIZE)
      .map(({ key, title, author, year = null }) => ({ title, author, year, isNew: added.has(bookIds.get(key)!) })),
  };
}
