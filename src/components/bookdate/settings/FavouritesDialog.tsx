import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { PreferencesChange } from '@/client/deck/deck-store';
import { FavouritesPicker } from '@/components/onboarding/FavouritesPicker';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';

interface FavouritesDialogProps {
  bookIds: string[];
  /** Gets nothing if they are as they were. */
  onSave: (change: PreferencesChange['favourites']) => Promise<unknown>;
  onClose: () => void;
}

export function FavouritesDialog({ bookIds, onSave, onClose }: FavouritesDialogProps): ReactNode {
  const [atFirst] = useState(bookIds);
  const [chosen, setChosen] = useState(bookIds);
  const added = chosen.filter((id) => !atFirst.includes(id));
  const removed = atFirst.filter((id) => !chosen.includes(id));
  const save = useMutation({
    mutationFn: () => onSave(added.length + removed.length > 0 ? { added, removed } : undefined),
  });
  const footer = (
    <>
      {save.error && (
        <Notice tone="error" className="w-full">
          {save.error.message}
        </Notice>
      )}
      <Button onClick={onClose}>Back</Button>
      <Button variant="primary" pending={save.isPending} onClick={() => save.mutate()}>
        Save {chosen.length} {chosen.length === 1 ? 'favourite' : 'favourites'}
      </Button>
    </>
  );
  return (
    <Dialog open size="lg" title="Books you loved" footer={footer} onClose={onClose}>
      <div className="min-h-[70dvh]">
        <FavouritesPicker value={chosen} onChange={setChosen} />
      </div>
    </Dialog>
  );
}
