import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/EmptyState';

export default function DateMissing(): ReactNode {
  return (
    <EmptyState as="h1" title="This book date is not here">
      It has expired or been deleted, or the link is cut short. Ask the host for a new one.
    </EmptyState>
  );
}
