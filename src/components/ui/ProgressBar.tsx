import clsx from 'clsx';
import type { ReactNode } from 'react';

interface ProgressBarProps {
  label: string;
  /** Leave out while the amount of work is unknown. */
  value?: number | null;
  max?: number;
  className?: string;
}

export function ProgressBar({ label, value, max = 1, className }: ProgressBarProps): ReactNode {
  const share = value == null ? null : Math.min(1, Math.max(0, value / (max || 1)));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={share === null ? undefined : Math.round(share * 100)}
      className={clsx('h-1.5 overflow-hidden rounded-full bg-line', className)}
    >
      <div
        className={clsx(
          'h-full origin-left bg-accent transition-transform',
          share === null && 'opacity-40 motion-safe:animate-pulse',
        )}
        style={{ transform: `scaleX(${share ?? 1})` }}
      />
    </div>
  );
}
