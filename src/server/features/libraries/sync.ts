/** One sync of one library. Only a list that was read to its end may remove anything. */
import { createHash } from 'node:crypto';
import { ConnectorError, isConnectorError } from '@/connectors/connector-error';
import type { LibraryItem, LibrarySettings } from '@/connectors/libraries/library';
import { isRefusal, Refusal } from '@/contracts/errors';
import { updateAvailability } from '@/server/core/requests/availability';
import { linkUnmatchedEntries } from '@/server/core/shelves/link-unmatched';
import { loadSource } from '@/server/core/sources/loading/load-source';
import { callConnection } from '@/server/platform/connections/calls';
import { db } from '@/server/platform/db/client';
import { enabledLibrary, type Library } from './enabled-library';
import { describeCopy, saveHoldings } from './holdings';
import { replaceMisnamed } from './misnamed';
import { refreshLinks } from './reader-links';
import { toSource } from './source-books';

const MAX_BOOKS = 100_000;
const HOUR_MS = 3_600_000;
const RETRY_MS = HOUR_MS / 4;

export async function syncLibrary(connectionId: string, signal: AbortSignal): Promise<void> {
  const where = { connectionId };
  const library = await enabledLibrary(connectionId);
  await db().librarySync.updateMany({ where, data: { state: library ? 'running' : 'idle' } });
  if (!library) return;

  let waitMs = HOUR_MS;
  try {
    const sync = async (settings: LibrarySettings): Promise<void> => {
      waitMs = Number(settings.syncHours) * HOUR_MS;
      await readAndStore(library, settings, signal);
      await refreshLinks(library, settings, signal);
    };
    await callConnection<'library', void>(library, sync, signal);
    await db().librarySync.updateMany({ where, data: { syncedAt: new Date(), problem: null } });
  } catch (error) {
    if (!isConnectorError(error) && !isRefusal(error)) throw error;
    if (isConnectorError(error) && error.retryable) waitMs = RETRY_MS;
    await db().librarySync.updateMany({ where, data: { problem: error.message } });
  }
  // One that was asked for meanwhile is still waiting.
  await db().librarySync.updateMany({
    where: { connectionId, state: 'running' },
    data: { state: 'idle', dueAt: new Date(Date.now() + waitMs) },
  });
}

async function readAndStore(library: Library, settings: LibrarySettings, signal: AbortSignal): Promise<void> {
  const items = new Map<string, LibraryItem>();
  let failure: ConnectorError | undefined;
  try {
    for await (const page of library.connector.list(settings, { signal })) {
      for (const item of page) if (item.title.trim()) items.set(storableKey(item.key), item);
      if (items.size > MAX_BOOKS) {
        throw new ConnectorError('too_large', `Only the first ${MAX_BOOKS.toLocaleString('en')} books were read.`);
      }
    }
  } catch (error) {
    if (!isConnectorError(error)) throw error;
    failure = error;
  }

  const listed = [...items].map(([key, item]) => ({ ...item, key }));
  if (listed.length > 0) await store(library, settings, listed, !failure, signal);
  if (failure) throw failure;
  // A disk that is not mounted looks just like this.
  if (listed.length === 0 && (await db().holding.count({ where: { connectionId: library.id } })) > 0) {
    throw new ConnectorError('bad_reply', 'The library listed no books at all. If it is empty now, remove it here.');
  }
}

async function store(
  library: Library,
  settings: LibrarySettings,
  items: LibraryItem[],
  isComplete: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { bookIds } = await loadSource(await toSource(library.id, items, isComplete), {
    signal,
    async onPublish() {
      if (!(await enabledLibrary(library.id)))
        throw new Refusal(409, 'library_off', 'It was turned off during a sync.');
    },
  });
  await replaceMisnamed(library.id, items, bookIds, signal);
  const rows = items.flatMap((item) => {
    const bookId = bookIds.get(item.key);
    return bookId ? { ...describeCopy(item, settings), bookId, library: library.name } : [];
  });
  await saveHoldings(library.id, rows, isComplete);
  await linkUnmatchedEntries();
  await updateAvailability();
}

/** An index cannot hold a very long key, nor the database every character. */
function storableKey(key: string): string {
  return /^[ -~]{1,200}$/.test(key) ? key : createHash('sha256').update(key).digest('base64url');
}
