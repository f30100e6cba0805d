import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { ListReport } from '@/contracts/catalogue';
import { countOf } from '@/contracts/wording';
import { ListChanges } from './ListChanges';

const REJECTIONS_AT_A_TIME = 100;

export function ListPreview({
  report: { rows, added, known, rejected, notes, sample, changes, changed },
}: {
  report: ListReport;
}): ReactNode {
  const [shown, setShown] = useState(REJECTIONS_AT_A_TIME);
  const unlisted = added + known - sample.length;
  return (
    <div tabIndex={0} role="group" aria-label="Preview" className="space-y-4 text-sm">
      <p className="text-base">
        {countOf(rows, 'row')}: {added.toLocaleString('en')} new, {known.toLocaleString('en')} here already,{' '}
        {rejected.length.toLocaleString('en')} rejected.
      </p>
      <ul className="divide-y">
        {sample.map(({ title, author, year, isNew }, place) => (
          <li key={place} className="flex items-center justify-between gap-3 py-2">
            <span className="min-w-0">
              <bdi className="block truncate font-serif text-base font-semibold">{title}</bdi>
              <span className="block truncate text-ink-faint">{[author, year].filter(Boolean).join(' · ')}</span>
            </span>
            <Badge tone={isNew ? 'accent' : 'neutral'}>{isNew ? 'New' : 'Here already'}</Badge>
          </li>
        ))}
        {unlisted > 0 && <li className="py-2 text-ink-faint">and {unlisted.toLocaleString('en')} more</li>}
      </ul>
      <ListChanges changes={changes} changed={changed} />
      {notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {rejected.length > 0 && (
        <Notice tone="warning" title={`${countOf(rejected.length, 'row')} will be left out`}>
          <ul className="mt-1 space-y-1">
            {rejected.slice(0, shown).map(({ row, title, why }, place) => (
              <li key={place}>
                Row {row}
                {title && (
                  <>
                    , <bdi className="italic">{title}</bdi>
                  </>
                )}
                : {why}
              </li>
            ))}
          </ul>
          {rejected.length > shown && (
            <Button size="sm" className="mt-2" onClick={() => setShown(shown * 5)}>
              Show more
            </Button>
          )}
        </Notice>
      )}
    </div>
  );
}
