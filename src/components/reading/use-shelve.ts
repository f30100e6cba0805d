import { useMutation, useMutationState, type UseMutationResult } from '@tanstack/react-query';
import { changeEntry, shelveBook } from '@/client/shelving';
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';

type Shelving = NewEntry | (EntryChange & { entryId: string });

const SHELVING = ['shelving'];

/** Shelves a book, or changes its entry. Both callbacks are called even if their button has left the screen. */
export function useShelve(
  onSaved?: (entry: Entry) => void,
  onFailed?: (error: Error) => void,
): UseMutationResult<Entry, Error, Shelving> {
  return useMutation({
    mutationKey: SHELVING,
    scope: { id: 'shelves' },
    mutationFn(shelving: Shelving) {
      if (!('entryId' in shelving)) return shelveBook(shelving);
      const { entryId, ...change } = shelving;
      return changeEntry(entryId, change);
    },
    onSuccess: (entry) => onSaved?.(entry),
    onError: (error) => onFailed?.(error),
  });
}

/** Shows an entry with all its changes that are pending, so one that fails is taken back. */
export function useWithPending(): (entry: Entry) => Entry {
  const pending = useMutationState({
    filters: { mutationKey: SHELVING, status: 'pending' },
    select: ({ state }) => state.variables as Shelving,
  });
  return (entry) =>
    pending.reduce<Entry>(
      (shown, change) => ('entryId' in change && change.entryId === entry.id ? { ...shown, ...change } : shown),
      entry,
    );
}
