import { setImmediate } from 'node:timers/promises';
import { compacted, type SourceEvidence } from '@/contracts/evidence';
import { train, type Model, type TrainingBook } from '@/engine';
import { pack, unpack } from './packing';

export interface TrainingOrder {
  books: TrainingBook[];
  /** For each outside source, the book that each of its keys now means. */
  bookIdsOfKeys: Map<string, string>[];
  own: SourceEvidence;
}

/** Each source's packed evidence comes first, a chunk at a time, so that the server never holds it whole. */
export type TrainerMessage = { source: number; chunk: Uint8Array } | { order: TrainingOrder };

const chunks: Uint8Array[][] = [];

async function evidenceOf(bookIdOfKey: Map<string, string>, source: number): Promise<SourceEvidence> {
  const { keys, ratings, shelves } = await unpack<SourceEvidence>(Buffer.concat(chunks[source]!.splice(0)));
  return {
    keys: keys.map((key) => bookIdOfKey.get(key) ?? ''),
    ratings: compacted(ratings),
    shelves: compacted(shelves),
  };
}

async function trainOn({ books, bookIdsOfKeys, own }: TrainingOrder): Promise<Model> {
  const outside = await Promise.all(bookIdsOfKeys.map(evidenceOf));
  // Until this turn of the event loop ends, zlib holds on to the bytes that it read and wrote.
  await setImmediate();
  return train(books, [...outside, own]);
}

async function answer(order: TrainingOrder): Promise<void> {
  const model = await trainOn(order);
  // Packing makes two more copies of the model.
  globalThis.gc?.();
  process.send!(await pack(model));
}

process.on('message', async (message: TrainerMessage) => {
  if ('chunk' in message) (chunks[message.source] ??= []).push(message.chunk);
  else await answer(message.order);
});
