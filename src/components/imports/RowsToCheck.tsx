'use client';

import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Field, Input } from '@/components/ui/Field';
import type { Correction, RowToCheck } from '@/contracts/imports';
import { countOf } from '@/contracts/wording';

/** So many are shown at once. */
export const FEW_ROWS = 6;
const WHY: Record<RowToCheck['why'], string> = {
  unmatched: 'Not in the catalogue',
  matchedByTitle: 'The only book of this title',
  skipped: 'Skipped, as it names no author',
  corrected: 'As you wrote it',
};

interface RowsToCheckProps {
  rows: RowToCheck[];
  onCorrect: (row: number, correction: Correction) => void;
}

/** The rows that may have been misread, each of which the reader can put right. */
export function RowsToCheck({ rows, onCorrect }: RowsToCheckProps): ReactNode {
  const [editing, setEditing] = useState<number>();
  const [startsOpen] = useState(rows.length <= FEW_ROWS);
  const list = useRef<HTMLUListElement>(null);

  function close() {
    setEditing(undefined);
    list.current?.focus({ preventScroll: true });
  }

  return (
    <details open={startsOpen} className="text-sm">
      <summary className="cursor-pointer py-1 font-medium">{countOf(rows.length, 'book')} to check</summary>
      <ul
        ref={list}
        tabIndex={-1}
        aria-label="Books to check"
        className="mt-1 max-h-96 divide-y overflow-y-auto rounded-xl border px-3 outline-none"
      >
        {rows.map((one) => (
          <li key={one.row} className="py-2.5">
            {editing === one.row ? (
              <CorrectionForm
                {...one}
                onCancel={close}
                onSave={(correction) => {
                  close();
                  onCorrect(one.row, correction);
                }}
              />
            ) : (
              <div className="flex items-center justify-between gap-3">
                <p className="min-w-0 text-ink-soft wrap-anywhere">
                  <bdi className="font-serif font-semibold text-ink">{one.title}</bdi>
                  {one.author && (
                    <>
                      {' '}
                      <i>by</i> <bdi>{one.author}</bdi>
                    </>
                  )}
                  <span className="block text-xs text-ink-faint">{WHY[one.why]}</span>
                </p>
                <Button size="sm" aria-label={`Edit ${one.title}`} onClick={() => setEditing(one.row)}>
                  Edit
                </Button>
              </div>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

interface CorrectionFormProps extends RowToCheck {
  onSave: (correction: Correction) => void;
  onCancel: () => void;
}

function reveal(form: HTMLFormElement | null): void {
  form?.scrollIntoView({ block: 'nearest' });
}

function CorrectionForm({ line, onSave, onCancel, ...read }: CorrectionFormProps): ReactNode {
  const [{ title, author }, setText] = useState<Correction>(read);
  function save(event: FormEvent) {
    event.preventDefault();
    onSave({ title, author });
  }

  return (
    <form ref={reveal} onSubmit={save} className="space-y-3">
      <div className="grid gap-3 sm:grid-cols-2">
        <Field label="Title">
          <Input
            autoFocus
            maxLength={1000}
            value={title}
            onChange={(event) => setText({ title: event.target.value, author })}
          />
        </Field>
        <Field label="Author">
          <Input maxLength={1000} value={author} onChange={(event) => setText({ title, author: event.target.value })} />
        </Field>
      </div>
      <div className="flex flex-wrap gap-2">
        {line && read.author && (
          <Button size="sm" onClick={() => setText({ title: line, author: '' })}>
            It is all the title
          </Button>
        )}
        <Button size="sm" variant="ghost" className="ml-auto" onClick={onCancel}>
          Cancel
        </Button>
        <Button size="sm" variant="primary" type="submit" disabled={title.trim() === ''}>
          Save
        </Button>
      </div>
    </form>
  );
}
