import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { DeckStore, type DeckSnapshot, type DeckState } from '@/client/deck/deck-store';
import { outboxOf } from '@/client/deck/deck-outbox';
import { readerStorage } from '@/client/device-storage';

export function useDeck(readerId: string, initial: DeckSnapshot): [DeckState, DeckStore] {
  const [store] = useState(() => new DeckStore(initial, outboxOf(readerId), readerStorage(readerId)));
  useLayoutEffect(() => store.open(), [store]);

  useEffect(() => {
    const listening = new AbortController();
    const wake = (): unknown => document.visibilityState === 'visible' && store.wake();
    window.addEventListener('online', wake, { signal: listening.signal });
    document.addEventListener('visibilitychange', wake, { signal: listening.signal });
    return () => listening.abort();
  }, [store]);

  return [useSyncExternalStore(store.subscribe, store.getState, store.getState), store];
}
