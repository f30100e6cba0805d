import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { DISMISSAL_DAYS } from '@/contracts/history';
import type { SwipeLabels } from './outcomes';

type Row = [key: string, name: string, meaning?: string];

const DISMISS: Row = ['↑', 'Dismiss', `Says nothing about your taste. It may return after ${DISMISSAL_DAYS} days.`];

const DECK_ROWS: Row[] = [['←', 'Reject', 'Never dealt again, and counts against similar books.'], DISMISS];

const WANTED_ROWS: Row[] = [
  ['←', 'Not tonight', 'It stays on your shelf, and may return tomorrow.'],
  DISMISS,
  ['→', 'This one', 'Asks when you will read it.'],
  ['N', 'Read it next', 'After a right swipe: puts it first in Up next.'],
  ['S', 'Start reading', 'After a right swipe: moves it to Reading.'],
  ['X', 'Take off', 'Asks before moving it to Passed.'],
  ['Esc', 'Return the card'],
];

const AT_ONCE_ROWS: Row[] = [['→', 'Want it', 'Requests the book, as you chose in the settings.']];

const ASKING_ROWS: Row[] = [
  ['→', 'Want it', 'Asks whether you want it or have read it.'],
  ['R', 'Request', 'After a right swipe: I want this.'],
  ['L', 'Mark as Liked', 'After a right swipe: I have read it and liked it.'],
  ['S', 'Just save it', 'After a right swipe: I want it, with no request.'],
  ['Esc', 'Return the card'],
];

const SHARED_ROWS: Row[] = [
  ['Z', 'Undo', 'As often as you like.'],
  ['Space', 'Details', 'Or tap the card.'],
  ['?', 'This help'],
];

interface HelpDialogProps {
  voteLabels?: SwipeLabels;
  isWantedDeck: boolean;
  asksOnRight: boolean;
  onClose: () => void;
}

export function HelpDialog({ voteLabels, isWantedDeck, asksOnRight, onClose }: HelpDialogProps): ReactNode {
  const swipes: Row[] = voteLabels
    ? [
        ['←', voteLabels.left],
        ['↑', voteLabels.up],
        ['→', voteLabels.right],
      ]
    : isWantedDeck
      ? WANTED_ROWS
      : [...DECK_ROWS, ...(asksOnRight ? ASKING_ROWS : AT_ONCE_ROWS)];
  return (
    <Dialog open size="sm" title="Swipes and keys" onClose={onClose}>
      <dl tabIndex={0} className="flex flex-col gap-3 rounded-sm outline-offset-4">
        {[...swipes, ...SHARED_ROWS].map(([key, name, meaning]) => (
          <div key={key} className="flex gap-4">
            <dt className="w-14 shrink-0 text-center">
              <kbd className="key-cap">{key}</kbd>
            </dt>
            <dd className="text-[0.9375rem] font-medium">
              {name}
              <span className="block text-[0.8125rem] font-normal text-ink-faint">{meaning}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
