import { useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import type { Outcome, SwipeAction } from '@/contracts/deck';

/** As in globals.css. The animations keep time; these stand in when none ends, as in a hidden tab. */
const PHASE_MS = { exit: 400, advance: 350 };
const GRACE_MS = 500;

/** What a right swipe meant, how many stars, or whether to take a wanted book off its shelf. */
export type Question = 'confirm' | 'rate' | 'remove';

export type SwipePhase =
  { name: 'rest' } | { name: Question } | { name: 'exit' | 'advance'; direction: SwipeAction; outcome: Outcome };

export const REST: SwipePhase = { name: 'rest' };

/**
 * rest → (a question) → exit → advance → rest. A phase belongs to one `topKey`: when that changes,
 * the stack is at rest in the same render and `onComplete` is not called.
 */
export function useSwipePhase(
  topKey: string,
  stack: RefObject<HTMLElement | null>,
  onComplete: () => void,
): [SwipePhase, (phase: SwipePhase) => void] {
  const [state, setState] = useState({ topKey, phase: REST });
  if (state.topKey !== topKey) setState({ topKey, phase: REST });
  const { phase } = state;
  const complete = useEffectEvent(onComplete);

  useLayoutEffect(() => {
    if (phase.name !== 'exit' && phase.name !== 'advance') return;
    const card = stack.current?.querySelector<HTMLElement>('.card-stack-position-0');

    // Flushed at once, so that the next phase starts in the frame in which this one ends.
    const finish = (): void =>
      flushSync(() => {
        setState({ topKey, phase: phase.name === 'exit' ? { ...phase, name: 'advance' } : REST });
        if (phase.name === 'advance') complete();
      });

    const hearEnd = (event: AnimationEvent): unknown => event.target === card && finish();
    card?.addEventListener('animationend', hearEnd);
    const timer = setTimeout(finish, PHASE_MS[phase.name] + (card ? GRACE_MS : 0));
    return () => {
      card?.removeEventListener('animationend', hearEnd);
      clearTimeout(timer);
    };
  }, [phase, topKey, stack]);

  return [phase, (next) => setState({ topKey, phase: next })];
}
