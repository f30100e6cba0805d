import clsx from 'clsx';
import { ArrowUp, BookCheck, Heart, Info, X, type LucideIcon } from 'lucide-react';
import {
  memo,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { designCover } from '@/components/covers/design-cover';
import type { Card, SwipeAction } from '@/contracts/deck';
import { BookFacts, BookTags, InOurLibrary, Reason, seriesLine } from './BookFacts';
import { SWIPE_LABELS, type SwipeLabels } from './outcomes';
import { dragCard } from './stack/drag-card';

const ICONS: Record<SwipeAction, LucideIcon> = { left: X, up: ArrowUp, right: Heart };
const DIRECTIONS = Object.keys(ICONS) as SwipeAction[];
const KEYS: Record<SwipeAction, string> = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight' };
const LONG_TITLE = 34;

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
  onSwipe: (action: SwipeAction) => void;
  onAlreadyRead: () => void;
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
  onSwipe,
  onAlreadyRead,
  onShowDetails,
}: RecommendationCardProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const isTop = stackPosition === 0;
  const takesInput = isTop && isDraggable && !isAnimating;
  const swipe = useEffectEvent(onSwipe);

  useLayoutEffect(() => {
    if (takesInput && element.current) return dragCard(element.current, (action) => swipe(action));
  }, [takesInput]);

  // A drag that began while the stack was busy is no swipe, but it ends in a click and is no tap either.
  const wasPressedAtRest = useRef(false);
  function tap({ target }: MouseEvent): void {
    const isOnControl = (target as Element).closest('button, a, .card-actions');
    if (takesInput && wasPressedAtRest.current && !isOnControl) onShowDetails();
    wasPressedAtRest.current = false;
  }

  const button = (action: SwipeAction | 'read', Icon: LucideIcon, label: string, press: () => void): ReactNode => (
    <button
      type="button"
      data-action={action}
      aria-keyshortcuts={action === 'read' ? undefined : KEYS[action]}
      disabled={!takesInput}
      onClick={press}
    >
      <span>
        <Icon aria-hidden />
      </span>
      {label}
    </button>
  );
  const swipeButton = (action: SwipeAction): ReactNode =>
    button(action, ICONS[action], labels[action], () => onSwipe(action));

  return (
    <article
      ref={element}
      aria-label={card.title}
      aria-hidden={!isTop || undefined}
      inert={!isTop}
      data-card-id={card.id}
      data-overlay={overlay}
      className={clsx('card-stack-item', `card-stack-position-${stackPosition}`, animation)}
      onPointerDown={() => (wasPressedAtRest.current = takesInput)}
      onClick={tap}
    >
      <CardFace card={card} />
      {isTop && (
        <>
          <div className="card-actions">
            {swipeButton('left')}
            {swipeButton('up')}
            {button('read', BookCheck, 'Already read', onAlreadyRead)}
            {swipeButton('right')}
          </div>
          <button
            type="button"
            data-action="details"
            aria-label="Details"
            className="card-details-button"
            disabled={!takesInput}
            onClick={onShowDetails}
          >
            <Info aria-hidden />
          </button>
          {DIRECTIONS.map((direction) => (
            <Overlay key={direction} direction={direction} label={labels[direction]} />
          ))}
        </>
      )}
    </article>
  );
}

const CardFace = memo(function CardFace({ card }: { card: Card }): ReactNode {
  const tint = { '--tint': designCover(card).palette.mid } as CSSProperties;
  return (
    <div className="card-face" style={tint}>
      <div className="card-stage">
        <BookCover book={card} className="card-cover" />
      </div>
      <div className="card-heading">
        {card.series && <p className="eyebrow">{seriesLine(card.series)}</p>}
        <h2 dir="auto" data-long={card.title.length > LONG_TITLE || undefined}>
          {card.title}
        </h2>
        <p dir="auto" className="card-author">
          {card.author}
        </p>
        <BookFacts card={card} />
      </div>
      <div className="card-story">
        <div className="card-tags">
          <InOurLibrary card={card} />
          <BookTags tags={card.tags} most={3} />
        </div>
        <Reason card={card} />
        {card.description && <p className="card-blurb">{card.description.slice(0, 320)}</p>}
      </div>
    </div>
  );
});

function Overlay({ direction, label }: { direction: SwipeAction; label: string }): ReactNode {
  const Icon = ICONS[direction];
  return (
    <div aria-hidden className="swipe-overlay" data-direction={direction}>
      <span data-label={label}>
        <Icon strokeWidth={3} />
      </span>
    </div>
  );
}
