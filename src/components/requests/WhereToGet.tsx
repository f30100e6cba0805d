'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { BookmarkPlus, Library } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { useHydrated } from '@/components/ui/use-hydrated';
import { requestsLeftLine } from '@/contracts/request-limits';
import type { WaysToGet } from '@/contracts/requests';
import { BookLinks } from './BookLinks';
import { RequestStatus } from './RequestStatus';

interface WhereToGetProps {
  bookId: string;
  /** Adds the Request button, the request's state or the library that has it. Not for the deck, where a swipe does that. */
  canRequest?: boolean;
  /** Another button on the screen matters more than Request. */
  isQuiet?: boolean;
}

function RequestButton({
  bookId,
  isQuiet,
  ways: { requestsLeft, isPaused },
}: WhereToGetProps & { ways: WaysToGet }): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: () => api('/api/requests', { body: { bookId } }) });
  const isHydrated = useHydrated();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button
        variant={isQuiet ? 'secondary' : 'primary'}
        size={isQuiet ? 'sm' : 'md'}
        pending={isPending}
        disabled={!isHydrated || requestsLeft === 0}
        onClick={() => mutate()}
      >
        <BookmarkPlus aria-hidden />
        Request
      </Button>
      {requestsLeft !== null && <p className="text-sm text-ink-faint">{requestsLeftLine(requestsLeft, isPaused)}</p>}
      {error && (
        <Notice tone="error" className="w-full">
          {error.message}
        </Notice>
      )}
    </div>
  );
}

function Held({ library }: { library: string }): ReactNode {
  return (
    <p className="flex items-center gap-2 text-sm font-medium text-ink-soft">
      <Library aria-hidden className="size-4 shrink-0 text-accent" />
      <span>
        <bdi>{library}</bdi> has this book
      </span>
    </p>
  );
}

export function WhereToGet(props: WhereToGetProps): ReactNode {
  const { data: ways, error, refetch } = useQuery(queries.waysToGet(props.bookId));
  if (ways) return <Ways {...props} ways={ways} />;
  return (
    <section aria-label="Where to get it" className="space-y-3">
      <p className="eyebrow">Where to get it</p>
      {error ? <LoadFailed error={error} onRetry={refetch} /> : <Spinner label="Finding the links" />}
    </section>
  );
}

export function Ways({ bookId, canRequest, isQuiet, ways }: WhereToGetProps & { ways: WaysToGet }): ReactNode {
  const { request, library, otherTitle, links } = ways;
  if (links.length === 0 && !canRequest) return null;
  return (
    <section aria-label="Where to get it" className="space-y-3">
      {canRequest && (
        <div aria-live="polite" className="min-h-11 content-center">
          {request ? (
            <RequestStatus request={request} />
          ) : library !== null ? (
            <Held library={library} />
          ) : (
            <RequestButton {...{ bookId, isQuiet, ways }} />
          )}
        </div>
      )}
      {links.length > 0 && (
        <>
          <p className="eyebrow">Where to get it</p>
          {otherTitle && (
            <p className="text-sm text-ink-soft">
              The searches are for <cite lang={otherTitle.language ?? undefined}>{otherTitle.title}</cite>.
            </p>
          )}
          <BookLinks links={links} library={library} />
        </>
      )}
    </section>
  );
}
