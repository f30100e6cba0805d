import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Stars } from '@/components/ui/Stars';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { longDate } from '@/contracts/wording';

interface JoinEntriesProps {
  entry: Entry;
  /** The entry that the chosen book has already. */
  twin: Entry;
  onJoin: (change: EntryChange) => void;
  onBack: () => void;
}

/** Two entries are about to become one, and the reader says whose details stay. */
export function JoinEntries({ entry, twin, onJoin, onBack }: JoinEntriesProps): ReactNode {
  const [keptId, setKeptId] = useState<string>();
  const kept = [entry, twin].find(({ id }) => id === keptId);
  // The button that led here has gone.
  const question = useRef<HTMLFieldSetElement>(null);
  useEffect(() => question.current?.focus(), []);

  const join = ({ status, rating, dateStarted, dateRead }: Entry): void =>
    onJoin({ bookId: twin.bookId, status, rating, dateStarted, dateRead });
  const choice = (one: Entry, heading: string): ReactNode => (
    <label className="flex min-w-0 cursor-pointer flex-col gap-3 rounded-2xl border p-4 hover:border-line-strong has-checked:border-accent has-checked:bg-accent-wash">
      <span className="flex grow items-start gap-3">
        <span className="min-w-0 flex-1">
          <span className="eyebrow block">{heading}</span>
          <bdi className="mt-1 line-clamp-2 font-serif text-lg/6 font-semibold">{one.title}</bdi>
        </span>
        <input
          type="radio"
          name="kept"
          className="size-5 shrink-0"
          checked={one === kept}
          onChange={() => setKeptId(one.id)}
        />
      </span>
      <span className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-4 gap-y-1 text-sm *:odd:text-ink-soft">
        <span>Shelf</span> <span>{SHELF_NAMES[one.status]}</span>
        <span>Rating</span> {one.rating === null ? <span>None</span> : <Stars value={one.rating} />}
        <span>Date read</span> <span>{one.dateRead ? longDate(one.dateRead) : 'None'}</span>
      </span>
    </label>
  );

  return (
    <div className="space-y-5">
      <fieldset ref={question} tabIndex={-1} className="min-w-0 outline-none">
        <legend className="mb-4 text-sm text-ink-soft wrap-anywhere">
          That book is on your shelves already, so the two entries become one. Whose details should stay?
        </legend>
        <div className="grid gap-3 sm:grid-cols-2">
          {choice(entry, 'This entry')}
          {choice(twin, 'Already shelved')}
        </div>
      </fieldset>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button onClick={onBack}>Back</Button>
        <Button variant="primary" disabled={!kept} onClick={() => kept && join(kept)}>
          Join the two
        </Button>
      </div>
    </div>
  );
}
