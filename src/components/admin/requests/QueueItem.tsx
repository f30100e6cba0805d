import Link from 'next/link';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { Button } from '@/components/ui/Button';
import { TimeAgo } from '@/components/ui/TimeAgo';
import type { QueueRow, RequestStatus } from '@/contracts/requests';
import { STATUSES } from './decisions';

interface QueueItemProps {
  row: QueueRow;
  status: RequestStatus;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
  onDecide: (status: RequestStatus) => void;
}

const namesOf = (requests: QueueRow['requests']): string => requests.map(({ reader }) => reader.name).join(', ');

export function QueueItem({ row, status, isSelected, onSelect, onDecide }: QueueItemProps): ReactNode {
  const { book, forwards, links } = row;
  const requests = row.requests.filter((request) => request.status === status);
  const notes = new Set(requests.flatMap(({ note }) => note ?? []));
  const otherStatuses = new Set(row.requests.map((request) => request.status).filter((other) => other !== status));

  return (
    <li
      aria-label={book.title}
      className="grid grid-cols-[auto_3rem_minmax(0,1fr)] gap-x-3 gap-y-2 py-4 sm:grid-cols-[auto_3rem_minmax(0,1fr)_auto]"
    >
      <input
        type="checkbox"
        aria-label={`Select ${book.title}`}
        checked={isSelected}
        onChange={(event) => onSelect(event.target.checked)}
        className="mt-6 size-6 accent-accent"
      />
      <div>
        <BookCover book={book} className="shadow-book" />
      </div>
      <div className="text-sm text-ink-soft">
        <Link
          href={`/books/${encodeURIComponent(book.id)}`}
          prefetch={false}
          className="block font-serif text-lg/6 font-semibold text-ink hover:underline"
        >
          {book.title}
        </Link>
        <p>{book.author}</p>
        <p className="mt-1 text-ink-faint">
          For <span className="font-medium text-ink">{namesOf(requests)}</span>
          {requests[0] && (
            <>
              {' '}
              · <TimeAgo at={requests[0].createdAt} />
            </>
          )}
        </p>
        {[...otherStatuses].map((other) => (
          <p key={other} className="text-ink-faint">
            {STATUSES[other].tab} for {namesOf(row.requests.filter((request) => request.status === other))}
          </p>
        ))}
        {[...notes].map((note) => (
          <p key={note} dir="auto" className="mt-1.5 border-l-2 pl-3 whitespace-pre-line">
            {note}
          </p>
        ))}
        {status !== 'available' &&
          forwards.map(({ connection, state, detail }, index) => (
            <p key={index} className={state === 'failed' ? 'mt-1 text-caution' : 'mt-1'}>
              {connection}: {detail ?? 'Waiting to be forwarded.'}
            </p>
          ))}
        {status === 'approved' && (
          <p className="flex flex-wrap gap-x-3">
            {links.map(({ label, url }) => (
              <a key={label + url} href={url} target="_blank" rel="noreferrer" className="link py-1">
                {label}
              </a>
            ))}
          </p>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1.5 self-center max-sm:col-start-3">
        {STATUSES[status].next.map((next, index) => (
          <Button
            key={next}
            size="sm"
            variant={index === 0 ? 'secondary' : 'ghost'}
            aria-label={`${STATUSES[next].action}: ${book.title}`}
            onClick={() => onDecide(next)}
          >
            {STATUSES[next].action}
          </Button>
        ))}
      </div>
    </li>
  );
}
