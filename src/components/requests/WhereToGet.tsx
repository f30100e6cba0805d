'use client';

import { BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useLoad } from '@/components/ui/use-load';
import { useSubmit } from '@/components/ui/use-submit';
import type { WaysToGet } from '@/contracts/requests';
import { BookLinks } from './BookLinks';
import { RequestStatus } from './RequestStatus';

interface WhereToGetProps {
  bookId: string;
  /** Adds the Request button, or the request's state. Not for the deck, where a swipe does that. */
  canRequest?: boolean;
  /** From the server, so that the page has it from the start. */
  initial?: WaysToGet;
  onChanged?: () => void;
}

function RequestButton(props: { bookId: string; requestsLeft: number | null; onChanged: () => void }): ReactNode {
  const { bookId, requestsLeft, onChanged } = props;
  const { submit, pending, error } = useSubmit(() => api('/api/requests', { body: { bookId } }).then(onChanged));
  const isHydrated = useHydrated();
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button variant="primary" pending={pending} disabled={!isHydrated || requestsLeft === 0} onClick={() => submit()}>
        <BookmarkPlus aria-hidden />
        Request
      </Button>
      {requestsLeft !== null && (
        <p className="text-sm text-ink-faint">
          {requestsLeft || 'No'} request{requestsLeft === 1 ? '' : 's'} left this week
        </p>
      )}
      {error && (
        <Notice tone="error" className="w-full">
          {error}
        </Notice>
      )}
    </div>
  );
}

export function WhereToGet({ bookId, canRequest, initial, onChanged }: WhereToGetProps): ReactNode {
  const [isStale, setIsStale] = useState(!initial);
  const loaded = useLoad<WaysToGet>(isStale ? `/api/requests/books/${encodeURIComponent(bookId)}` : null);
  const ways = loaded.data ?? initial;

  function refresh(): void {
    setIsStale(true);
    loaded.reload();
    onChanged?.();
  }

  const retry = (
    <Button size="sm" onClick={loaded.reload}>
      Try again
    </Button>
  );
  if (ways?.links.length === 0 && !canRequest) return null;
  return (
    <section aria-label="Where to get it" className="space-y-3">
      {canRequest && ways && (
        <div aria-live="polite" className="min-h-11 content-center">
          {ways.request ? (
            <RequestStatus request={ways.request} onChanged={refresh} />
          ) : (
            <RequestButton bookId={bookId} requestsLeft={ways.requestsLeft} onChanged={refresh} />
          )}
        </div>
      )}
      {ways?.links.length !== 0 && <p className="eyebrow">Where to get it</p>}
      {ways && ways.links.length > 0 && <BookLinks links={ways.links} />}
      {!ways && !loaded.error && <Spinner label="Finding the links" />}
      {loaded.error && (
        <Notice tone="warning" action={retry}>
          {loaded.error}
        </Notice>
      )}
    </section>
  );
}
