import { ArrowUp, BookCheck, Heart, Info, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { SwipeAction } from '@/contracts/deck';
import type { SwipeLabels } from '../outcomes';

// Made once, so that React passes over them whenever the buttons are disabled or enabled.
const ICONS = {
  left: <X aria-hidden />,
  up: <ArrowUp aria-hidden />,
  right: <Heart aria-hidden />,
  read: <BookCheck aria-hidden />,
  details: <Info aria-hidden />,
};
const KEYS: Record<SwipeAction, string> = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight' };
const DIRECTIONS = Object.keys(KEYS) as SwipeAction[];

interface CardControlsProps {
  labels: SwipeLabels;
  disabled: boolean;
  onSwipe: (action: SwipeAction) => void;
  onAlreadyRead: () => void;
  onShowDetails: () => void;
}

/** What only the top card has: its buttons, and an overlay for each direction. */
export function CardControls({
  labels,
  disabled,
  onSwipe,
  onAlreadyRead,
  onShowDetails,
}: CardControlsProps): ReactNode {
  const button = (action: SwipeAction | 'read', label: string, press: () => void): ReactNode => (
    <button
      type="button"
      data-action={action}
      aria-keyshortcuts={action === 'read' ? undefined : KEYS[action]}
      disabled={disabled}
      onClick={press}
    >
      <span>{ICONS[action]}</span>
      {label}
    </button>
  );
  const swipeButton = (action: SwipeAction): ReactNode => button(action, labels[action], () => onSwipe(action));

  return (
    <>
      <div className="card-actions">
        {swipeButton('left')}
        {swipeButton('up')}
        {button('read', 'Already read', onAlreadyRead)}
        {swipeButton('right')}
      </div>
      <button
        type="button"
        data-action="details"
        aria-label="Details"
        className="card-details-button"
        disabled={disabled}
        onClick={onShowDetails}
      >
        {ICONS.details}
      </button>
      <Overlays labels={labels} />
    </>
  );
}

const Overlays = memo(function Overlays({ labels }: { labels: SwipeLabels }): ReactNode {
  return DIRECTIONS.map((direction) => (
    <div key={direction} aria-hidden className="swipe-overlay" data-direction={direction}>
      <span data-label={labels[direction]}>{ICONS[direction]}</span>
    </div>
  ));
});
