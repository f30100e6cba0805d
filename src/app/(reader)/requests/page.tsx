import type { ReactNode } from 'react';
import { FollowRequests } from '@/components/requests/FollowRequests';
import { OwnRequests } from '@/components/requests/OwnRequests';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import { PageHeader } from '@/components/ui/PageHeader';
import { listOwnRequests } from '@/server/core/requests/own-requests';
import { requestQuota } from '@/server/core/requests/quota';
import { requirePageReader } from '@/server/platform/auth/pages';

export const metadata = { title: 'Your requests' };

export default async function RequestsPage(): Promise<ReactNode> {
  const reader = await requirePageReader('/requests');
  const requests = await listOwnRequests(reader.id);
  const quota = await requestQuota(reader.id);
  const isPaused = quota?.limit === 0;
  const toDeck = (
    <LinkButton href="/bookdate" variant="primary">
      Go to the deck
    </LinkButton>
  );
  return (
    <div className="page">
      <PageHeader
        title="Your requests"
        description={
          quota && (isPaused ? 'The admin has paused requests.' : `${quota.left} of ${quota.limit} left this week.`)
        }
      />
      <FollowRequests shown={requests} />
      {requests.length > 0 ? (
        <OwnRequests requests={requests} />
      ) : (
        <EmptyState title="Nothing requested yet" action={toDeck}>
          {isPaused
            ? 'You can still swipe a book to the right and save it.'
            : 'Swipe a book to the right and choose Request.'}
        </EmptyState>
      )}
    </div>
  );
}
