import type { Outcome, SwipedCard } from '@/contracts/deck';

/** A decision with nothing left to default. */
export type Choice = Pick<SwipedCard, 'action' | 'markedAsKnown' | 'rating'>;

export function outcomeOf({ action, markedAsKnown }: Pick<Choice, 'action' | 'markedAsKnown'>): Outcome {
  if (action === 'right') return markedAsKnown ? 'read' : 'requested';
  return action === 'left' ? 'rejected' : 'dismissed';
}

/** What a swipe amounts to now, since its request may no longer stand. */
export type CurrentOutcome = Outcome | 'cancelled';

export function currentOutcomeOf(swipe: Pick<SwipedCard, 'action' | 'markedAsKnown' | 'isCancelled'>): CurrentOutcome {
  return swipe.isCancelled ? 'cancelled' : outcomeOf(swipe);
}

export function choiceFor(outcome: Outcome, rating: number | null = null): Choice {
  if (outcome === 'read') return { action: 'right', markedAsKnown: true, rating };
  const action = ({ requested: 'right', rejected: 'left', dismissed: 'up' } as const)[outcome];
  return { action, markedAsKnown: false, rating: null };
}
