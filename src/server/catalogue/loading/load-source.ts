import { setTimeout as sleep } from 'node:timers/promises';
import { db } from '../../db/client';
import { linkUnmatchedEntries } from '../../imports/link-unmatched';
import type { BookRecord } from './book-record';
import { combine } from './combine';
import { withLease, type Patience } from './lease';
import { planLoad, type IncomingRecord, type Plan, type Source } from './plan';
import {
  dropRecords,
  insertBooks,
  readRecords,
  retireBooks,
  saveRecords,
  updateBooks,
  type BookRow,
} from './statements';

const BATCH_SIZE = 200;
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
    for (const batch of batches([...plan.added])) {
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
      for (const rows of batches(changes.books, 2000)) await updateBooks(rows, lease.loadId);
      for (const records of batches(changes.records, 2000)) await saveRecords(records);
      if (plan.dropped.length > 0)
        await dropRecords(
          source.id,
          plan.dropped.map(({ key }) => key),
        );
      if (changes.retired.length > 0) await retireBooks(changes.retired, lease.loadId);
      await options.onPublish?.(plan.bookIds);
    });
    if (staged > ANALYSE_FROM) await analyse();
    return { bookIds: plan.bookIds, added: plan.added.size, updated: plan.changed.size };
  });
}

async function changesToExisting(
  source: Source,
  plan: Plan,
): Promise<{ books: BookRow[]; records: IncomingRecord[]; retired: string[] }> {
  const changes = { books: [] as BookRow[], records: [] as IncomingRecord[], retired: [] as string[] };
  const leavingKeys = new Set([...plan.dropped.map(({ key }) => key), ...plan.moved.keys()]);
  changes.records = [...plan.added.values()].flat().filter(({ key }) => plan.moved.has(key));
  const touched = new Set([
    ...plan.changed.keys(),
    ...plan.moved.values(),
    ...plan.dropped.map(({ bookId }) => bookId),
  ]);
  for (const ids of batches([...touched])) {
    const stored = await readRecords(ids);
    for (const id of ids) {
      const own = stored.filter(({ bookId }) => bookId === id);
      const isFrom = (key: string) => (record: BookRecord) => record.source === source.id && record.key === key;
      const incoming = (plan.changed.get(id) ?? []).map((record) => {
        const known = source.isComplete ? undefined : own.find(isFrom(record.key));
        return { ...record, facts: { ...known?.facts, ...record.facts } };
      });
      const kept = own.filter(
        (record) =>
          !(record.source === source.id && leavingKeys.has(record.key)) &&
          !incoming.some(({ key }) => isFrom(key)(record)),
      );
      changes.records.push(...incoming);
      if (kept.length + incoming.length === 0) changes.retired.push(id);
      else changes.books.push({ id, ...combine([...kept, ...incoming]) });
    }
  }
  return changes;
}

async function analyse(): Promise<void> {
  await db().$executeRaw`ANALYZE books (id, revision, load_id), book_records (source, key, book_id), book_identifiers`;
}

function* batches<Item>(items: Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
