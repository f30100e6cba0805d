import { useEffect, useState } from 'react';
import { outboxOf } from '@/client/deck/deck-outbox';
import type { Choice } from '@/client/deck/outcome';
import type { Book } from '@/contracts/book';
import type { Outcome, SwipeHistory } from '@/contracts/deck';
import { messageOf } from '@/contracts/errors';

const PAGE_SIZE = 50;

export type PastSwipe = Choice & { id: string; book: Book };

interface Pages {
  /** Null until the first page has come. */
  swipes: PastSwipe[] | null;
  nextCursor: string | null;
  failure: string | null;
  loading: boolean;
}

/** The reader's swipes, newest first, a page at a time. `loadMore` also retries a page that failed. */
export function useSwipeHistory(readerId: string, outcome: Outcome | null): Pages & { loadMore: () => void } {
  const [pages, setPages] = useState<Pages>({ swipes: null, nextCursor: null, failure: null, loading: true });
  const { loading, nextCursor } = pages;

  useEffect(() => {
    if (!loading) return;
    let isCurrent = true;
    const outbox = outboxOf(readerId);
    const query = new URLSearchParams({
      limit: String(PAGE_SIZE),
      ...(outcome && { outcome }),
      ...(nextCursor && { cursor: nextCursor }),
    });
    const finish = (change: (before: Pages) => Partial<Pages>): void => {
      if (isCurrent) setPages((before) => ({ ...before, ...change(before), loading: false }));
    };
    outbox
      .deliver()
      .then(() => outbox.call<SwipeHistory>(`swipe?${query}`))
      .then(
        (page) =>
          finish(({ swipes }) => ({ swipes: [...(swipes ?? []), ...page.swipes], nextCursor: page.nextCursor })),
        (error: unknown) => finish(() => ({ failure: messageOf(error) })),
      );
    return () => {
      isCurrent = false;
    };
  }, [readerId, outcome, loading, nextCursor]);

  return { ...pages, loadMore: () => setPages({ ...pages, failure: null, loading: true }) };
}
