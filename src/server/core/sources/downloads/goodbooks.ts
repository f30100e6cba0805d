import path from 'node:path';
import { mirrorOf } from '@/connectors/mirror';
import { GOODBOOKS_FILES, GOODBOOKS_URL, readGoodbooks } from '@/formats/goodbooks';
import { retrain } from '@/server/core/recommender/retrain';
import { markLoaded } from '../loaded';
import { hashOf } from '../loading/book-record';
import { loadSource, type LoadResult } from '../loading/load-source';
import { keepEvidence, queueTraining } from './evidence';
import { bytesAt, isWebAddress, requireFolder, type DownloadOptions } from './origin';

/** Starts a load's fingerprint. Change it when loading again would tell an install more about its books. */
const READER_VERSION = 'v2:';
const MAX_FILE_BYTES = 1e9;
/** Where on the progress bar each stage ends. Training takes the rest. */
const DONE_AFTER = { reading: 0.5, storing: 0.65 };

export function isOutdatedGoodbooks(fingerprint: string): boolean {
  return !fingerprint.startsWith(READER_VERSION);
}

/** Nothing is stored until every file has been read, and the old model serves until the new one is whole. */
export async function addGoodbooks(options: DownloadOptions = {}): Promise<LoadResult> {
  const { from = mirrorOf('BOOKDATE_GOODBOOKS_URL') ?? GOODBOOKS_URL, signal, onProgress } = options;
  const isRemote = isWebAddress(from);
  if (!isRemote) await requireFolder(from);

  const progress = new Map<string, number>();
  const { books, evidence } = await readGoodbooks((file) =>
    bytesAt(isRemote ? `${from.replace(/\/+$/, '')}/${file}` : path.join(from, file), {
      service: 'The goodbooks download',
      maxBytes: MAX_FILE_BYTES,
      signal,
      isUnderWay: options.isRetry || progress.size > 0,
      onProgress(fraction) {
        const files = [...progress.set(file, fraction).values()].reduce((sum, done) => sum + done);
        onProgress?.(
          `${isRemote ? 'Downloading' : 'Reading'} ${path.basename(file)}`,
          (files / GOODBOOKS_FILES.length) * DONE_AFTER.reading,
        );
      },
    }),
  );

  onProgress?.('Storing the ratings', DONE_AFTER.reading);
  await keepEvidence('goodbooks', evidence, signal);
  const result = await loadSource(
    { id: 'goodbooks', books },
    {
      signal,
      onProgress: (done) =>
        onProgress?.('Storing books', DONE_AFTER.reading + done * (DONE_AFTER.storing - DONE_AFTER.reading)),
      async onPublish(bookIds) {
        await markLoaded('goodbooks', READER_VERSION + hashOf([...bookIds.keys()]));
        await queueTraining('goodbooks');
      },
    },
  );
  onProgress?.('Learning from the ratings', DONE_AFTER.storing);
  await retrain(signal);
  return result;
}
