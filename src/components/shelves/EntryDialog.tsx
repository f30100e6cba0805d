import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { RenameDialog } from '@/components/book/RenameDialog';
import { WhereToGet } from '@/components/requests/WhereToGet';
import { Badge } from '@/components/ui/Badge';
import { bookPath } from '@/components/ui/book-path';
import { Button } from '@/components/ui/Button';
import { ConfirmDialog } from '@/components/ui/ConfirmDialog';
import { Dialog } from '@/components/ui/Dialog';
import { Field, Input } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { longDate } from '@/contracts/wording';
import { EntryCover } from './EntryCover';
import { ratingChange } from './EntryItems';
import { MatchFinder } from './MatchFinder';
import { ShelfSelect } from './ShelfSelect';
import { placeInSeries } from './wording';

interface EntryDialogProps {
  entry: Entry;
  /** Why the last change was not saved. */
  error: string | null;
  onChange: (change: EntryChange) => void;
  onRenamed: (entry: Entry) => void;
  onClose: () => void;
}

export function EntryDialog({ entry, error, onChange, onRenamed, onClose }: EntryDialogProps): ReactNode {
  const [step, setStep] = useState<'details' | 'match' | 'rename' | 'remove'>('details');
  const removal = useMutation({
    mutationFn: () => api(`/api/shelves/${encodeURIComponent(entry.id)}`, { method: 'DELETE' }),
    onSuccess: onClose,
  });
  const book = entry.book ?? entry.ownBook;
  const back = () => setStep('details');
  const footer = (
    <>
      <Button variant="ghost" onClick={() => setStep('remove')}>
        Remove
      </Button>
      <Button onClick={() => setStep('match')}>Fix match</Button>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <>
      <Dialog
        open={step !== 'match' && step !== 'rename'}
        onClose={onClose}
        title={<bdi className="line-clamp-3">{entry.title}</bdi>}
        footer={footer}
      >
        {error && (
          <Notice tone="error" className="mb-4">
            {error}
          </Notice>
        )}
        <Details entry={entry} onChange={onChange} onRename={() => setStep('rename')} />
        {book && entry.status === 'want' && (
          <div className="mt-5 border-t pt-5">
            <WhereToGet bookId={book.id} canRequest />
          </div>
        )}
      </Dialog>
      <Dialog open={step === 'match'} onClose={back} title="Fix the match">
        <MatchFinder
          entry={entry}
          onCancel={back}
          onChoose={(change) => {
            onChange(change);
            back();
          }}
        />
      </Dialog>
      {step === 'rename' && (
        <RenameDialog
          entry={entry}
          onSaved={(saved) => {
            onRenamed(saved);
            back();
          }}
          onClose={back}
        />
      )}
      <ConfirmDialog
        open={step === 'remove'}
        onClose={back}
        onConfirm={() => removal.mutate()}
        title="Remove this book?"
        confirmLabel="Remove"
        danger
        pending={removal.isPending}
        error={removal.error?.message}
      >
        Its rating, dates and review go with it{entry.book && ', and it may be dealt to you again'}.
      </ConfirmDialog>
    </>
  );
}

function Match({ entry }: { entry: Entry }): ReactNode {
  const { title, author } = entry;
  const book = entry.book ?? entry.ownBook;
  if (!book) return null;
  const link = (text: string) => (
    <Link href={bookPath(book.id)} prefetch={false} className="link">
      {text}
    </Link>
  );
  if (book.title === title && book.author === author) return link('Open the book’s page');
  return (
    <>
      In the catalogue as {link(book.title)} by {book.author}.
    </>
  );
}

type DetailsProps = Pick<EntryDialogProps, 'entry' | 'onChange'> & { onRename: () => void };

function Details({ entry, onChange, onRename }: DetailsProps): ReactNode {
  const { author, series, rating, status, dateRead, addedAt, review, notes, customShelves } = entry;
  return (
    <div className="space-y-5">
      <div className="flex gap-5">
        <div className="w-24 shrink-0 sm:w-28">
          <EntryCover entry={entry} />
        </div>
        <div className="min-w-0 space-y-1 text-sm text-ink-soft">
          <p dir="auto" className="text-base text-ink">
            {author || 'Author unknown'}
          </p>
          {series && <p dir="auto">{placeInSeries(series)}</p>}
          {addedAt && <p>Added {longDate(addedAt)}</p>}
          {entry.ownBook && <p>Not in the catalogue</p>}
          <p className="pt-1">
            <Match entry={entry} />
          </p>
          {entry.ownBook && (
            <button type="button" className="link py-1" onClick={onRename}>
              Edit title and author
            </button>
          )}
          <p className="flex flex-wrap gap-1.5 overflow-hidden pt-1 empty:hidden">
            {customShelves.map((name) => (
              <Badge key={name}>{name}</Badge>
            ))}
          </p>
        </div>
      </div>
      <div className="-ml-1.5 flex flex-wrap items-center gap-2">
        <StarsInput value={rating} onChange={(stars) => onChange(ratingChange(entry, stars))} />
        {rating !== null && !Number.isInteger(rating) && <span className="text-sm text-ink-soft">{rating}</span>}
        {rating !== null && (
          <Button variant="ghost" size="sm" onClick={() => onChange({ rating: null })}>
            Clear
          </Button>
        )}
      </div>
      <div className="grid grid-cols-2 gap-3">
        <Field label="Shelf">
          <ShelfSelect value={status} onChange={(next) => onChange({ status: next })} />
        </Field>
        <Field label="Date read">
          <DateRead value={dateRead} onChange={(next) => onChange({ dateRead: next })} />
        </Field>
      </div>
      {Object.entries({ 'Your review': review, 'Your notes': notes }).map(
        ([heading, text]) =>
          text && (
            <section key={heading}>
              <h3 className="text-base">{heading}</h3>
              <p dir="auto" className="mt-1 text-sm whitespace-pre-line text-ink-soft">
                {text}
              </p>
            </section>
          ),
      )}
    </div>
  );
}

/** Uncontrolled, so that it can hold half a date. It follows `value` when that changes, as after a failed save. */
function DateRead({ value, onChange }: { value: string | null; onChange: (date: string | null) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current.value !== (value ?? '')) input.current.value = value ?? '';
  }, [value]);
  return (
    <Input
      ref={input}
      type="date"
      min="1900-01-01"
      max="2999-12-31"
      // Each digit of a typed year is a change, so only a whole date is saved.
      onChange={({ target }) => target.validity.valid && onChange(target.value || null)}
    />
  );
}
