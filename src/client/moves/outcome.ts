import type { Outcome, SwipedCard, SwipeIntent } from '@/contracts/deck';
import { ACTION_OF_INTENT } from '@/contracts/intents';
import { today } from '../today';

/** A decision with nothing left to default. One with no intent leaves it out, as those stored by 1.0.0 do. */
export type Choice = Pick<SwipedCard, 'action' | 'markedAsKnown' | 'rating' | 'intent'> & { dateStarted?: string };

const OUTCOME_OF_INTENT: Record<SwipeIntent, Outcome> = {
  save: 'saved',
  next: 'next',
  start: 'started',
  later: 'later',
};
const INTENTS = Object.keys(OUTCOME_OF_INTENT) as SwipeIntent[];

export function outcomeOf({ action, markedAsKnown, intent }: Omit<Choice, 'rating'>): Outcome {
  if (intent) return OUTCOME_OF_INTENT[intent];
  if (action === 'right') return markedAsKnown ? 'read' : 'requested';
  return action === 'left' ? 'rejected' : 'dismissed';
}

/** What a swipe amounts to now, since its request may no longer stand. */
export type CurrentOutcome = Outcome | 'cancelled';

export function currentOutcomeOf(swipe: Omit<Choice, 'rating'> & Pick<SwipedCard, 'isCancelled'>): CurrentOutcome {
  return swipe.isCancelled ? 'cancelled' : outcomeOf(swipe);
}

export function choiceFor(outcome: Outcome, rating: number | null = null): Choice {
  if (outcome === 'read') return { action: 'right', markedAsKnown: true, rating };
  const intent = INTENTS.find((each) => OUTCOME_OF_INTENT[each] === outcome);
  // The day is taken now, since the move may wait in the outbox until another.
  const dated = intent === 'start' && { dateStarted: today() };
  if (intent) return { action: ACTION_OF_INTENT[intent], markedAsKnown: false, rating: null, intent, ...dated };
  const action = outcome === 'requested' ? 'right' : outcome === 'rejected' ? 'left' : 'up';
  return { action, markedAsKnown: false, rating: null };
}

/** The swipe with another decision in place of its own. */
export function withChoice<Swipe extends Choice>(swipe: Swipe, choice: Choice): Swipe {
  return { ...swipe, intent: null, ...choice, isCancelled: false };
}

/** The swipe left the book on the want-to-read shelf by the reader's choice. */
export function isFind(swipe: SwipedCard): boolean {
  return ['requested', 'saved', 'next'].includes(currentOutcomeOf(swipe));
}
