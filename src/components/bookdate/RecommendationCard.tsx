import clsx from 'clsx';
import { useEffectEvent, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Card, SwipeAction } from '@/contracts/deck';
import { useAfterPaint } from './after-paint';
import { SWIPE_LABELS, type SwipeLabels } from './outcomes';
import { CardControls } from './stack/CardControls';
import { CardFace } from './stack/CardFace';
import { dragCard } from './stack/drag-card';

interface RecommendationCardProps {
  recommendation: Card;
  stackPosition?: number;
  isAnimating?: boolean;
  isDraggable?: boolean;
  /** The class of the animation that is playing. */
  animation?: string;
  /** The overlay to show in full, whatever the drag. */
  overlay?: SwipeAction;
  labels?: SwipeLabels;
  /** A right swipe asks a question before the card leaves. */
  asksOnRight?: boolean;
  onSwipe: (action: SwipeAction) => void;
  onAlreadyRead: () => void;
  onRemove?: () => void;
  onShowDetails: () => void;
}

export function RecommendationCard({
  recommendation: card,
  stackPosition = 0,
  isAnimating = false,
  isDraggable = true,
  animation,
  overlay,
  labels = SWIPE_LABELS,
  asksOnRight = true,
  onSwipe,
  onAlreadyRead,
  onRemove,
  onShowDetails,
}: RecommendationCardProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const isTop = stackPosition === 0;
  const takesInput = isTop && isDraggable && !isAnimating;
  // The advance starts sooner if the entering card's face and the new top card's buttons come a frame after it.
  const hasFace = useAfterPaint(true, !isAnimating);
  const wasTop = useAfterPaint(isTop);
  const hasControls = isTop && (wasTop || !isAnimating);
  const swipe = useEffectEvent(onSwipe);

  useLayoutEffect(() => {
    if (takesInput && element.current) return dragCard(element.current, asksOnRight, (action) => swipe(action));
  }, [takesInput, asksOnRight]);

  // A drag that began while the stack was busy is no swipe, but it ends in a click and is no tap either.
  const wasPressedAtRest = useRef(false);
  function tap({ target }: MouseEvent): void {
    const isOnControl = (target as Element).closest('button, a, .card-actions');
    if (takesInput && wasPressedAtRest.current && !isOnControl) onShowDetails();
    wasPressedAtRest.current = false;
  }

  return (
    <article
      ref={element}
      aria-label={card.title}
      aria-hidden={!isTop || undefined}
      inert={!hasControls}
      data-card-id={card.id}
      data-overlay={overlay}
      className={clsx('card-stack-item', `card-stack-position-${stackPosition}`, animation)}
      onPointerDown={() => (wasPressedAtRest.current = takesInput)}
      onClick={tap}
    >
      <CardFace card={card} isBlank={isAnimating && !hasFace} />
      {hasControls && (
        <CardControls {...{ labels, onSwipe, onAlreadyRead, onRemove, onShowDetails }} disabled={!takesInput} />
      )}
    </article>
  );
}
