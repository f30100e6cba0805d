import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/Dialog';
import { DISMISSAL_DAYS } from '@/contracts/history';
import type { SwipeLabels } from './outcomes';

type Row = [key: string, name: string, meaning?: string];

const DECK_ROWS: Row[] = [
  ['←', 'Reject', 'Never dealt again, and counts against similar books.'],
  ['↑', 'Dismiss', `Says nothing about your taste. It may return after ${DISMISSAL_DAYS} days.`],
];

const AT_ONCE_ROWS: Row[] = [['→', 'Want it', 'Requests the book, as you chose in the settings.']];

const ASKING_ROWS: Row[] = [
  ['→', 'Want it', 'Asks whether you want it or have read it.'],
  ['R', 'Request', 'After a right swipe: I want this.'],
  ['L', 'Mark as Liked', 'After a right swipe: I have read it and liked it.'],
  ['Esc', 'Return the card'],
];

const SHARED_ROWS: Row[] = [
  ['Z', 'Undo', 'As often as you like.'],
  ['Space', 'Details', 'Or tap the card.'],
  ['?', 'This help'],
];

interface HelpDialogProps {
  voteLabels?: SwipeLabels;
  asksOnRight: boolean;
  onClose: () => void;
}

export function HelpDialog({ voteLabels, asksOnRight, onClose }: HelpDialogProps): ReactNode {
  const swipes: Row[] = voteLabels
    ? [
        ['←', voteLabels.left],
        ['↑', voteLabels.up],
        ['→', voteLabels.right],
      ]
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
