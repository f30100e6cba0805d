import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { changeEntry, shelveBook } from '@/client/shelving';
import type { Entry, EntryChange, NewEntry } from '@/contracts/shelves';

type Shelving = NewEntry | (EntryChange & { entryId: string });

/** Shelves a book, or changes its entry. `onSaved` is called even if the change takes its button off the screen. */
export function useShelve(onSaved?: (entry: Entry) => void): UseMutationResult<Entry, Error, Shelving> {
  return useMutation({
    scope: { id: 'shelves' },
    mutationFn(shelving: Shelving) {
      if (!('entryId' in shelving)) return shelveBook(shelving);
      const { entryId, ...change } = shelving;
      return changeEntry(entryId, change);
    },
    onSuccess: (entry) => onSaved?.(entry),
  });
}
