import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LinkPending } from './LinkPending';

interface TabsProps {
  label: string;
  tabs: readonly { href: string; label: ReactNode; current: boolean }[];
  className?: string;
}

/** Tabs that are links, so each has an address. For a choice within a page, use Segmented. */
export function Tabs({ label, tabs, className }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx('tab-strip', className)}>
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          prefetch={false}
          aria-current={tab.current ? 'page' : undefined}
          className={clsx(
            'relative flex min-h-11 shrink-0 items-center gap-1.5 border-b-2 text-sm font-medium -outline-offset-2 sm:text-[0.9375rem]',
            tab.current ? 'border-accent text-accent' : 'border-transparent text-ink-soft hover:text-ink',
          )}
        >
          {tab.label}
          <LinkPending />
        </Link>
      ))}
    </nav>
  );
}
