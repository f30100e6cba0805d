import { useSyncExternalStore } from 'react';

function onConnectionChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['online', 'offline']) window.addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

export function useIsOffline(): boolean {
  return useSyncExternalStore(
    onConnectionChange,
    () => !navigator.onLine,
    () => false,
  );
}
