'use client';

import clsx from 'clsx';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { currentOutcomeOf } from '@/client/moves/outcome';
import { BookCover } from '@/components/covers/BookCover';
import type { SwipedCard } from '@/contracts/deck';
import { useAfterPaint } from './after-paint';
import { outcomeLabel, OutcomeMark, type SwipeLabels } from './outcomes';

const CARDS_IN_FAN = 3;

type Discard = Omit<SwipedCard, 'rating'>;

interface DiscardPileProps {
  /** Oldest first. */
  swiped: Discard[];
  onUndo: () => void;
  voteLabels?: SwipeLabels;
}

export function DiscardPile({ swiped: latest, onUndo, voteLabels }: DiscardPileProps): ReactNode {
  // Drawing a cover would hold up the first frame of the exit.
  const swiped = useAfterPaint(latest);
  const topId = swiped.at(-1)?.swipeId;
  // Only a card added to the pile lands: not one found there on loading, nor one uncovered by an undo.
  const [seen, setSeen] = useState({ topId, count: swiped.length, hasLanded: false });
  if (seen.topId !== topId) setSeen({ topId, count: swiped.length, hasLanded: swiped.length > seen.count });

  const topButton = useRef<HTMLButtonElement>(null);
  const keepsFocus = useRef(false);
  useLayoutEffect(() => {
    if (keepsFocus.current) topButton.current?.focus();
    keepsFocus.current = false;
  }, [topId]);

  const fan = swiped.slice(-CARDS_IN_FAN);
  return (
    <div id="discard" role="group" aria-label="Discard pile">
      {fan.length === 0 && <span className="discard-empty">Empty</span>}
      {fan.map((swipe, at) => {
        const depth = fan.length - 1 - at;
        const outcome = currentOutcomeOf(swipe);
        return (
          <div
            key={swipe.swipeId}
            data-depth={depth}
            data-outcome={outcome}
            className={clsx('discard-card', depth === 0 && ['top-card', seen.hasLanded && 'just-landed'])}
          >
            <div className="discard-face">
              <BookCover book={swipe.card} className="w-full shadow-book" />
              <OutcomeMark outcome={outcome} className="discard-mark" />
            </div>
            {depth === 0 && (
              <button
                ref={topButton}
                type="button"
                aria-label={`Take back ${swipe.card.title} (${outcomeLabel(outcome, voteLabels)})`}
                title={`Take back ${swipe.card.title}`}
                onClick={({ detail }) => {
                  keepsFocus.current = detail === 0;
                  onUndo();
                }}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
