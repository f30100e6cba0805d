import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { Stars } from '@/components/ui/Stars';
import { SHELF_STATUSES } from '@/contracts/history';
import type { Correction, Import, SkippedRow } from '@/contracts/imports';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import { countOf } from '@/contracts/wording';
import { FEW_ROWS, RowsToCheck } from './RowsToCheck';

const SAMPLE_BOOKS = 3;

interface ImportReportProps {
  found: Import;
  /** Until it is saved. */
  onCorrect?: (row: number, correction: Correction) => void;
}

/** What an import found: the same before it is saved and after. */
export function ImportReport({ found, onCorrect }: ImportReportProps): ReactNode {
  const { shelves, entries, matched, unmatched, warnings, skipped, unreadable, merged, swipes, requests } = found;
  const filled = SHELF_STATUSES.filter((status) => shelves[status] > 0);
  const restored = [swipes > 0 && countOf(swipes, 'swipe'), requests > 0 && countOf(requests, 'request')].filter(
    Boolean,
  );
  const toCheck = onCorrect ? found.toCheck : [];
  const isListedBelow = ({ title }: { title: string }) =>
    toCheck.length <= FEW_ROWS && toCheck.some((row) => row.title === title);
  const sample = entries.slice(0, SAMPLE_BOOKS).filter((entry) => !isListedBelow(entry));
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <ul className="space-y-1.5">
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </Notice>
      )}
      <dl className={clsx('gap-2', filled.length === 4 ? 'grid grid-cols-2' : 'flex flex-wrap')}>
        {filled.map((status) => (
          <div key={status} className="flex grow flex-col-reverse rounded-xl bg-paper-sunken px-3.5 py-2.5">
            <dt className="text-xs text-ink-soft">{SHELF_NAMES[status]}</dt>
            <dd className="font-serif text-2xl font-semibold">{shelves[status].toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      <ul aria-label="The first books" className="divide-y text-sm empty:hidden">
        {sample.map(({ title, author, rating }, at) => (
          <li key={at} className="flex items-center justify-between gap-3 py-1.5">
            <span dir="auto" className="truncate text-ink-faint">
              <span className="font-serif font-semibold text-ink">{title}</span> {author}
            </span>
            {rating !== null && <Stars value={rating} />}
          </li>
        ))}
      </ul>
      {onCorrect && toCheck.length > 0 && <RowsToCheck rows={toCheck} onCorrect={onCorrect} />}
      {unmatched > 0 && (
        <p className="text-sm text-ink-soft">
          The catalogue knows {matched === 0 ? 'none' : matched.toLocaleString('en')} of these. Books that it lacks are
          shelved too, and still shape your deck.
        </p>
      )}
      {restored.length > 0 && (
        <p className="text-sm text-ink-soft">
          It also brings back {restored.join(' and ')}.{requests > 0 && ' Open requests are made afresh.'}
        </p>
      )}
      <RowList title={`${countOf(unreadable, 'row')} skipped`} total={unreadable} rows={skipped.slice(0, unreadable)} />
      <RowList title={`${countOf(merged, 'repeated row')} merged`} total={merged} rows={skipped.slice(unreadable)} />
    </>
  );
}

function RowList({ title, total, rows }: { title: string; total: number; rows: SkippedRow[] }): ReactNode {
  if (total === 0) return null;
  return (
    <details className="text-sm text-ink-soft">
      <summary className="cursor-pointer py-1 font-medium text-ink">{title}</summary>
      <ul tabIndex={0} aria-label={title} className="mt-1 max-h-44 space-y-1 overflow-y-auto rounded-xl border p-3">
        {rows.map(({ row, why }, at) => (
          <li key={at}>
            <b className="font-medium text-ink">Row {row}.</b> {why}
          </li>
        ))}
        {total > rows.length && <li>{countOf(total - rows.length, 'row')} not listed here.</li>}
      </ul>
    </details>
  );
}
