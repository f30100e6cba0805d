import type { Decision, SwipeAction } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';

/** A decision with nothing left implied. */
export interface SavedDecision {
  action: SwipeAction;
  markedAsKnown: boolean;
  rating: number | null;
}

export function toSavedDecision({ action, markedAsKnown, rating }: Decision): SavedDecision {
  const isKnown = action === 'right' && markedAsKnown === true;
  if (rating != null && !isKnown) {
    throw new Refusal(400, 'invalid_input', 'A rating goes with a right swipe that has markedAsKnown.');
  }
  return { action, markedAsKnown: isKnown, rating: rating ?? null };
}

export function isSameDecision(a: SavedDecision, b: SavedDecision): boolean {
  return a.action === b.action && a.markedAsKnown === b.markedAsKnown && a.rating === b.rating;
}

export function isRequest({ action, markedAsKnown }: SavedDecision): boolean {
  return action === 'right' && !markedAsKnown;
}
