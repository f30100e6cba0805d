import type { ReactNode } from 'react';
import type { WantedPile } from '@/contracts/deck';
import { drawsOn, whyWaiting } from './wording';

/** Says over a round's first card that some wanted books are not in the deck, and the main reason. */
export function WantedNotice({ pile }: { pile: WantedPile }): ReactNode {
  const reasons = whyWaiting(pile);
  return (
    reasons.length > 0 && (
      <p className="deck-wish-notice deck-passing-notice">{[drawsOn(pile), ...reasons.slice(0, 2)].join(' ')}</p>
    )
  );
}
