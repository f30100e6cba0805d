import { createHash } from 'node:crypto';
import { TRAINING_RECIPE } from '@/engine';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { db } from '@/server/platform/db/client';
import { takeUpModel, skippedModel } from './current';
import { currentFiles, EVIDENCE_PREFIX, MODEL, replaceFile, type LearnedFile } from './learned-files';
import { readOwnRatings } from './own-ratings';
import { trainInProcess } from './trainer';

async function bookIdsOfKeys({ name }: LearnedFile): Promise<Map<string, string>> {
  const records = await db().bookRecord.findMany({
    where: { source: name.slice(EVIDENCE_PREFIX.length) },
    select: { key: true, bookId: true },
    orderBy: { key: 'asc' },
  });
  return new Map(records.map(({ key, bookId }) => [key, bookId]));
}

/** Trains on every source's ratings and the install's own, unless nothing has changed since the current model. */
export async function retrain(signal?: AbortSignal): Promise<void> {
  const files = await currentFiles(EVIDENCE_PREFIX);
  const [model] = await currentFiles(MODEL);
  const own = await readOwnRatings();

  const mappings = await Promise.all(files.map(bookIdsOfKeys));
  const rated = new Set([...mappings.flatMap((mapping) => [...mapping.values()]), ...own.keys]);
  const { byId } = await getCatalogue();
  const books = [...rated]
    .flatMap((id) => byId.get(id) ?? [])
    .map(({ id, author, series, popularity, rating }) => ({ id, author, series, popularity, rating }));
  const fingerprint = createHash('sha256')
    .update(
      JSON.stringify([
        TRAINING_RECIPE,
        files.map((file) => file.fingerprint),
        mappings.map((mapping) => [...mapping]),
        books,
        own.keys,
      ]),
    )
    .update(own.ratings.starts)
    .update(own.ratings.books)
    .update(own.ratings.values)
    .digest('hex');
  if (fingerprint === model?.fingerprint && !(await skippedModel())) return;

  const trained = await trainInProcess({ books, bookIdsOfKeys: mappings, own }, files, signal);
  if (!trained) return retrain(signal);
  await replaceFile(MODEL, fingerprint, trained, signal);
  await takeUpModel(signal);
}
