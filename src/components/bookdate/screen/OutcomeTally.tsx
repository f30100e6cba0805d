import type { ReactNode } from 'react';
import { currentOutcomeOf, type CurrentOutcome } from '@/client/moves/outcome';
import type { SwipedCard } from '@/contracts/deck';
import { OUTCOME_KEYS } from '@/contracts/outcomes';
import { OutcomeMark, OUTCOMES } from '../outcomes';

/** These are counted even at nought. */
const USUAL: CurrentOutcome[] = ['requested', 'read', 'dismissed', 'rejected'];
const USUAL_FOR_WANTED: CurrentOutcome[] = ['next', 'started', 'later', 'dismissed'];

interface OutcomeTallyProps {
  swiped: SwipedCard[];
  isWantedDeck: boolean;
  className: string;
}

export function OutcomeTally({ swiped, isWantedDeck, className }: OutcomeTallyProps): ReactNode {
  const outcomes = swiped.map(currentOutcomeOf);
  const shown = new Set([...(isWantedDeck ? USUAL_FOR_WANTED : USUAL), ...outcomes]);
  return (
    <ul aria-label="This round" className={className}>
      {[...OUTCOME_KEYS, 'cancelled' as const]
        .filter((outcome) => shown.has(outcome))
        .map((outcome) => (
          <li key={outcome} className="flex items-center gap-2 text-sm text-ink-soft">
            <OutcomeMark outcome={outcome} className="size-5" />
            <span className="min-w-5 shrink-0 text-center font-semibold text-ink tabular-nums">
              {outcomes.filter((other) => other === outcome).length}
            </span>{' '}
            {outcome === 'cancelled' ? outcome : OUTCOMES[outcome].label.toLowerCase()}
          </li>
        ))}
    </ul>
  );
}
