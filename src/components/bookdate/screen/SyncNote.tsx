import { CloudOff } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import type { DeckState } from '@/client/deck/deck-store';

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

/** The quiet sign that moves are waiting on this device. */
export function SyncNote({ backlog }: Pick<DeckState, 'backlog'>): ReactNode {
  const words = backlog ? `${backlog.count} waiting` : 'Offline';
  const isSignedOut = backlog?.hold === 'signed-out';
  return (
    <p id="sync-status" role="status" title="Swipes are kept on this device and sent when the server can take them.">
      <span
        key={`${words} ${isSignedOut}`}
        className="flex items-center gap-1.5 text-xs whitespace-nowrap text-ink-soft"
      >
        {!isSignedOut && <CloudOff aria-hidden className="size-3.5" />}
        {words}
        {isSignedOut && (
          <a href="/sign-in" className="link py-1">
            Sign in
          </a>
        )}
      </span>
    </p>
  );
}
