'use client';

import { useQueryClient } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useCallback, useState, type ReactNode } from 'react';
import { queries, SHELF_SLICES } from '@/client/queries';
import { refreshQueries } from '@/client/query-client';
import { SHELF_PAGE_SIZE, type ShelfSlice } from '@/client/shelf-slice';
import { usePageQuery } from '@/client/use-page-query';
import { BookSection } from '@/components/book/BookSection';
import { LookupNotice } from '@/components/catalogue/LookupNotice';
import { UpNextShelf } from '@/components/choosing/UpNextShelf';
import { ImportFlow } from '@/components/imports/ImportFlow';
import { PastImports } from '@/components/imports/PastImports';
import { useShelve, useWithPending } from '@/components/reading/use-shelve';
import { Dialog } from '@/components/ui/Dialog';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { toast } from '@/components/ui/toast';
import type { Book } from '@/contracts/book';
import { isRefusal } from '@/contracts/errors';
import { SHELF_STATUSES } from '@/contracts/history';
import { showsFavourites } from '@/contracts/shelf-names';
import type { Entry, EntryChange, ShelfCounts } from '@/contracts/shelves';
import type { UpNext } from '@/contracts/up-next';
import { countOf } from '@/contracts/wording';
import { AddBookDialog } from './AddBookDialog';
import { EmptyShelf } from './EmptyShelf';
import { EntryDialog } from './EntryDialog';
import { EntryList } from './EntryList';
import { RequestedList } from './RequestedList';
import { ShelfActions } from './ShelfActions';
import { ShelfControls } from './ShelfControls';
import { LAYOUT_COOKIE, searchParamsOf, viewAt, type Layout, type ShelfView } from './shelf-view';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

interface ShelvesProps {
  readerId: string;
  initial: { layout: Layout; slice: ShelfSlice; counts: ShelfCounts; favourites: Book[]; upNext: UpNext };
}

export function Shelves({ readerId, initial }: ShelvesProps): ReactNode {
  // Back brings the page as the server first drew it, under the address that it had when left.
  const address = useSearchParams();
  const [view, setView] = useState(() => viewAt(address));
  const [layout, setLayout] = useState(initial.layout);
  const [opened, setOpened] = useState<Entry | null>(null);
  const [isAdding, setIsAdding] = useState(false);
  const [isImporting, setIsImporting] = useState(false);

  const [changeError, setChangeError] = useState<string | null>(null);
  const client = useQueryClient();

  const wanted = searchParamsOf(view).toString();
  const [firstPage, setFirstPage] = useState(0);
  const [lastPage, setLastPage] = useState(0);
  const loadRange = useCallback((first: number, last: number) => {
    setFirstPage(Math.floor(first / SHELF_PAGE_SIZE));
    setLastPage(Math.floor(Math.max(first, last) / SHELF_PAGE_SIZE));
  }, []);
  const saved = usePageQuery(
    queries.shelfSlice(wanted, firstPage, lastPage),
    initial.slice,
    queries.shelfSlice(initial.slice.view).queryKey,
  );
  const { data: counts, error: countsError } = usePageQuery(queries.shelfCounts, initial.counts);
  const allFavourites = usePageQuery(queries.unshelvedFavourites, initial.favourites).data;
  const upNext = usePageQuery(queries.upNext, initial.upNext).data.entries;

  function showSaved(entry: Entry): void {
    const swap = (other: Entry): Entry => (other.id === entry.id ? { ...other, ...entry } : other);
    setOpened((open) => open && swap(open));
    client.setQueriesData<ShelfSlice>(
      { queryKey: SHELF_SLICES },
      (slice) => slice && { ...slice, entries: slice.entries.map(swap) },
    );
  }

  function showFailure(failure: Error): void {
    const message = `Not saved. ${failure.message}`;
    // The dialog shows the book as it no longer is.
    const isOutdated = isRefusal(failure) && failure.code === 'already_shelved';
    if (isOutdated) close();
    if (!isOutdated && document.querySelector('dialog[open]')) setChangeError(message);
    else toast(message, { tone: 'error' });
  }

  const { mutate } = useShelve(showSaved, showFailure);
  const change = useCallback(
    ({ id, status }: Entry, change: EntryChange) => {
      setChangeError(null);
      mutate({ entryId: id, from: status, ...change });
    },
    [mutate],
  );
  const withPending = useWithPending();
  const slice = { ...saved.data, entries: saved.data.entries.map(withPending) };

  function changeView(changes: Partial<ShelfView>) {
    const next = { ...view, ...changes };
    setView(next);
    history.replaceState(null, '', `/shelves?${searchParamsOf(next)}`.replace(/\?$/, ''));
  }

  function changeLayout(next: Layout) {
    setLayout(next);
    document.cookie = `${LAYOUT_COOKIE}=${next}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  }

  function close() {
    setOpened(null);
    setChangeError(null);
  }

  const startImport = () => setIsImporting(true);
  const isLoading = slice.view !== wanted;
  const shown = viewAt(new URLSearchParams(slice.view));
  const favourites = (shown.q ? slice.favourites : showsFavourites(shown) && allFavourites) || [];
  const foundOnlyFavourites = Boolean(shown.q) && favourites.length > 0;
  const error = saved.error ?? countsError;
  return (
    <div className="page">
      <header className="mb-3 flex flex-wrap items-center gap-x-2 gap-y-3 md:mb-6">
        <h1 className="grow text-3xl tracking-tight md:text-[2.5rem]/tight">Shelves</h1>
        <ShelfActions counts={counts} onAdd={() => setIsAdding(true)} onImport={startImport} />
      </header>
      {!isImporting && <LookupNotice className="mb-4" />}
      <UpNextShelf readerId={readerId} entries={upNext} hasWanted={counts.shelves.want > 0} onOpen={setOpened} />
      {counts.shelves.all + allFavourites.length > 0 && (
        <ShelfControls view={view} layout={layout} counts={counts} onView={changeView} onLayout={changeLayout} />
      )}
      {error && (
        <div className="sticky top-20 z-10 mb-4">
          <LoadFailed error={error} onRetry={() => refreshQueries(client)} />
        </div>
      )}
      <p role="status" className="sr-only">
        {isLoading ? '' : countOf(slice.total + (slice.favourites?.length ?? 0), 'book')}
      </p>
      <div aria-busy={isLoading} className="transition-opacity delay-200 aria-busy:opacity-60">
        {slice.total === 0 ? (
          !foundOnlyFavourites && (
            <EmptyShelf view={shown} onView={changeView} onAdd={() => setIsAdding(true)} onImport={startImport} />
          )
        ) : shown.shelf === 'requested' ? (
          <RequestedList slice={slice} onRange={loadRange} onOpen={setOpened} />
        ) : (
          <EntryList
            key={layout}
            slice={slice}
            onRange={loadRange}
            layout={layout}
            onOpen={setOpened}
            onChange={change}
          />
        )}
      </div>
      {favourites.length > 0 && (
        <div className="mt-8">
          <BookSection
            title="Your favourites"
            description="They count as read and liked. Change them in the deck’s settings."
            books={favourites}
          />
        </div>
      )}
      {opened && (
        <EntryDialog
          entry={withPending(opened)}
          error={changeError}
          onChange={(next) => change(withPending(opened), next)}
          onSaved={setOpened}
          onClose={close}
        />
      )}
      {isAdding && (
        <AddBookDialog
          title={slice.total === 0 ? shown.q : ''}
          shelf={SHELF_STATUSES.find((status) => status === shown.shelf)}
          onSaved={(entry) => {
            setIsAdding(false);
            setOpened(entry);
          }}
          onClose={() => setIsAdding(false)}
        />
      )}
      <Dialog open={isImporting} onClose={() => setIsImporting(false)} title="Import your books">
        <ImportFlow onDone={() => setIsImporting(false)}>
          <PastImports />
        </ImportFlow>
      </Dialog>
    </div>
  );
}
