import { useEffect, useRef, useState, type ReactNode } from 'react';
import { today } from '@/client/today';
import { Field, Input } from '@/components/ui/Field';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Entry, EntryChange } from '@/contracts/shelves';

const EARLIEST = '1900-01-01';

interface ReadingDatesProps {
  entry: Pick<Entry, 'status' | 'dateStarted' | 'dateRead'>;
  onChange: (change: EntryChange) => void;
}

/** The dates that an entry has, or that its shelf calls for, to correct. */
export function ReadingDates({ entry: { status, dateStarted, dateRead }, onChange }: ReadingDatesProps): ReactNode {
  const isRead = status === 'read';
  const isBegun = status !== 'want' && status !== 'passed';
  // A book that is being read again was last finished before it was started.
  const isBackwards = isRead && dateStarted !== null && dateRead !== null && dateRead < dateStarted;
  return (
    <div className="grid grid-cols-2 items-start gap-3 empty:hidden">
      {isBegun && (
        <DateField
          label="Date started"
          value={dateStarted}
          hint={isBackwards && 'This is after the date read.'}
          onChange={(date) => onChange({ dateStarted: date })}
        />
      )}
      {(isRead || dateRead !== null) && (
        <DateField label="Date read" value={dateRead} onChange={(date) => onChange({ dateRead: date })} />
      )}
    </div>
  );
}

interface DateFieldProps {
  label: string;
  value: string | null;
  hint?: ReactNode;
  onChange: (date: string | null) => void;
}

/** Uncontrolled, so that it can hold half a date. It follows `value` when that changes, as after a failed save. */
function DateField({ label, value, hint, onChange }: DateFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isInFuture, setIsInFuture] = useState(false);
  const isHydrated = useHydrated();
  useEffect(() => {
    if (input.current && input.current.value !== (value ?? '')) input.current.value = value ?? '';
    setIsInFuture(false);
  }, [value]);

  function take({ value: date, validity }: HTMLInputElement): void {
    setIsInFuture(validity.rangeOverflow);
    // Each digit of a typed year is a change, so only a whole date is saved.
    if (validity.valid) onChange(date || null);
  }

  return (
    <Field label={label} hint={hint} error={isInFuture ? 'Not saved: that day has yet to come.' : null}>
      <Input
        ref={input}
        type="date"
        min={EARLIEST}
        // The server does not know the reader's day.
        max={isHydrated ? today() : undefined}
        disabled={!isHydrated}
        onChange={({ target }) => take(target)}
      />
    </Field>
  );
}
