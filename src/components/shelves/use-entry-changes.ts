import { useCallback, useRef, useState } from 'react';
import { api } from '@/client/api';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/contracts/errors';
import type { Entry, EntryChange } from '@/contracts/shelves';

interface EntryChanges {
  change(entry: Entry, change: EntryChange): void;
  error: string | null;
  clearError(): void;
}

/** Shows each change at once, saves them in order, and takes back one that fails. */
export function useEntryChanges(show: (entry: Entry) => void, onSettled: () => void): EntryChanges {
  const queue = useRef({ last: Promise.resolve(), waiting: 0, saved: new Map<string, Entry>() });
  const [error, setError] = useState<string | null>(null);

  const change = useCallback(
    (entry: Entry, wanted: EntryChange) => {
      const line = queue.current;
      if (!line.saved.has(entry.id)) line.saved.set(entry.id, entry);
      setError(null);
      show({ ...entry, ...wanted });
      line.waiting += 1;
      line.last = line.last.then(async () => {
        try {
          line.saved.set(
            entry.id,
            await api<Entry>(`/api/shelves/${encodeURIComponent(entry.id)}`, { method: 'PATCH', body: wanted }),
          );
        } catch (failure) {
          const message = `Not saved. ${messageOf(failure)}`;
          setError(message);
          if (!document.querySelector('dialog[open]')) toast(message, { tone: 'error' });
        }
        if (--line.waiting > 0) return;
        line.saved.forEach((saved) => show(saved));
        line.saved.clear();
        onSettled();
      });
    },
    [show, onSettled],
  );
  return { change, error, clearError: () => setError(null) };
}
