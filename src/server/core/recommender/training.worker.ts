import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { SourceEvidence } from '@/contracts/evidence';
import { train, type TrainingBook } from '@/engine';
import { pack, unpack } from './packing';

export interface TrainingOrder {
  books: TrainingBook[];
  /** Each outside source's packed evidence, with the book that each of its keys now means. */
  sources: { packed: Uint8Array; bookIdOfKey: Map<string, string> }[];
  own: SourceEvidence;
}

// Swipes come first. Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const { books, sources, own } = workerData as TrainingOrder;
const outside = await Promise.all(
  sources.map(async ({ packed, bookIdOfKey }) => {
    const evidence = await unpack<SourceEvidence>(packed);
    return { ...evidence, keys: evidence.keys.map((key) => bookIdOfKey.get(key) ?? '') };
  }),
);
parentPort!.postMessage(await pack(train(books, [...outside, own])));
