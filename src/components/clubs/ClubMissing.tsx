import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/EmptyState';

export function ClubMissing(): ReactNode {
  return (
    <EmptyState as="h1" title="This club is for its members">
      If you are one,{' '}
      <a className="link" href="/dates">
        sign in
      </a>
      , or use the browser that you joined in. To join, ask the host for the link to a date.
    </EmptyState>
  );
}
