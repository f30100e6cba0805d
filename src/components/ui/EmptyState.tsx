import clsx from 'clsx';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  /** `h1` when it is all the page holds. */
  as?: 'h1' | 'h2' | 'h3';
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function EmptyState({ title, as: Heading = 'h2', action, className, children }: EmptyStateProps): ReactNode {
  return (
    <div className={clsx('mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center', className)}>
      <svg
        aria-hidden
        viewBox="0 0 132 72"
        strokeWidth={1.5}
        strokeLinecap="round"
        className="w-32 fill-paper-raised stroke-ink-faint"
      >
        <rect x="22" y="18" width="14" height="50" rx="2" />
        <rect x="36" y="8" width="17" height="60" rx="2" className="fill-accent-wash" />
        <path d="M26 26h6m-6 34h6M41 17h7m-7 4h7m-7 39h7M4 68h124" />
        <g transform="rotate(-17 69 68)">
          <rect x="69" y="16" width="13" height="52" rx="2" className="fill-caution-wash" />
          <path d="M73 24h5m-5 36h5" />
        </g>
        <path
          d="M97 54h16l-2 14H99zm8 0V43m0 3c-6 0-9-4-9-9 6 0 9 4 9 9m0-3c0-7 3-11 9-12 0 7-3 11-9 12"
          strokeLinejoin="round"
        />
      </svg>
      <Heading className="mt-5 max-w-full text-2xl">{title}</Heading>
      {children && <div className="mt-2 max-w-full text-pretty text-ink-soft">{children}</div>}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
