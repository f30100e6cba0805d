import { useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { StarsInput } from '@/components/ui/Stars';
import { toast } from '@/components/ui/toast';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { longDate } from '@/contracts/wording';
import { NextBookOffer } from './NextBookOffer';
import { ReadingDates } from './ReadingDates';
import { StartReading } from './StartReading';
import { useShelve } from './use-shelve';

interface PutDownDialogProps {
  before: Entry;
  after: Entry;
  onChanged: () => void;
  onUndone: () => void;
  onClose: () => void;
}

/** A book has just been finished or given up: its stars and dates can be put right, and the next one is offered. */
export function PutDownDialog({ before, after, onChanged, onUndone, onClose }: PutDownDialogProps): ReactNode {
  const [saved, setSaved] = useState(after);
  const [showsDates, setShowsDates] = useState(false);
  const { mutate, isPending, variables, error } = useShelve((entry) => {
    onChanged();
    if (entry.status === 'reading') onUndone();
    else setSaved(entry);
  });
  const change = (given: EntryChange): void => mutate({ entryId: saved.id, ...given });
  const entry = isPending ? { ...saved, ...variables, status: saved.status } : saved;
  const offer = useQuery(queries.nextBook(saved.id));
  const next = offer.data?.next;

  function undo(): void {
    const { status, rating, dateStarted, dateRead } = before;
    change({ from: saved.status, status, rating, dateStarted, dateRead });
  }

  function started({ title }: Entry): void {
    toast(`You are reading “${title}”.`);
    onChanged();
    onClose();
  }

  const footer = (
    <>
      <Button variant={next ? 'secondary' : 'primary'} onClick={onClose}>
        {next ? 'Not now' : 'Back to the deck'}
      </Button>
      {next && <StartReading key={next.book.id} bookId={next.book.id} onStarted={started} />}
    </>
  );
  const title = (
    <>
      <span className="eyebrow mb-1 block font-sans">{entry.status === 'read' ? 'You finished' : 'You set aside'}</span>{' '}
      <bdi className="line-clamp-2 wrap-anywhere">{entry.title}</bdi>
    </>
  );
  return (
    <Dialog open size="sm" title={title} footer={footer} onClose={onClose}>
      <div className="space-y-4">
        <div className="-mt-2">
          <div className="-mr-3.5 -ml-1.5 flex flex-wrap items-center justify-between">
            <StarsInput value={entry.rating} onChange={(rating) => change({ rating })} />
            <Button variant="ghost" size="sm" pending={isPending && variables.status === 'reading'} onClick={undo}>
              <Undo2 aria-hidden />
              Undo
            </Button>
          </div>
          {entry.status === 'read' && (
            <button
              type="button"
              className="link py-1 text-sm"
              aria-expanded={showsDates}
              onClick={() => setShowsDates(!showsDates)}
            >
              {entry.dateRead ? `Read on ${longDate(entry.dateRead)}` : 'Add a date'}
            </button>
          )}
        </div>
        {showsDates && <ReadingDates entry={entry} onChange={change} />}
        {error && <Notice tone="error">Not saved. {error.message}</Notice>}
        <div aria-live="polite" className="border-t pt-4">
          {next ? (
            <NextBookOffer {...next} />
          ) : offer.data ? (
            <p className="text-ink-soft">Your next cards take that into account.</p>
          ) : offer.error ? (
            <LoadFailed error={offer.error} onRetry={offer.refetch} />
          ) : (
            <Spinner label="Finding your next book" />
          )}
        </div>
      </div>
    </Dialog>
  );
}
