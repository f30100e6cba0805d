import { setTimeout as sleep } from 'node:timers/promises';
import { linkUnmatchedEntries } from '@/server/core/shelves/link-unmatched';
import { db } from '@/server/platform/db/client';
import { batches } from './batches';
import { applyChanges, changesToExisting } from './changes';
import { combine } from './combine';
import { withLease, type Patience } from './lease';
import { planLoad, type Source } from './plan';
import { insertBooks, saveRecords } from './statements';

const BATCH_SIZE = 100;
/** A swipe is several queries. Without a rest between batches, each would queue behind one on the embedded database. */
const REST_SHARE = 0.3;
const ANALYSE_FROM = 1000;

export interface LoadOptions extends Patience {
  onProgress?(fraction: number): void;
  /** Runs in the transaction that makes the load visible, so keep it short. */
  onPublish?(bookIds: ReadonlyMap<string, string>): Promise<void>;
}

export interface LoadResult {
  /** By the source's key. Two keys that are one work share an id. */
  bookIds: Map<string, string>;
  added: number;
  updated: number;
}

/**
 * The one way that a source's books enter the catalogue. New books are written unseen in short batches; one last
 * transaction reveals them and changes the books that were there already. Loading the same again writes nothing.
 * Call it outside any transaction.
 */
export async function loadSource(source: Source, options: LoadOptions = {}): Promise<LoadResult> {
  const result = await store(source, options);
  await linkUnmatchedEntries();
  return result;
}

function store(source: Source, options: LoadOptions): Promise<LoadResult> {
  return withLease(options, async (lease) => {
    const plan = await planLoad(source);
    let staged = 0;
    for (const batch of batches([...plan.added], BATCH_SIZE)) {
      const rows = batch.map(([id, records]) => ({ id, ...combine(records) }));
      const started = performance.now();
      await lease.stage(async () => {
        await insertBooks(rows, source.id, lease.loadId);
        // A record that moves stays with its old book until the load is published.
        await saveRecords(batch.flatMap(([, records]) => records).filter(({ key }) => !plan.moved.has(key)));
      });
      // Plans made for an empty table would scan it for every row.
      if (staged < ANALYSE_FROM && staged + batch.length >= ANALYSE_FROM) await analyse();
      options.onProgress?.((staged += batch.length) / plan.added.size);
      if (staged < plan.added.size) await sleep((performance.now() - started) * REST_SHARE);
    }

    const changes = await changesToExisting(source, plan);
    options.signal?.throwIfAborted();
    await lease.publish(async () => {
      await applyChanges(source, changes, lease.loadId);
      await options.onPublish?.(plan.bookIds);
    });
    if (staged > ANALYSE_FROM) await analyse();
    return { bookIds: plan.bookIds, added: plan.added.size, updated: plan.changed.size };
  });
}

async function analyse(): Promise<void> {
  await db().$executeRaw`ANALYZE books (id, revision, load_id), book_records (source, key, book_id), book_identifiers`;
}
