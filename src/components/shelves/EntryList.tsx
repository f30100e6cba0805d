import { useEffect, type ReactNode } from 'react';
import type { ShelfSlice } from '@/client/shelf-slice';
import { BookGrid } from '@/components/ui/BookGrid';
import { EntryRow, EntryTile, type EntryActions } from './EntryItems';
import type { Layout } from './shelf-view';
import { useVisibleRange } from './use-visible-range';

interface EntryListProps extends EntryActions {
  slice: ShelfSlice;
  layout: Layout;
  /** Says which entries are on screen, so that they get loaded. */
  onRange: (first: number, last: number) => void;
}

export function EntryList({
  slice: { total, offset, entries },
  layout,
  onRange,
  ...actions
}: EntryListProps): ReactNode {
  const { listRef, style, first, end } = useVisibleRange(total);
  useEffect(() => onRange(first, end - 1), [onRange, first, end]);

  const Item = layout === 'grid' ? EntryTile : EntryRow;
  const drawn = new Set<string>();
  const items = Array.from({ length: Math.max(0, end - first) }, (_item, at) => {
    const index = first + at;
    const entry = entries[index - offset];
    // If the shelf changed between the replies for two pages, a book can be in both.
    const key = entry && !drawn.has(entry.id) ? entry.id : String(index);
    drawn.add(key);
    return (
      <li key={key} aria-posinset={index + 1} aria-setsize={total} className="min-w-0">
        <Item entry={entry} {...actions} />
      </li>
    );
  });
  const shared = { ref: listRef, style, 'aria-label': 'Books', children: items };
  // The browser must not shift the scroll position to follow rows that come and go.
  return layout === 'grid' ? (
    <BookGrid {...shared} className="content-start gap-y-3! [overflow-anchor:none] sm:gap-y-5!" />
  ) : (
    <ul {...shared} className="grid grid-cols-1 content-start border-t [overflow-anchor:none]" />
  );
}
