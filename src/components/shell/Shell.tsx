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
  const pathname = usePathname();
  return (
    <>
      <a
        href="#main"
        className="fixed top-1 left-2 z-100 rounded-full bg-accent px-4 py-2 text-on-accent not-focus:sr-only"
      >
        Skip to content
      </a>
      <header className="sticky top-0 z-60 h-(--shell-height) border-b bg-paper">
        <div className="mx-auto flex h-full max-w-6xl items-center gap-1 pr-1 pl-3 sm:gap-6 sm:px-[clamp(1rem,4vw,2rem)]">
          <Link href="/bookdate" prefetch={false} className="max-[22rem]:hidden">
            <Wordmark nameClassName="max-sm:sr-only" />
          </Link>
          <nav aria-label="Main" className="flex h-full min-w-0 flex-1 justify-evenly sm:justify-end sm:gap-3 md:gap-5">
            {SECTIONS.map(({ href, label }) => (
              <Link
                key={href}
                href={href}
                prefetch={false}
                aria-current={pathname.startsWith(href) ? 'page' : undefined}
                className={clsx(
                  'relative -mb-px flex items-center border-y-2 border-t-transparent px-1.5 text-sm font-medium -outline-offset-2 md:text-[0.9375rem]',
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
