import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { EntryCover } from '@/components/covers/EntryCover';
import { bookPath } from '@/components/ui/book-path';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import { bookIdOf } from '@/contracts/own-books';
import type { Entry, EntryChange, ShelfPage } from '@/contracts/shelves';
import { countOf, longDate } from '@/contracts/wording';
import { PutDownDialog } from './PutDownDialog';
import { useShelve } from './use-shelve';

interface ReadingDialogProps {
  /** The Reading shelf, as it was when this was opened. */
  shelf: ShelfPage;
  /** The reader's history has changed. */
  onChanged: () => void;
  onClose: () => void;
}

/** What the reader is reading, where one tap finishes a book or gives it up. */
export function ReadingDialog({ shelf, onChanged, onClose }: ReadingDialogProps): ReactNode {
  const { entries, total } = useQuery(queries.nowReading).data ?? shelf;
  const [putDown, setPutDown] = useState<{ before: Entry; after: Entry } | null>(null);
  // Kept here, since a book that was finished elsewhere leaves the list as its change is refused.
  const [error, setError] = useState<Error | null>(null);
  if (putDown) return <PutDownDialog {...putDown} {...{ onChanged, onClose }} onUndone={() => setPutDown(null)} />;
  const failure = error && (
    <Notice tone="error" className="w-full">
      Not saved. {error.message}
    </Notice>
  );
  return (
    <Dialog open size="sm" title="Now reading" footer={failure} onClose={onClose}>
      <ul className="divide-y">
        {entries.map((entry) => (
          <ReadingItem
            key={entry.id}
            entry={entry}
            onFailed={setError}
            onPutDown={(after) => {
              setError(null);
              setPutDown({ before: entry, after });
              onChanged();
            }}
          />
        ))}
      </ul>
      {total === 0 && <p className="text-ink-soft">Your Reading shelf is empty now.</p>}
      {total > entries.length && (
        <Link href="/shelves?shelf=reading" prefetch={false} className="link mt-5 inline-block py-1 text-sm">
          {countOf(total - entries.length, 'more book')} on your Reading shelf
        </Link>
      )}
    </Dialog>
  );
}

interface ReadingItemProps {
  entry: Entry;
  onPutDown: (after: Entry) => void;
  onFailed: (error: Error) => void;
}

function ReadingItem({ entry, onPutDown, onFailed }: ReadingItemProps): ReactNode {
  const { id: entryId, title, author, dateStarted } = entry;
  const { mutate, isPending, variables } = useShelve(onPutDown, onFailed);
  const putDown = (change: EntryChange): void => void (isPending || mutate({ entryId, from: 'reading', ...change }));
  const waiting = isPending ? variables : undefined;
  return (
    <li className="py-5 first:pt-0 last:pb-0">
      <div role="group" aria-label={title} className="space-y-4">
        <div className="flex gap-4">
          <div className="w-20 shrink-0">
            <EntryCover entry={entry} />
          </div>
          <div className="flex min-w-0 flex-col">
            <h3 dir="auto" className="line-clamp-2 text-lg/6 wrap-anywhere">
              <Link href={bookPath(bookIdOf(entry))} prefetch={false} className="hover:text-accent">
                {title}
              </Link>
            </h3>
            <p dir="auto" className="truncate text-sm text-ink-soft">
              {author}
            </p>
            {dateStarted && <p className="text-sm text-ink-faint">Started {longDate(dateStarted)}</p>}
          </div>
        </div>
        <div className="flex flex-col items-center rounded-2xl bg-paper px-3 pt-3 pb-1.5">
          <p className="text-sm text-ink-soft">Finished it? Tap your stars.</p>
          <StarsInput
            label="Finish with a rating"
            value={waiting?.rating ?? null}
            onChange={(rating) => putDown({ status: 'read', rating })}
          />
        </div>
        <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
          <Button pending={waiting?.status === 'dnf'} onClick={() => putDown({ status: 'dnf' })}>
            Did not finish
          </Button>
          <Button pending={waiting?.status === 'read' && !waiting.rating} onClick={() => putDown({ status: 'read' })}>
            Finished
          </Button>
        </div>
      </div>
    </li>
  );
}
