import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import type { WantedPile } from '@/contracts/deck';
import { drawsOn, whyWaiting } from './wording';

interface WantedDialogProps {
  pile: WantedPile;
  onLeave: () => void;
  onClose: () => void;
}

export function WantedDialog({ pile, onLeave, onClose }: WantedDialogProps): ReactNode {
  const footer = (
    <>
      <Button
        onClick={() => {
          onLeave();
          onClose();
        }}
      >
        Deal from all books
      </Button>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog open size="sm" title="From your want-to-read" footer={footer} onClose={onClose}>
      <p>{drawsOn(pile)}</p>
      <ul className="mt-3 list-disc space-y-1.5 pl-5 text-ink-soft empty:hidden">
        {whyWaiting(pile).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {pile.ruledOut > 0 && (
        <p className="mt-3 text-sm text-ink-faint">
          A book whose length, year or age is unknown does not pass a limit on it.
        </p>
      )}
    </Dialog>
  );
}
