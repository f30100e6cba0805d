import Link from 'next/link';
import type { ReactNode } from 'react';

interface BrowseLinkProps {
  wish: string;
  className?: string;
  children: ReactNode;
}

/** Leads to the books that a wish describes. */
export function BrowseLink({
  wish,
  className = 'underline decoration-line-strong underline-offset-4',
  children,
}: BrowseLinkProps): ReactNode {
  return (
    <Link href={`/search?q=${encodeURIComponent(wish)}`} prefetch={false} className={className}>
      {children}
    </Link>
  );
}
