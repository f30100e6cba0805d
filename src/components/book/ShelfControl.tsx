'use client';

import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { SHELF_NAMES } from '@/components/shelves/wording';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useSubmit } from '@/components/ui/use-submit';
import type { ShelfStatus } from '@/contracts/history';
import type { Entry, NewEntry } from '@/contracts/shelves';
import type { BookPage } from '@/contracts/taste';

const OFFERED: ShelfStatus[] = ['want', 'reading', 'read'];

/** Puts the book on a shelf, or rates it. Taking it off again is on the shelves page, where its review is in view. */
export function ShelfControl({ bookId, entry: stored }: { bookId: string; entry: BookPage['entry'] }): ReactNode {
  const router = useRouter();
  const isHydrated = useHydrated();
  const [entry, setEntry] = useState(stored);
  const { submit, error } = useSubmit(async (change: Omit<NewEntry, 'bookId'>) => {
    setEntry(await api<Entry>('/api/shelves', { body: { bookId, ...change } }));
    router.refresh();
  });
  const statuses = entry && !OFFERED.includes(entry.status) ? [...OFFERED, entry.status] : OFFERED;

  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div role="group" aria-label="Your shelf" className="flex flex-wrap gap-2">
          {statuses.map((status) => (
            <Button
              key={status}
              size="sm"
              variant={entry?.status === status ? 'primary' : 'secondary'}
              aria-pressed={entry?.status === status}
              disabled={!isHydrated}
              onClick={() => void submit({ status })}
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
          onChange={(rating) => void submit({ status: entry?.status === 'dnf' ? 'dnf' : 'read', rating })}
        />
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}
