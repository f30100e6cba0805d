import { useEffect, type ReactNode } from 'react';
import { RequestCard } from '@/components/requests/RequestCard';
import { RequestStatus } from '@/components/requests/RequestStatus';
import type { Entry } from '@/contracts/shelves';
import type { ShelfPages } from './use-shelf-pages';

interface RequestedListProps {
  pages: ShelfPages;
  onOpen: (entry: Entry) => void;
  onChanged: () => void;
}

/** Requests are few and carry notes of any length, so they are all drawn. */
export function RequestedList({ pages, onOpen, onChanged }: RequestedListProps): ReactNode {
  const { total, entryAt, watch } = pages;
  useEffect(() => watch(0, total - 1), [watch, total]);
  const entries = Array.from({ length: total }, (_entry, index) => entryAt(index) ?? []).flat();

  return (
    <ul aria-label="Books" className="grid gap-3 md:grid-cols-2">
      {entries.map((entry) => {
        const { id, book, title, request } = entry;
        const opener = (
          <button type="button" onClick={() => onOpen(entry)}>
            {title}
          </button>
        );
        return (
          book && (
            <RequestCard key={id} book={book} opener={opener}>
              <div className="min-h-9">{request && <RequestStatus request={request} onChanged={onChanged} />}</div>
            </RequestCard>
          )
        );
      })}
    </ul>
  );
}
