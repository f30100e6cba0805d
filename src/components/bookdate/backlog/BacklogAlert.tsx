import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Backlog } from '@/client/moves/outbox';
import { Button } from '@/components/ui/Button';
import { countOf } from '@/contracts/wording';

interface BacklogAlertProps {
  backlog: Backlog;
  className?: string;
  onReview: () => void;
}

/** Says what is wrong while the server answers, but will not take the moves. */
export function BacklogAlert({ backlog: { hold, held }, className, onReview }: BacklogAlertProps): ReactNode {
  if (hold?.kind !== 'failing' || !hold.isLasting) return null;
  return (
    <div
      id="backlog-alert"
      className={clsx(
        'flex items-center gap-3 rounded-2xl border border-caution/50 bg-caution-wash py-2.5 pr-2.5 pl-4 text-[0.8125rem]/snug text-ink',
        className,
      )}
    >
      <p className="min-w-0 flex-1">
        <b className="block text-sm font-semibold">{countOf(held.length, 'move')} not saved yet</b>
        <span role="alert">{hold.message}</span>
      </p>
      <Button size="sm" className="shrink-0" aria-haspopup="dialog" onClick={onReview}>
        Review
      </Button>
    </div>
  );
}
