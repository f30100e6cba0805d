'use client';

import { useSearchParams } from 'next/navigation';
import { useCallback, useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { BookSection } from '@/components/book/BookSection';
import { ImportFlow } from '@/components/imports/ImportFlow';
import { PastImports } from '@/components/imports/PastImports';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { useLoad } from '@/components/ui/use-load';
import type { Book } from '@/contracts/book';
import type { Entry, ShelfCounts, ShelfPage } from '@/contracts/shelves';
import { countOf } from '@/contracts/wording';
import { EmptyShelf } from './EmptyShelf';
import { EntryDialog } from './EntryDialog';
import { EntryList } from './EntryList';
import { RequestedList } from './RequestedList';
import { ShelfActions } from './ShelfActions';
import { ShelfControls } from './ShelfControls';
import { LAYOUT_COOKIE, searchParamsOf, viewAt, type Layout, type ShelfView } from './shelf-view';
import { useEntryChanges } from './use-entry-changes';
import { useShelfPages } from './use-shelf-pages';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

interface ShelvesProps {
  initial: { view: ShelfView; layout: Layout; page: ShelfPage; counts: ShelfCounts };
  /** Those that are on no shelf. */
  favourites: Book[];
}

export function Shelves({ initial, favourites }: ShelvesProps): ReactNode {
  // Back brings the page as the server first drew it, under the address that it had when left.
  const address = useSearchParams();
  const [view, setView] = useState(() => viewAt(address));
  const [layout, setLayout] = useState(initial.layout);
  const [opened, setOpened] = useState<Entry | null>(null);
  const [isImporting, setIsImporting] = useState(false);

  const query = searchParamsOf(view).toString();
  const pages = useShelfPages(query, { query: searchParamsOf(initial.view).toString(), ...initial.page });
  const {
    data: counts = initial.counts,
    error: countsError,
    reload: reloadCounts,
  } = useLoad<ShelfCounts>('/api/shelves/counts');
  const { replace, refresh: refreshPages } = pages;
  const refresh = useCallback(() => {
    refreshPages();
    reloadCounts();
  }, [refreshPages, reloadCounts]);
  const show = useCallback(
    (entry: Entry) => {
      replace(entry);
      setOpened((open) => (open?.id === entry.id ? entry : open));
    },
    [replace],
  );
  const { change, error: changeError, clearError } = useEntryChanges(show, refresh);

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
    clearError();
  }

  async function remove({ id }: Entry) {
    await api(`/api/shelves/${encodeURIComponent(id)}`, { method: 'DELETE' });
    close();
    refresh();
  }

  const startImport = () => setIsImporting(true);
  const isLoading = pages.query !== query;
  const shown = viewAt(new URLSearchParams(pages.query));
  const showsReadBooks = ['all', 'read'].includes(shown.shelf) && !shown.q && !shown.only && !shown.customShelf;
  const error = pages.error ?? countsError;
  return (
    <div className="page">
      <header className="mb-3 flex flex-wrap items-center gap-x-2 gap-y-3 md:mb-6">
        <h1 className="grow text-3xl tracking-tight md:text-[2.5rem]/tight">Shelves</h1>
        <ShelfActions counts={counts} onImport={startImport} />
      </header>
      {counts.shelves.all > 0 && (
        <ShelfControls view={view} layout={layout} counts={counts} onView={changeView} onLayout={changeLayout} />
      )}
      {error && (
        <Notice
          tone="error"
          className="sticky top-20 z-10 mb-4"
          action={
            <Button size="sm" onClick={refresh}>
              Try again
            </Button>
          }
        >
          {error}
        </Notice>
      )}
      <p role="status" className="sr-only">
        {isLoading ? '' : countOf(pages.total, 'book')}
      </p>
      <div aria-busy={isLoading} className="transition-opacity delay-200 aria-busy:opacity-60">
        {pages.total === 0 ? (
          <EmptyShelf view={shown} onView={changeView} onImport={startImport} />
        ) : shown.shelf === 'requested' ? (
          <RequestedList pages={pages} onOpen={setOpened} onChanged={refresh} />
        ) : (
          <EntryList key={layout} pages={pages} layout={layout} onOpen={setOpened} onChange={change} />
        )}
      </div>
      {favourites.length > 0 && showsReadBooks && (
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
          entry={opened}
          error={changeError}
          onChange={(wanted) => change(opened, wanted)}
          onRemove={() => remove(opened)}
          onRequestChanged={refresh}
          onClose={close}
        />
      )}
      <Dialog open={isImporting} onClose={() => setIsImporting(false)} title="Import your books">
        <ImportFlow onDone={() => setIsImporting(false)} onChange={refresh}>
          <PastImports onChange={refresh} />
        </ImportFlow>
      </Dialog>
    </div>
  );
}
