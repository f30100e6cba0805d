import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { RemoveDialog } from '@/components/book/RemoveDialog';
import { RenameDialog } from '@/components/book/RenameDialog';
import { UpNextButton } from '@/components/choosing/UpNextButton';
import { EntryCover } from '@/components/covers/EntryCover';
import { ReadingDates } from '@/components/reading/ReadingDates';
import { StartReading } from '@/components/reading/StartReading';
import { WhereToGet } from '@/components/requests/WhereToGet';
import { Badge } from '@/components/ui/Badge';
import { bookPath } from '@/components/ui/book-path';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Field } from '@/components/ui/Field';
import { Notice } from '@/components/ui/Notice';
import { StarsInput } from '@/components/ui/Stars';
import { placeInSeries } from '@/contracts/book-names';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { longDate } from '@/contracts/wording';
import { ratingChange } from './EntryItems';
import { MatchFinder } from './MatchFinder';
import { ShelfSelect } from './ShelfSelect';

interface EntryDialogProps {
  entry: Entry;
  /** Why the last change was not saved. */
  error: string | null;
  onChange: (change: EntryChange) => void;
  /** For a change that the dialog has saved itself. */
  onSaved: (entry: Entry) => void;
  onClose: () => void;
}

export function EntryDialog({ entry, error, onChange, onSaved, onClose }: EntryDialogProps): ReactNode {
  const [step, setStep] = useState<'details' | 'match' | 'rename' | 'remove'>('details');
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
            <div className="mb-4 flex flex-wrap gap-2">
              <StartReading bookId={book.id} variant="secondary" size="sm" onStarted={onSaved} />
              <UpNextButton size="sm" entry={entry} />
            </div>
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
            onSaved(saved);
            back();
          }}
          onClose={back}
        />
      )}
      {step === 'remove' && <RemoveDialog entryId={entry.id} isOwn={!entry.book} onRemoved={onClose} onClose={back} />}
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
  const { author, series, rating, status, addedAt, review, notes, customShelves } = entry;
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
      <Field label="Shelf">
        <ShelfSelect value={status} onChange={(next) => onChange({ status: next })} />
      </Field>
      <ReadingDates entry={entry} onChange={onChange} />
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
