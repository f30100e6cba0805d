import { useState, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';
import { Panel } from '@/components/ui/Panel';
import { countOf } from '@/contracts/wording';
import type { SeatProps } from './seat';

const AccountDialog = lazyDialog(async () => (await import('./AccountDialog')).AccountDialog);

interface GuestPanelProps extends SeatProps {
  mayBecomeReader: boolean;
  onPickFavourites: () => void;
}

export function GuestPanel({ live, me, store, mayBecomeReader, onPickFavourites }: GuestPanelProps): ReactNode {
  const [isSigningUp, setIsSigningUp] = useState(false);
  const loved = live.me.favoriteBookIds.length;
  const { isClosed } = live.date;
  if (isClosed && !mayBecomeReader) return null;

  const taste =
    loved > 0 ? `The deck knows ${countOf(loved, 'book')} you love.` : 'A few favourites steer the deck your way.';
  return (
    <Panel title="Your taste" description={isClosed ? 'Keep your swipes, and get a deck of your own.' : taste}>
      <div className="flex flex-wrap gap-2">
        {!isClosed && (
          <Button size="sm" onClick={onPickFavourites}>
            Books I love
          </Button>
        )}
        {mayBecomeReader && (
          <Button size="sm" onClick={() => setIsSigningUp(true)}>
            Become a reader
          </Button>
        )}
      </div>
      {isSigningUp && <AccountDialog store={store} name={me.name} onClose={() => setIsSigningUp(false)} />}
    </Panel>
  );
}
