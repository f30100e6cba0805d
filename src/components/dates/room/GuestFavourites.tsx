import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { DateStore } from '@/client/dates/date-store';
import { FavouritesPicker } from '@/components/onboarding/FavouritesPicker';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { countOf } from '@/contracts/wording';

interface GuestFavouritesProps {
  store: DateStore;
  bookIds: string[];
  onClose: () => void;
}

export function GuestFavourites({ store, bookIds, onClose }: GuestFavouritesProps): ReactNode {
  const [chosen, setChosen] = useState(bookIds);
  const { mutate, isPending, error } = useMutation({ mutationFn: () => store.saveFavourites(chosen).then(onClose) });
  const isBlank = chosen.length === 0 && bookIds.length === 0;
  const footer = (
    <Button variant="primary" pending={isPending} onClick={isBlank ? onClose : () => mutate()}>
      {isBlank ? 'Skip' : `Save ${countOf(chosen.length, 'book')}`}
    </Button>
  );
  return (
    <Dialog open size="lg" title="Tap a few books you love" footer={footer} onClose={onClose}>
      <div className="min-h-[70dvh] space-y-4">
        <p className="text-sm text-ink-soft">They steer the deck towards your taste. Nobody else sees them.</p>
        {error && (
          <Notice tone="error" className="sticky top-0 z-10">
            {error.message}
          </Notice>
        )}
        <FavouritesPicker
          value={chosen}
          onChange={setChosen}
          wallPath={`${store.path}/wall`}
          searchPath={`${store.path}/books`}
        />
      </div>
    </Dialog>
  );
}
