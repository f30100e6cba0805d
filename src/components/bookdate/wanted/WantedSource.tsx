import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WantedPile } from '@/contracts/deck';
import { shareDealable } from './wording';

interface WantedSourceProps {
  pile: WantedPile | null | undefined;
  onExplain: () => void;
  onLeave: () => void;
}

/** The tag in the rules bar while the deck is dealt from the want-to-read shelf. */
export function WantedSource({ pile, onExplain, onLeave }: WantedSourceProps): ReactNode {
  return (
    <li className="deck-source -order-1">
      <button type="button" onClick={onExplain}>
        {pile ? `${shareDealable(pile)} wanted` : 'From want to read'}
      </button>
      <button type="button" aria-label="Go back to all books" onClick={onLeave}>
        <X aria-hidden />
      </button>
    </li>
  );
}
