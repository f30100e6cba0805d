import clsx from 'clsx';
import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Backlog } from '@/client/moves/outbox';

/** The quiet sign that moves are kept on this device, or would be. */
export function SyncNote({ backlog, onReview }: { backlog: Backlog; onReview: () => void }): ReactNode {
  const { hold, held, aside } = backlog;
  const words = hold ? `${held.length} waiting` : aside.length > 0 ? `${aside.length} set aside` : 'Offline';
  const Icon = (hold ? hold.kind === 'failing' && hold.isLasting : aside.length > 0) ? TriangleAlert : CloudOff;
  const isSignedOut = hold?.kind === 'signed-out';
  return (
    <p id="sync-status" role="status">
      <span
        key={`${words} ${isSignedOut}`}
        className="flex items-center gap-1.5 text-xs whitespace-nowrap text-ink-soft"
      >
        {!isSignedOut && <Icon aria-hidden className={clsx('size-3.5', Icon === TriangleAlert && 'text-caution')} />}
        {hold || aside.length > 0 ? (
          <button
            type="button"
            aria-haspopup="dialog"
            className="py-1 underline decoration-line-strong underline-offset-3 hover:text-ink"
            onClick={onReview}
          >
            {words}
          </button>
        ) : (
          words
        )}
        {isSignedOut && (
          <a href="/sign-in" className="link py-1">
            Sign in
          </a>
        )}
      </span>
    </p>
  );
}
