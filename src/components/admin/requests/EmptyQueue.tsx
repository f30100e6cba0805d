import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import type { RequestStatus } from '@/contracts/requests';
import { STATUSES } from './decisions';

export function EmptyQueue({ status, isSolo }: { status: RequestStatus; isSolo: boolean }): ReactNode {
  if (isSolo && status === 'pending') {
    return (
      <EmptyState as="h3" title="It’s just you" action={<LinkButton href="/admin/readers">Invite a reader</LinkButton>}>
        Your own requests need no approval. When others join, theirs will wait here.
      </EmptyState>
    );
  }
  return (
    <EmptyState as="h3" title={`Nothing ${status}`}>
      {STATUSES[status].empty}
    </EmptyState>
  );
}
