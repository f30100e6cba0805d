import type { ReactNode } from 'react';
import { currentOutcomeOf } from '@/client/moves/outcome';
import type { SwipedCard } from '@/contracts/deck';
import { OUTCOME_KEYS, OutcomeMark } from '../outcomes';

export function OutcomeTally({ swiped, className }: { swiped: SwipedCard[]; className: string }): ReactNode {
  const outcomes = swiped.map(currentOutcomeOf);
  return (
    <ul aria-label="This round" className={className}>
      {[...new Set([...OUTCOME_KEYS, ...outcomes])].map((outcome) => (
        <li key={outcome} className="flex items-center gap-2 text-sm text-ink-soft">
          <OutcomeMark outcome={outcome} className="size-5" />
          <span className="min-w-5 shrink-0 text-center font-semibold text-ink tabular-nums">
            {outcomes.filter((other) => other === outcome).length}
          </span>{' '}
          {outcome}
        </li>
      ))}
    </ul>
  );
}
