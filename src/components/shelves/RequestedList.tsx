import { useEffect, type ReactNode } from 'react';
import { RequestStatus } from '@/components/requests/RequestStatus';
import { Notice } from '@/components/ui/Notice';
import { useLoad } from '@/components/ui/use-load';
import type { BookRequest } from '@/contracts/requests';
import type { Entry } from '@/contracts/shelves';
import { EntryCover } from './EntryCover';
import type { ShelfPages } from './use-shelf-pages';

/** Requests are few and carry notes of any length, so they are all drawn. */
export function RequestedList({
  pages,
  onOpen,
  onChanged,
}: {
  pages: ShelfPages;
  onOpen: (entry: Entry) => void;
  onChanged: () => void;
}): ReactNode {
  const { total, entryAt, watch } = pages;
  const { data, error, reload } = useLoad<{ requests: BookRequest[] }>('/api/requests?mine=1');
  useEffect(() => watch(0, total - 1), [watch, total]);
  const requests = new Map(data?.requests.map((request) => [request.bookId, request]));
  const entries = Array.from({ length: total }, (_entry, index) => entryAt(index) ?? []).flat();

  return (
    <>
      {error && (
        <Notice tone="error" className="mb-4">
          {error}
        </Notice>
      )}
      <ul aria-label="Books" className="grid gap-3 md:grid-cols-2">
        {entries.map((entry) => {
          const request = requests.get(entry.bookId ?? '');
          return (
            <li
              key={entry.id}
              className="relative flex min-w-0 items-start gap-4 rounded-2xl border bg-paper-raised p-4"
            >
              <div className="w-16 shrink-0">
                <EntryCover entry={entry} />
              </div>
              <div className="min-w-0 flex-1">
                <button
                  type="button"
                  onClick={() => onOpen(entry)}
                  className="block max-w-full rounded-sm text-left before:absolute before:inset-y-0 before:left-0 before:w-24 hover:text-accent"
                >
                  <span dir="auto" className="line-clamp-2 font-serif text-lg/tight font-semibold">
                    {entry.title}
                  </span>
                  <span dir="auto" className="mt-0.5 block truncate text-sm text-ink-faint">
                    {entry.author}
                  </span>
                </button>
                <div className="mt-2 min-h-9">
                  {request && (
                    <RequestStatus
                      request={request}
                      onChanged={() => {
                        reload();
                        onChanged();
                      }}
                    />
                  )}
                </div>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
