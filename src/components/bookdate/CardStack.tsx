'use client';

import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { byline } from '@/contracts/book-names';
import { CARDS_ON_SCREEN } from '@/contracts/on-screen';
import { useDeviceSetting } from '@/client/device-settings';
import { choiceFor, outcomeOf, type Choice } from '@/client/moves/outcome';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Card, SwipeAction, SwipeIntent } from '@/contracts/deck';
import { useAfterPaint } from './after-paint';
import { lazyDialog } from './lazy-dialog';
import { outcomeLabel, WANTED_LABELS, type SwipeLabels } from './outcomes';
import { RecommendationCard } from './RecommendationCard';
import { catchCard, restCard, springHome, vibrate } from './stack/card-motion';
import { SwipeToast } from './stack/SwipeToast';
import { useStackFocus } from './stack/use-stack-focus';
import { REST, useSwipePhase } from './stack/use-swipe-phase';
import { useTilt } from './stack/use-tilt';
import { useShortcuts } from './use-shortcuts';

const CardDetails = lazyDialog(async () => (await import('./CardDetails')).CardDetails);
const HelpDialog = lazyDialog(async () => (await import('./HelpDialog')).HelpDialog);

const ADVANCE_FROM_POSITION = [undefined, 'animate-advance-to-top', 'animate-advance-to-middle', 'animate-enter'];

interface CardStackProps {
  /** The whole round, swiped cards first. */
  recommendations: Card[];
  currentIndex: number;
  /** Fires as the exit starts. */
  onSwipe: (action: SwipeAction, markedAsKnown?: boolean, rating?: number, intent?: SwipeIntent) => void;
  /** Fires when the advance ends; only then may `currentIndex` move on. */
  onSwipeComplete: () => void;
  /** Change it on undo: taking back the swipe in flight does not move `currentIndex`. */
  resetKey?: number;
  disabled?: boolean;
  /** Takes the focus as it appears, if nothing else has it. */
  autoFocus?: boolean;
  /** Makes it a vote in these words, where a right swipe asks nothing. */
  voteLabels?: SwipeLabels;
  /** The cards come from the want-to-read shelf: left is "Not tonight", and right asks when to read it. */
  isWantedDeck?: boolean;
  /** Leaves out links that need an account. */
  isGuest?: boolean;
  /** Why Request cannot be chosen just now. */
  requestRefusal?: string;
  /** Fires too when the reader's setting skips the toast. */
  onToastOpen?: () => void;
  /** Fires for each card that comes to the top, while it is still advancing. */
  onReachTop?: (card: Card) => void;
}

/** The top three cards and their swipe. It fills its parent, and knows nothing of where cards come from. */
export function CardStack(props: CardStackProps): ReactNode {
  const { recommendations, currentIndex, resetKey = 0, voteLabels, isWantedDeck = false } = props;
  const stack = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<'help' | Card | null>(null);
  const top = recommendations[currentIndex];
  const topKey = `${resetKey} ${currentIndex} ${top?.id}`;
  const [phase, setPhase] = useSwipePhase(topKey, stack, props.onSwipeComplete);

  const isExiting = phase.name === 'exit';
  const isAdvancing = phase.name === 'advance';
  const first = currentIndex + (isAdvancing ? 1 : 0);
  const exitDirection = isExiting ? phase.direction : undefined;
  const isFree = phase.name === 'rest' && !props.disabled && !dialog;
  const takesInput = useHydrated() && isFree && top !== undefined;
  // The toast is where a reader learns why they cannot request.
  const requestsAtOnce = useDeviceSetting('requestAtOnce') && !props.requestRefusal && !isWantedDeck;
  const asksOnRight = !voteLabels && !requestsAtOnce;
  const topElement = (): HTMLElement | null | undefined => stack.current?.querySelector('.card-stack-position-0');

  // Phases are flushed at once, so that a second key press or tap in the same frame finds the stack busy.
  function commit(choice: Choice): void {
    const element = topElement();
    if (element) catchCard(element);
    vibrate('swipe');
    flushSync(() => {
      setPhase({ name: 'exit', direction: choice.action, outcome: outcomeOf(choice) });
      props.onSwipe(choice.action, choice.markedAsKnown, choice.rating ?? undefined, choice.intent ?? undefined);
    });
  }

  function swipe(action: SwipeAction): void {
    if (!takesInput) return;
    if (action === 'right' && asksOnRight) flushSync(() => setPhase({ name: 'confirm' }));
    else if (action === 'left' && isWantedDeck) commit(choiceFor('later'));
    else commit({ action, markedAsKnown: false, rating: null });
    if (action === 'right' && !voteLabels && !isWantedDeck) props.onToastOpen?.();
  }

  const askToRemove = isWantedDeck ? () => takesInput && setPhase({ name: 'remove' }) : undefined;

  function returnCard(): void {
    const element = topElement();
    if (element) springHome(element);
    setPhase(REST);
  }

  useShortcuts({
    arrowleft: () => swipe('left'),
    arrowright: () => swipe('right'),
    arrowup: () => swipe('up'),
    x: askToRemove,
    ' ': () => takesInput && setDialog(top),
    '?': top && (() => setDialog('help')),
  });
  useTilt(stack);
  useArrival(recommendations[first], props.onReachTop);
  useCoverPreload(recommendations[currentIndex + CARDS_ON_SCREEN]?.coverUrl);
  const notePress = useStackFocus(stack, `${topKey} ${phase.name} ${isFree}`, props.autoFocus ?? false);
  useLayoutEffect(() => stack.current?.querySelectorAll<HTMLElement>('.card-stack-item').forEach(restCard), [topKey]);

  if (!top) return null;

  const visible = recommendations
    .slice(first, first + CARDS_ON_SCREEN)
    .map((card, position) => ({ card, position, fromPosition: isAdvancing ? position + 1 : undefined }));
  const announcement =
    isExiting || isAdvancing
      ? `${outcomeLabel(phase.outcome, voteLabels)}: ${top.title}.`
      : `Card ${currentIndex + 1} of ${recommendations.length}: ${top.title} by ${byline(top)}.`;

  return (
    <div ref={stack} role="group" aria-label="Deck" tabIndex={-1} className="card-stack" onClickCapture={notePress}>
      <div className="card-stack-container">
        {visible.map(({ card, position, fromPosition }) => (
          <RecommendationCard
            key={card.id}
            recommendation={card}
            stackPosition={position}
            isAnimating={isExiting || isAdvancing}
            isDraggable={position === 0 && takesInput}
            animation={
              isExiting && position === 0 ? `animate-exit-${exitDirection}` : ADVANCE_FROM_POSITION[fromPosition ?? 0]
            }
            overlay={position > 0 ? undefined : phase.name === 'confirm' ? 'right' : exitDirection}
            labels={isWantedDeck ? WANTED_LABELS : voteLabels}
            asksOnRight={asksOnRight}
            onSwipe={swipe}
            onAlreadyRead={() => setPhase({ name: 'rate' })}
            onRemove={askToRemove}
            onShowDetails={() => setDialog(card)}
          />
        ))}
      </div>
      {(phase.name === 'confirm' || phase.name === 'rate' || phase.name === 'remove') && (
        <SwipeToast
          question={phase.name}
          card={top}
          isWanted={isWantedDeck}
          requestRefusal={props.requestRefusal}
          onChoose={commit}
          onCancel={returnCard}
        />
      )}
      <p role="status" aria-live="polite" className="sr-only">
        {announcement}
      </p>
      {dialog === 'help' && (
        <HelpDialog {...{ voteLabels, isWantedDeck, asksOnRight }} onClose={() => setDialog(null)} />
      )}
      {dialog && dialog !== 'help' && (
        <CardDetails card={dialog} isGuest={props.isGuest} onClose={() => setDialog(null)} />
      )}
    </div>
  );
}

/** Tells of a new top card in the frame after it shows, which leaves the stack idle by the time it takes a swipe. */
function useArrival(card: Card | undefined, onArrive: ((card: Card) => void) | undefined): void {
  const shownId = useAfterPaint(card?.id);
  const arrive = useEffectEvent(() => card && onArrive?.(card));
  useEffect(() => void arrive(), [shownId]);
}

/** Fetches and decodes a cover before its card enters. The image is held, so that it stays decoded. */
function useCoverPreload(url: string | null | undefined): void {
  const held = useRef<HTMLImageElement>(null);
  useEffect(() => {
    if (!url) return;
    held.current = Object.assign(new Image(), { src: url });
    // The card draws its own cover when the image is broken.
    held.current.decode().catch(() => undefined);
  }, [url]);
}
