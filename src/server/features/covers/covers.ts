/** Covers are fetched on first sight and kept on disk, so that a browser never calls a third party. */
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isConnectorError } from '@/connectors/connector-error';
import type { OutboundRequest } from '@/connectors/http';
import { isRefusal, Refusal } from '@/contracts/errors';
import { isOwnBookId } from '@/contracts/own-books';
import { coverSchemes, getLookups } from '@/server/core/catalogue/lookups';
import { factsOf } from '@/server/core/catalogue/own-book-row';
import { readOwnRows } from '@/server/core/catalogue/own-books';
import { visibleBook, type Viewer } from '@/server/core/catalogue/visible';
import { environment } from '@/server/platform/config/environment';
import { log } from '@/server/platform/config/log';
import { processCache } from '@/server/platform/config/per-process';
import { db } from '@/server/platform/db/client';
import { sourceOf, type CoverSource } from './cover-request';
import { fetchLargest, largerCover } from './larger-cover';

/** A browser has six connections, and a swipe needs one. A slower fetch carries on, for next time. */
const BROWSER_WAIT_MS = 3000;
/** Open Library allows 400 covers a minute. */
const SPACING_MS = 160;
const MAX_FETCHES = 24;
const REST_MS = { site: 60_000, cover: 6 * 3_600_000 };

export interface Cover {
  image: Buffer;
  /** Changes when the image does. */
  version: string;
}

function state() {
  return processCache('covers', () => ({
    fetches: new Map<string, Promise<Buffer | undefined>>(),
    /** By site. */
    nextTurn: new Map<string, number>(),
    /** By site or by cover, after a failure. */
    restsUntil: new Map<string, number>(),
  }));
}

async function referenceOf(viewer: Viewer, bookId: string): Promise<string | null | undefined> {
  const id = isOwnBookId(bookId) ? (await visibleBook(viewer, bookId))?.id : bookId;
  if (id === undefined) return undefined;
  if (isOwnBookId(id)) return (await readOwnRows([id])).map(factsOf)[0]?.coverUrl;
  return (await db().book.findUnique({ where: { id }, select: { coverUrl: true } }))?.coverUrl;
}

export async function coverOf(bookId: string, viewer: Viewer = {}): Promise<Cover> {
  const noCover = new Refusal(404, 'no_cover', 'That book has no cover to show just now.');
  const reference = await referenceOf(viewer, bookId);
  const connections = await getLookups();
  if (!reference || !coverSchemes(connections).includes(reference.split(':')[0]!)) throw noCover;

  const version = createHash('sha256')
    .update(largerCover(reference) ?? reference)
    .digest('hex')
    .slice(0, 32);
  const file = path.join(
    /* turbopackIgnore: true */ environment().dataFolder,
    'covers',
    version.slice(0, 2),
    `${version}.webp`,
  );
  let image: Buffer | undefined = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return undefined;
    throw error;
  });
  if (!image) {
    const source = sourceOf(reference, connections);
    image =
      source && (await Promise.race([fetchOnce(source, file), sleep(BROWSER_WAIT_MS, undefined, { ref: false })]));
  }
  if (!image) throw noCover;
  return { image, version };
}

function fetchOnce(source: CoverSource, file: string): Promise<Buffer | undefined> | undefined {
  const { fetches } = state();
  if (!fetches.has(file) && fetches.size < MAX_FETCHES) {
    fetches.set(
      file,
      fetchInTurn(source, file).finally(() => fetches.delete(file)),
    );
  }
  return fetches.get(file);
}

async function fetchInTurn({ site, request }: CoverSource, file: string): Promise<Buffer | undefined> {
  const { nextTurn, restsUntil } = state();
  const isResting = (): boolean => [site, file].some((key) => Date.now() < (restsUntil.get(key) ?? 0));
  if (isResting()) return undefined;
  const wait = Math.max(0, (nextTurn.get(site) ?? 0) - Date.now());
  nextTurn.set(site, Date.now() + wait + SPACING_MS);
  await sleep(wait);
  // One that was ahead in the line may have failed meanwhile.
  if (isResting()) return undefined;

  let outbound: OutboundRequest | undefined;
  try {
    outbound = await request();
    if (!outbound) return undefined;
    const image = await fetchLargest(outbound);
    await save(file, image);
    return image;
  } catch (err) {
    const failure = isConnectorError(err) ? err : undefined;
    const isFailedLogin = !outbound && (failure !== undefined || isRefusal(err));
    const isSiteFault = isFailedLogin || failure?.retryable || failure?.kind === 'bad_key';
    if (isSiteFault)
      restsUntil.set(site, Date.now() + Math.max(REST_MS.site, (failure?.retryAfterSeconds ?? 0) * 1000));
    else restsUntil.set(file, Date.now() + REST_MS.cover);
    log()[failure && !isSiteFault ? 'debug' : 'warn']({ err }, 'A cover was not fetched');
    return undefined;
  }
}

/** Written beside its place and renamed, so that half an image is never served. */
async function save(file: string, image: Buffer): Promise<void> {
  const partial = `${file}.${randomUUID()}.part`;
  await mkdir(path.dirname(file), { recursive: true });
  try {
    await writeFile(partial, image);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
