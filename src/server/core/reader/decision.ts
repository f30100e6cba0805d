import type { Decision, DeckDecision, SwipeAction, SwipeIntent } from '@/contracts/deck';
import { Refusal } from '@/contracts/errors';
import { ACTION_OF_INTENT, intentFits } from '@/contracts/intents';

/** A decision with nothing left implied. */
export interface SavedDecision {
  action: SwipeAction;
  markedAsKnown: boolean;
  rating: number | null;
  /** A vote in a book date has none. */
  intent?: SwipeIntent | null;
}

export function toSavedDecision({ action, markedAsKnown, rating }: Decision): SavedDecision {
  const isKnown = action === 'right' && markedAsKnown === true;
  if (rating != null && !isKnown) {
    throw new Refusal(400, 'invalid_input', 'A rating goes with a right swipe that has markedAsKnown.');
  }
  return { action, markedAsKnown: isKnown, rating: rating ?? null };
}

export function toSavedDeckDecision({ intent = null, dateStarted, ...given }: DeckDecision): Required<SavedDecision> {
  const decision = toSavedDecision(given);
  if (intent && !intentFits(intent, decision)) {
    const fitting = `a ${ACTION_OF_INTENT[intent]} swipe${decision.markedAsKnown ? ' without markedAsKnown' : ''}`;
    throw new Refusal(400, 'invalid_input', `The intent “${intent}” goes with ${fitting}.`);
  }
  if (dateStarted && intent !== 'start')
    throw new Refusal(400, 'invalid_input', 'dateStarted goes with the intent “start”.');
  return { ...decision, intent };
}

export function isSameDecision(a: SavedDecision, b: SavedDecision): boolean {
  const isSameIntent = (a.intent ?? null) === (b.intent ?? null);
  return a.action === b.action && a.markedAsKnown === b.markedAsKnown && a.rating === b.rating && isSameIntent;
}

export function isRequest({ action, markedAsKnown, intent }: SavedDecision): boolean {
  return action === 'right' && !markedAsKnown && !intent;
}
