import type { CatalogueOverview, Downloadable } from '@/contracts/catalogue';
import { creditOf, SOURCE_KINDS } from '@/server/core/catalogue/credits';
import { getLookups } from '@/server/core/catalogue/lookups';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { isOutdatedGoodbooks } from './downloads/goodbooks';
import { taskOf } from './downloads/task';
import { enrichmentStatus } from './openlibrary/progress';

type Counts = Pick<CatalogueOverview, 'books' | 'hidden' | 'sources'>;

export async function catalogueOverview(): Promise<CatalogueOverview> {
  const catalogue = await getCatalogue();
  // The page asks every second during a download.
  const counted = processCache('catalogue-counts', () => new WeakMap<Catalogue, Counts>());
  if (!counted.has(catalogue)) counted.set(catalogue, await count(catalogue));

  const rows = await db().catalogueSource.findMany();
  const download = (source: Downloadable) => {
    const row = rows.find(({ id }) => id === source);
    const fingerprint = row?.fingerprint ?? '';
    const isOutdated = source === 'goodbooks' && fingerprint !== '' && isOutdatedGoodbooks(fingerprint);
    return { isLoaded: fingerprint !== '', isOutdated, task: taskOf(row) };
  };
  return {
    ...counted.get(catalogue)!,
    downloads: { goodbooks: download('goodbooks'), openlibrary: download('openlibrary') },
    lookups: await getLookups(),
    enrichment: await enrichmentStatus(),
  };
}

async function count({ books }: Catalogue): Promise<Counts> {
  const described = await db().$queryRaw<{ id: string; books: number }[]>`
    SELECT split_part(book_records.source, ':', 1) AS id, count(DISTINCT book_id)::int AS books
    FROM book_records JOIN books ON books.id = book_id
    WHERE NOT EXISTS (SELECT FROM catalogue_loads WHERE id = load_id) GROUP BY 1`;
  const typed = { id: 'manual', books: books.filter(({ source }) => source === 'manual').length };
  const hidden = books.filter((book) => book.hidden).length;
  const sources = [...described, typed]
    .filter((source) => source.books > 0)
    .sort((a, b) => SOURCE_KINDS.indexOf(a.id) - SOURCE_KINDS.indexOf(b.id))
    .map((source) => ({ ...source, ...creditOf(source.id) }));
  return { books: books.length - hidden, hidden, sources };
}
