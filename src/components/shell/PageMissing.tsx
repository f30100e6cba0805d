import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';

export function PageMissing(): ReactNode {
  return (
    <EmptyState
      as="h1"
      title="That is not on our shelves"
      className="md:py-28"
      action={
        <LinkButton variant="primary" href="/">
          Go to the deck
        </LinkButton>
      }
    >
      There is no page at this address. The link may be old or mistyped.
    </EmptyState>
  );
}
