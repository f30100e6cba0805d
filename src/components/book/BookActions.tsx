import { useMutation } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/client/api';
import { Ways } from '@/components/requests/WhereToGet';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { ShelfStatus } from '@/contracts/history';
import type { WaysToGet } from '@/contracts/requests';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { NewEntry } from '@/contracts/shelves';
import type { BookPage } from '@/contracts/taste';

const OFFERED: ShelfStatus[] = ['want', 'reading', 'read'];

interface BookActionsProps {
  bookId: string;
  entry: BookPage['entry'];
  canRequest: boolean;
  ways: WaysToGet;
}

/** Shelves, rates or requests the book. Taking it off a shelf is on the shelves page, where its review is in view. */
export function BookActions({ bookId, entry, canRequest, ways }: BookActionsProps): ReactNode {
  const isHydrated = useHydrated();
  const { mutate, error } = useMutation({
    mutationFn: (change: Pick<NewEntry, 'status' | 'rating'>) => api('/api/shelves', { body: { bookId, ...change } }),
    scope: { id: 'shelves' },
  });
  const statuses = entry && !OFFERED.includes(entry.status) ? [...OFFERED, entry.status] : OFFERED;

  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div role="group" aria-label="Your shelf" className="flex flex-wrap gap-2">
          {statuses.map((status) => (
            <Button
              key={status}
              size="sm"
              variant={entry?.status === status ? 'primary' : 'secondary'}
              aria-pressed={entry?.status === status}
              disabled={!isHydrated}
              onClick={() => mutate({ status })}
            >
              {entry?.status === status && <Check aria-hidden />}
              {SHELF_NAMES[status]}
            </Button>
          ))}
        </div>
        <StarsInput
          size="sm"
          value={entry?.rating ?? null}
          disabled={!isHydrated}
          onChange={(rating) => mutate({ status: entry?.status === 'dnf' ? 'dnf' : 'read', rating })}
        />
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Ways bookId={bookId} canRequest={canRequest} ways={ways} />
    </div>
  );
}
