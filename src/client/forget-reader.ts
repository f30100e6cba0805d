import { outboxOf } from './deck/deck-outbox';
import { deviceStorage, LAST_READER, readerStorage } from './device-storage';

/**
 * Empties the reader's outbox, ends their session, and clears what this device cached for them.
 * A swipe that the server cannot take now is not thrown away: it goes when they next sign in here.
 */
export async function forgetReader(readerId: string, endSession: () => Promise<unknown>): Promise<void> {
  const outbox = outboxOf(readerId);
  await outbox.deliver();
  await endSession();
  outbox.pause();
  const cache = readerStorage(readerId);
  cache.names().forEach((name) => cache.remove(name));
  deviceStorage.remove(LAST_READER);
}
