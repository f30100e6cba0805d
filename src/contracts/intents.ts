import type { SwipeAction, SwipedCard, SwipeIntent } from './deck';
import type { ShelfStatus } from './history';

type Swipe = Pick<SwipedCard, 'action' | 'markedAsKnown' | 'intent'>;

/** The one direction that each intent goes with. */
export const ACTION_OF_INTENT: Record<SwipeIntent, SwipeAction> = {
  save: 'right',
  next: 'right',
  start: 'right',
  later: 'left',
};

export function intentFits(intent: SwipeIntent, swipe: Swipe): boolean {
  return ACTION_OF_INTENT[intent] === swipe.action && !swipe.markedAsKnown;
}

/** A dismissal or a "Not tonight": it keeps the book out for a while, and changes no shelf and no taste. */
export function onlyDefers({ action, intent }: Swipe): boolean {
  return action === 'up' || intent === 'later';
}

/** The shelf that any other swipe asks for. */
export function shelfAskedBy({ action, markedAsKnown, intent }: Swipe): ShelfStatus {
  if (action !== 'right') return 'passed';
  return markedAsKnown ? 'read' : intent === 'start' ? 'reading' : 'want';
}
