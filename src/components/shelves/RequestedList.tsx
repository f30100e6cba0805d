import { useEffect, type ReactNode } from 'react';
import type { ShelfSlice } from '@/client/shelf-slice';
import { RequestCard } from '@/components/requests/RequestCard';
import { RequestStatus } from '@/components/requests/RequestStatus';
import type { Entry } from '@/contracts/shelves';

interface RequestedListProps {
  slice: ShelfSlice;
  onOpen: (entry: Entry) => void;
  onRange: (first: number, last: number) => void;
}

/** Requests are few and carry notes of any length, so they are all drawn. */
export function RequestedList({ slice: { total, entries }, onOpen, onRange }: RequestedListProps): ReactNode {
  useEffect(() => onRange(0, total - 1), [onRange, total]);

  return (
    <ul aria-label="Books" className="grid gap-3 md:grid-cols-2">
      {entries.map((entry) => {
        const { id, title, request } = entry;
        const book = entry.book ?? entry.ownBook;
        const opener = (
          <button type="button" onClick={() => onOpen(entry)}>
            {title}
          </button>
        );
        return (
          book && (
            <RequestCard key={id} book={book} opener={opener}>
              <div className="min-h-9">{request && <RequestStatus request={request} />}</div>
            </RequestCard>
          )
        );
      })}
    </ul>
  );
}
