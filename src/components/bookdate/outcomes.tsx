import clsx from 'clsx';
import {
  ArrowUp,
  BookCheck,
  Bookmark,
  BookOpen,
  Heart,
  HeartOff,
  ListStart,
  Moon,
  X,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { choiceFor, type CurrentOutcome } from '@/client/moves/outcome';
import type { SwipeAction } from '@/contracts/deck';

export const OUTCOMES: Record<CurrentOutcome, { label: string; Icon: LucideIcon; fill: string }> = {
  requested: { label: 'Requested', Icon: Heart, fill: 'bg-want' },
  saved: { label: 'Saved', Icon: Bookmark, fill: 'bg-want' },
  next: { label: 'Up next', Icon: ListStart, fill: 'bg-want' },
  started: { label: 'Started', Icon: BookOpen, fill: 'bg-want' },
  read: { label: 'Read', Icon: BookCheck, fill: 'bg-want' },
  later: { label: 'Not tonight', Icon: Moon, fill: 'bg-reject' },
  dismissed: { label: 'Dismissed', Icon: ArrowUp, fill: 'bg-dismiss' },
  rejected: { label: 'Rejected', Icon: X, fill: 'bg-reject' },
  cancelled: { label: 'Request cancelled', Icon: HeartOff, fill: 'bg-ink-faint' },
};

/** A deck's own words for the three directions, on its buttons and overlays. */
export type SwipeLabels = Record<SwipeAction, string>;

export const SWIPE_LABELS: SwipeLabels = { left: 'Reject', up: 'Dismiss', right: 'Want it' };
export const WANTED_LABELS: SwipeLabels = { left: 'Not tonight', up: 'Dismiss', right: 'This one' };

/** A vote goes by its own words, but a book already read is that in any deck. */
export function outcomeLabel(outcome: CurrentOutcome, voteLabels?: SwipeLabels): string {
  return voteLabels && outcome !== 'read' && outcome !== 'cancelled'
    ? voteLabels[choiceFor(outcome).action]
    : OUTCOMES[outcome].label;
}

/** A seal whose shape tells the outcome as well as its colour does. */
export const OutcomeMark = memo(function OutcomeMark({
  outcome,
  className,
}: {
  outcome: CurrentOutcome;
  className?: string;
}): ReactNode {
  const { Icon, fill } = OUTCOMES[outcome];
  return (
    <span aria-hidden className={clsx('grid shrink-0 place-items-center rounded-full text-on-swipe', fill, className)}>
      <Icon className="size-3/5" strokeWidth={2.75} />
    </span>
  );
});
