'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { EmptyState } from '@/components/ui/EmptyState';
import { Panel } from '@/components/ui/Panel';
import type { OddRows } from '@/contracts/odd-rows';
import { countOf } from '@/contracts/wording';
import { OddRow } from './OddRow';
import { Repairs } from './Repairs';

export function OddRowPanels({ initial }: { initial: OddRows }): ReactNode {
  const { skipped, skippedTotal, repairs, repairsTotal } = usePageQuery(queries.oddRows, initial).data;
  if (skippedTotal + repairsTotal === 0) {
    return (
      <EmptyState title="All in order">
        If an edit in Prisma Studio leaves a value that BookDate cannot use, it is listed here.
      </EmptyState>
    );
  }
  return (
    <div className="space-y-5">
      {skippedTotal > 0 && (
        <Panel
          title="Skipped"
          description="BookDate cannot use these values, and goes on without them. Correct one in Prisma Studio, and it leaves this list."
        >
          <ul className="divide-y border-t">
            {skipped.map((place) => (
              <OddRow key={`${place.table} ${place.row} ${place.column}`} place={place} />
            ))}
            {skippedTotal > skipped.length && (
              <li className="pt-4 text-sm text-ink-soft">
                And {countOf(skippedTotal - skipped.length, 'more', 'more')}.
              </li>
            )}
          </ul>
        </Panel>
      )}
      {repairsTotal > 0 && <Repairs repairs={repairs} repairsTotal={repairsTotal} />}
    </div>
  );
}
