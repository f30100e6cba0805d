import clsx from 'clsx';
import { LayoutGrid, List } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Select } from '@/components/ui/Field';
import { SearchInput } from '@/components/ui/SearchInput';
import { Segmented } from '@/components/ui/Segmented';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Shelf, ShelfCounts } from '@/contracts/shelves';
import type { Layout, ShelfView } from './shelf-view';
import { FILTER_NAMES, SORT_NAMES } from './wording';

const CUSTOM = 'custom:';

const LAYOUTS = [
  { value: 'grid', label: <LayoutGrid role="img" aria-label="Covers" className="pointer-events-none size-4" /> },
  { value: 'list', label: <List role="img" aria-label="List" className="pointer-events-none size-4" /> },
] as const;

interface ShelfControlsProps {
  view: ShelfView;
  layout: Layout;
  counts: ShelfCounts;
  onView: (change: Partial<ShelfView>) => void;
  onLayout: (layout: Layout) => void;
}

export function ShelfControls({ view, layout, counts, onView, onLayout }: ShelfControlsProps): ReactNode {
  const shelves = (Object.keys(SHELF_NAMES) as Shelf[]).filter(
    (shelf) => shelf !== 'dnf' || counts.shelves.dnf > 0 || view.shelf === 'dnf',
  );

  // On a phone the chosen tab may be off the edge.
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = tabs.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (tabs.current && chosen)
      tabs.current.scrollLeft = chosen.offsetLeft - (tabs.current.clientWidth - chosen.offsetWidth) / 2;
  }, [view.shelf]);

  function filterBy(value: string) {
    if (value.startsWith(CUSTOM)) onView({ only: undefined, customShelf: value.slice(CUSTOM.length) });
    else onView({ only: (value || undefined) as ShelfView['only'], customShelf: undefined });
  }

  return (
    <div className="mb-6 space-y-4">
      <div ref={tabs} role="group" aria-label="Shelf" className="tab-strip relative">
        {shelves.map((shelf) => (
          <button
            key={shelf}
            type="button"
            aria-pressed={shelf === view.shelf}
            onClick={() => onView({ shelf })}
            className={clsx(
              'min-h-11 shrink-0 border-b-2 text-sm font-medium -outline-offset-2 sm:text-[0.9375rem]',
              shelf === view.shelf ? 'border-accent text-accent' : 'border-transparent text-ink-soft hover:text-ink',
            )}
          >
            {SHELF_NAMES[shelf]}{' '}
            <span className="ml-0.5 text-xs font-normal text-ink-faint">
              {counts.shelves[shelf].toLocaleString('en')}
            </span>
          </button>
        ))}
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput
          label="Search your shelves"
          className="grow basis-3/5 md:basis-0"
          value={view.q ?? ''}
          onChange={(event) => onView({ q: event.target.value })}
        />
        <Select
          aria-label="Filter"
          className="min-w-0 grow basis-2/5 truncate rounded-full max-md:order-1 md:w-44 md:flex-none"
          value={view.customShelf ? CUSTOM + view.customShelf : (view.only ?? '')}
          onChange={(event) => filterBy(event.target.value)}
        >
          <option value="">All books</option>
          {Object.entries(FILTER_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
          {counts.customShelves.length > 0 && (
            <optgroup label="Your own shelves">
              {counts.customShelves.map(({ name, count }) => (
                <option key={name} value={CUSTOM + name}>{`${name} (${count})`}</option>
              ))}
            </optgroup>
          )}
        </Select>
        <Select
          aria-label="Sort"
          className="min-w-0 grow basis-2/5 rounded-full max-md:order-1 md:w-40 md:flex-none"
          value={view.sort}
          onChange={(event) => onView({ sort: event.target.value as ShelfView['sort'] })}
        >
          {Object.entries(SORT_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </Select>
        {view.shelf !== 'requested' && (
          <Segmented label="Layout" options={LAYOUTS} value={layout} onChange={onLayout} />
        )}
      </div>
    </div>
  );
}
