import { ArrowUp, BookCheck, BookOpen, Heart, Info, Moon, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { SwipeAction } from '@/contracts/deck';
import type { SwipeLabels } from '../outcomes';

// Made once, so that React passes over them whenever the buttons are disabled or enabled.
const ICONS = {
  left: <X aria-hidden />,
  up: <ArrowUp aria-hidden />,
  right: <Heart aria-hidden />,
  remove: <X aria-hidden />,
  read: <BookCheck aria-hidden />,
  details: <Info aria-hidden />,
};
const WANTED_ICONS = { ...ICONS, left: <Moon aria-hidden />, right: <BookOpen aria-hidden /> };
const KEYS = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', read: undefined, remove: 'X' };
const DIRECTIONS: SwipeAction[] = ['left', 'up', 'right'];

interface CardControlsProps {
  labels: SwipeLabels;
  disabled: boolean;
  onSwipe: (action: SwipeAction) => void;
  onAlreadyRead: () => void;
  /** Only for a book on the want-to-read shelf. */
  onRemove?: () => void;
  onShowDetails: () => void;
}

/** What only the top card has: its buttons, and an overlay for each direction. */
export function CardControls({
  labels,
  disabled,
  onSwipe,
  onAlreadyRead,
  onRemove,
  onShowDetails,
}: CardControlsProps): ReactNode {
  const icons = onRemove ? WANTED_ICONS : ICONS;
  const button = (action: keyof typeof KEYS, label: string, press: () => void): ReactNode => (
    <button type="button" data-action={action} aria-keyshortcuts={KEYS[action]} disabled={disabled} onClick={press}>
      <span>{icons[action]}</span>
      {label}
    </button>
  );
  const swipeButton = (action: SwipeAction): ReactNode => button(action, labels[action], () => onSwipe(action));

  return (
    <>
      <div className="card-actions">
        {swipeButton('left')}
        {onRemove && button('remove', 'Take off', onRemove)}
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
      <Overlays labels={labels} icons={icons} />
    </>
  );
}

const Overlays = memo(function Overlays({ labels, icons }: { labels: SwipeLabels; icons: typeof ICONS }): ReactNode {
  return DIRECTIONS.map((direction) => (
    <div key={direction} aria-hidden className="swipe-overlay" data-direction={direction}>
      <span data-label={labels[direction]}>{icons[direction]}</span>
    </div>
  ));
});
