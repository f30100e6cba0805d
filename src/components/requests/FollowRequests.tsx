'use client';

import { useQuery } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { queries } from '@/client/queries';
import type { BookRequest } from '@/contracts/requests';

const MOST_COMPARED = 1000;

/** `isNews` is left out, so that what was new stays marked while the page is open. */
function summaryOf(requests: BookRequest[]): string {
  return JSON.stringify(requests.slice(0, MOST_COMPARED).map(({ id, status, note }) => [id, status, note]));
}

/** Has the server draw the page again once the reader's requests differ from those it shows, whose links the API lacks. */
export function FollowRequests({ shown }: { shown: BookRequest[] }): null {
  const router = useRouter();
  const { data, dataUpdatedAt } = useQuery(queries.ownRequests);
  const isOutOfDate = data !== undefined && summaryOf(data.requests) !== summaryOf(shown);
  useEffect(() => void (isOutOfDate && router.refresh()), [isOutOfDate, dataUpdatedAt, router]);
  return null;
}
