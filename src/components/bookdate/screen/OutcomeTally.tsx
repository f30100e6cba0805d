import type { ReactNode } from 'react';
import { outcomeOf } from '@/client/moves/outcome';
import type { SwipedCard } from '@/contracts/deck';
import { OUTCOME_KEYS, OutcomeMark, OUTCOMES } from '../outcomes';

export function OutcomeTally({ swiped, className }: { swiped: SwipedCard[]; className: string }): ReactNode {
  return (
    <ul aria-label="This round" className={className}>
      {OUTCOME_KEYS.map((outcome) => (
        <li key={outcome} className="flex items-center gap-2 text-sm text-ink-soft">
          <OutcomeMark outcome={outcome} className="size-5" />
          <span className="min-w-5 shrink-0 text-center font-semibold text-ink tabular-nums">
            {swiped.filter((swipe) => outcomeOf(swipe) === outcome).length}
          </span>{' '}
          {OUTCOMES[outcome].label.toLowerCase()}
        </li>
      ))}
    </ul>
  );
}
