'use client';

import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useShortcuts } from './use-shortcuts';

interface DeckLayoutProps {
  /** The rules bar, and any buttons beside it. */
  bar: ReactNode;
  /** The discard pile, and whatever goes with it. */
  pile: ReactNode;
  /** Shown beside the card on wide screens. */
  aside?: ReactNode;
  /** A short line under the progress. */
  note?: ReactNode;
  /** The book that is being read. It takes no room of its own. */
  reading?: ReactNode;
  /** Laid over the top of the card, so that nothing moves when it comes. */
  alert?: ReactNode;
  currentIndex: number;
  total: number;
  canUndo: boolean;
  onUndo: () => void;
  /** The card stack, or what stands in its place. */
  children: ReactNode;
}

/** Lays a deck out to fill the screen, with Undo and the progress. */
export function DeckLayout(props: DeckLayoutProps): ReactNode {
  const { currentIndex, total, onUndo, note } = props;
  const canUndo = useHydrated() && props.canUndo;
  const progress = `${Math.min(currentIndex + 1, total)} / ${total}`;
  useShortcuts({ z: canUndo && onUndo });

  return (
    <div className="deck-screen">
      <div className="deck-bar">{props.bar}</div>
      <div className="deck-layout">
        {props.alert}
        <div className="deck-place">{props.children}</div>
        <div className="deck-controls">
          <Button size="sm" className="min-h-11" aria-keyshortcuts="Z" disabled={!canUndo} onClick={onUndo}>
            <Undo2 aria-hidden />
            Undo
          </Button>
          <div className="deck-progress">
            {/* A new element each time: centred text that grew in place would be a layout shift. */}
            <p key={progress}>{total > 0 && progress}</p>
            <div>
              {note || (
                <span aria-hidden data-gives-way className="deck-progress-track">
                  <span style={{ transform: `scaleX(${total && currentIndex / total})` }} />
                </span>
              )}
            </div>
            {props.reading}
          </div>
          <div className="deck-pile">{props.pile}</div>
        </div>
        {props.aside && <div className="deck-aside">{props.aside}</div>}
      </div>
      <span hidden className="deck-end" />
    </div>
  );
}
