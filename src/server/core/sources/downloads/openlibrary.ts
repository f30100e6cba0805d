import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { openLibraryUrl } from '@/connectors/openlibrary';
import { DUMP_WORKS } from '@/contracts/book-limits';
import { isRefusal, Refusal } from '@/contracts/errors';
import { DUMP_KINDS, readDumps, type DumpKind } from '@/formats/openlibrary/dumps';
import { markLoaded } from '../loaded';
import { hashOf } from '../loading/book-record';
import { loadSource, type LoadResult } from '../loading/load-source';
import { bytesAt, isWebAddress, requireFolder, type DownloadOptions } from './origin';

const MAX_DUMP_BYTES = 100e9;

/** Where on the progress bar each dump ends, roughly by its size. Storing takes the rest. */
const DONE_AFTER: Record<DumpKind, number> = {
  'reading-log': 0.02,
  ratings: 0.03,
  redirects: 0.04,
  works: 0.27,
  authors: 0.32,
  editions: 0.95,
};

export async function addOpenLibrary(options: DownloadOptions & { limit?: number } = {}): Promise<LoadResult> {
  const { from = `${openLibraryUrl()}/data`, limit = DUMP_WORKS.usual, signal, onProgress } = options;
  if (!isWebAddress(from)) await requireFolder(from);

  let done: number | undefined;
  const onWait = () => onProgress?.('Waiting for Open Library to answer again', done ?? 0);
  const books = await readDumps(async (kind) => {
    const start = DONE_AFTER[DUMP_KINDS[DUMP_KINDS.indexOf(kind) - 1]!] ?? 0;
    const report = (fraction: number): void => {
      done = start + fraction * (DONE_AFTER[kind] - start);
      onProgress?.(`Reading the ${kind} dump`, done);
    };
    const isUnderWay = options.isRetry || done !== undefined;
    for (const location of await locationsOf(from, kind)) {
      const bytes = await ifPresent(
        bytesAt(location, {
          service: 'Open Library',
          maxBytes: MAX_DUMP_BYTES,
          signal,
          isUnderWay,
          onWait,
          onProgress: report,
        }),
      );
      if (bytes) return bytes;
    }
  }, limit);
  if (books.length === 0)
    throw new Refusal(422, 'empty_dump', 'The dumps hold no work that has a reader, a title and an author.');

  return loadSource(
    { id: 'openlibrary', books },
    {
      signal,
      onProgress: (fraction) =>
        onProgress?.('Storing books', DONE_AFTER.editions + fraction * (1 - DONE_AFTER.editions)),
      onPublish: (bookIds) => markLoaded('openlibrary', hashOf([...bookIds.keys()])),
    },
  );
}

/** In a folder, the newest dump of that kind. An address may be the site itself, or the folder within it. */
async function locationsOf(from: string, kind: DumpKind): Promise<string[]> {
  if (isWebAddress(from)) {
    const base = from.replace(/\/+$/, '');
    return [base, ...(base.endsWith('/data') ? [] : [`${base}/data`])].map(
      (folder) => `${folder}/ol_dump_${kind}_latest.txt.gz`,
    );
  }
  const names = (await readdir(from)).filter((name) =>
    new RegExp(`^ol_dump_${kind}(_[\\w-]+)?\\.txt\\.gz$`).test(name),
  );
  return names
    .sort()
    .slice(-1)
    .map((name) => path.join(from, name));
}

async function ifPresent(bytes: AsyncGenerator<Uint8Array>): Promise<AsyncIterable<Uint8Array> | undefined> {
  try {
    const first = await bytes.next();
    return (async function* () {
      if (!first.done) yield first.value;
      yield* bytes;
    })();
  } catch (error) {
    if (isRefusal(error) && error.code === 'missing_file') return undefined;
    throw error;
  }
}
