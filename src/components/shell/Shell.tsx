'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkPending } from '@/components/ui/LinkPending';
import type { Reader } from '@/contracts/accounts';
import { ReaderMenu } from './ReaderMenu';
import { Wordmark } from './Wordmark';

const SECTIONS = [
  { href: '/bookdate', label: 'Deck' },
  { href: '/shelves', label: 'Shelves' },
  { href: '/search', label: 'Search' },
  { href: '/taste', label: 'Taste' },
  { href: '/dates', label: 'Dates' },
];

/** One slim bar at the top, even on a phone, because the bottom of the screen belongs to the deck's buttons. */
export function Shell({ reader, children }: { reader: Reader; children: ReactNode }): ReactNode {
  // A club's page is found under Dates.
  const pathname = usePathname().replace(/^\/clubs/, '/dates');
  return (
    <>
      <a
        href="#main"
        className="fixed top-1 left-2 z-100 rounded-full bg-accent px-4 py-2 text-on-accent not-focus:sr-only"
      >
        Skip to content
      </a>
      <header className="@container sticky top-0 z-60 h-(--shell-height) border-b bg-paper">
        <div className="mx-auto flex h-full max-w-6xl items-center gap-[4px] pr-[4px] pl-[12px] sm:gap-6 sm:px-[clamp(1rem,4vw,2rem)]">
          <Link href="/bookdate" prefetch={false} className="@max-[22rem]:hidden">
            <Wordmark nameClassName="max-sm:sr-only" />
          </Link>
          {/* Large text grows as far as a phone has room. Text that a browser forces larger still scrolls. */}
          <nav
            aria-label="Main"
            className="flex h-[calc(100%+1px)] min-w-0 flex-1 self-start overflow-x-auto overflow-y-hidden [scrollbar-width:none] max-sm:*:mx-auto sm:gap-3 sm:*:first:ml-auto md:gap-5"
          >
            {SECTIONS.map(({ href, label }) => (
              <Link
                key={href}
                href={href}
                prefetch={false}
                aria-current={pathname.startsWith(href) ? 'page' : undefined}
                className={clsx(
                  'relative flex items-center border-y-2 border-t-transparent px-[min(0.375rem,1.2vw)] text-[length:min(0.875rem,4.3vw)] font-medium -outline-offset-2 md:text-[0.9375rem]',
                  pathname.startsWith(href)
                    ? 'border-b-accent text-accent'
                    : 'border-b-transparent text-ink-soft hover:text-ink',
                )}
              >
                {label}
                <LinkPending />
              </Link>
            ))}
          </nav>
          <ReaderMenu reader={reader} />
        </div>
      </header>
      <main id="main">{children}</main>
    </>
  );
}
