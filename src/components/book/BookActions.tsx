import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useRef, useState, type ReactNode } from 'react';
import { UpNextButton } from '@/components/choosing/UpNextButton';
import { ReadingDates } from '@/components/reading/ReadingDates';
import { useShelve } from '@/components/reading/use-shelve';
import { Ways } from '@/components/requests/WhereToGet';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { ShelfStatus } from '@/contracts/history';
import { isOwnBookId } from '@/contracts/own-books';
import type { WaysToGet } from '@/contracts/requests';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { BookPage } from '@/contracts/taste';
import { RemoveDialog } from './RemoveDialog';

const OFFERED: ShelfStatus[] = ['want', 'reading', 'read'];
/** What a shelf's button says until the book is on it. */
const MOVES = { ...SHELF_NAMES, reading: 'Start reading', read: 'Finished' };

interface BookActionsProps {
  bookId: string;
  entry: BookPage['entry'];
  canRequest: boolean;
  ways: WaysToGet;
}

/** Shelves, rates, dates or requests the book, and takes any of that back. */
export function BookActions({ bookId, entry: saved, canRequest, ways }: BookActionsProps): ReactNode {
  const isHydrated = useHydrated();
  const router = useRouter();
  const shelves = useRef<HTMLDivElement>(null);
  const [isRemoving, setIsRemoving] = useState(false);
  const { mutate, error, isPending, variables } = useShelve();
  const entry = saved && isPending ? { ...saved, ...variables } : saved;
  const from = entry?.status ?? null;
  const last = entry?.status === 'reading' ? 'dnf' : entry?.status;
  const statuses = last && !OFFERED.includes(last) ? [...OFFERED, last] : OFFERED;
  const isOwn = isOwnBookId(bookId);

  /** For a button that is about to go. */
  const keepFocus = (): void => shelves.current?.focus({ preventScroll: true });

  function removed(): void {
    setIsRemoving(false);
    if (isOwn) router.replace('/shelves');
    else requestAnimationFrame(keepFocus);
  }

  return (
    <div className="space-y-4">
      <div
        ref={shelves}
        role="group"
        aria-label="Your shelf"
        tabIndex={-1}
        className="flex flex-wrap gap-2 outline-none"
      >
        {statuses.map((status) => {
          const isOn = entry?.status === status;
          return (
            <Button
              key={status}
              data-layer
              size="sm"
              variant={isOn ? 'primary' : 'secondary'}
              aria-pressed={isOn}
              disabled={!isHydrated}
              onClick={() => mutate({ bookId, from, status })}
            >
              {isOn && <Check aria-hidden />}
              {(isOn ? SHELF_NAMES : MOVES)[status]}
            </Button>
          );
        })}
        {entry?.status === 'want' && <UpNextButton size="sm" entry={entry} />}
      </div>
      <div className="-ml-1 flex min-h-9 max-w-md flex-wrap items-center gap-x-1">
        <StarsInput
          size="sm"
          value={entry?.rating ?? null}
          disabled={!isHydrated}
          onChange={(rating) => mutate({ bookId, from, status: entry?.status === 'dnf' ? 'dnf' : 'read', rating })}
        />
        {entry && entry.rating !== null && (
          <Button
            variant="ghost"
            size="sm"
            aria-label="Clear your rating"
            disabled={!isHydrated}
            onClick={() => {
              keepFocus();
              mutate({ entryId: entry.id, rating: null });
            }}
          >
            Clear
          </Button>
        )}
        {entry && (
          <Button
            variant="ghost"
            size="sm"
            className="-mr-3.5 ml-auto"
            aria-label="Remove from your shelves"
            disabled={!isHydrated}
            onClick={() => setIsRemoving(true)}
          >
            Remove
          </Button>
        )}
      </div>
      {entry && (
        <div className="max-w-md has-[>:empty]:hidden">
          <ReadingDates entry={entry} onChange={(change) => mutate({ entryId: entry.id, ...change })} />
        </div>
      )}
      {error && <Notice tone="error">Not saved. {error.message}</Notice>}
      <Ways bookId={bookId} canRequest={canRequest || ways.request !== null} ways={ways} />
      {entry && isRemoving && (
        <RemoveDialog entryId={entry.id} isOwn={isOwn} onRemoved={removed} onClose={() => setIsRemoving(false)} />
      )}
    </div>
  );
}
