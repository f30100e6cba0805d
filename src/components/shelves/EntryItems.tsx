import { Heart } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { EntryCover } from '@/components/covers/EntryCover';
import { Stars, StarsInput } from '@/components/ui/Stars';
import { placeInSeries } from '@/contracts/book-names';
import { SHELF_NAMES } from '@/contracts/shelf-names';
import type { Entry, EntryChange } from '@/contracts/shelves';
import { longDate } from '@/contracts/wording';
import { ShelfSelect } from './ShelfSelect';

export interface EntryActions {
  onOpen: (entry: Entry) => void;
  onChange: (entry: Entry, change: EntryChange) => void;
}

/** Without an entry, an item is a placeholder of the same height. */
type ItemProps = EntryActions & { entry: Entry | undefined };

/** Stars on a book that was only wanted or begun say that it has been read. */
export function ratingChange({ status }: Entry, rating: number): EntryChange {
  return status === 'want' || status === 'reading' ? { rating, status: 'read' } : { rating };
}

function Verdict({ entry: { rating, liked, status } }: { entry: Entry }): ReactNode {
  if (rating !== null) return <Stars value={rating} className="text-[0.8125rem]" />;
  if (!liked) return SHELF_NAMES[status];
  return (
    <>
      <Heart aria-hidden className="size-3 fill-accent text-accent" /> Liked
    </>
  );
}

export const EntryTile = memo(function EntryTile({ entry, onOpen }: ItemProps): ReactNode {
  if (!entry) return <div className="mb-22 aspect-2/3 rounded-sm bg-paper-sunken" />;
  return (
    <button
      type="button"
      onClick={() => onOpen(entry)}
      className="group block w-full rounded-sm text-left outline-offset-4"
    >
      <EntryCover entry={entry} className="transition-transform motion-safe:group-hover:-translate-y-1" />
      <span className="block h-22 overflow-hidden pt-2.5">
        <span dir="auto" className="line-clamp-2 font-serif text-sm/tight font-semibold sm:text-[0.9375rem]/tight">
          {entry.title}
        </span>
        <span dir="auto" className="mt-0.5 block truncate text-xs text-ink-faint sm:text-[0.8125rem]/4">
          {entry.author}
        </span>
        <span className="mt-1 flex h-4 items-center gap-1 text-xs text-ink-soft">
          <Verdict entry={entry} />
        </span>
      </span>
    </button>
  );
});

export const EntryRow = memo(function EntryRow({ entry, onOpen, onChange }: ItemProps): ReactNode {
  if (!entry) {
    return (
      <div className="flex h-22 items-center border-b">
        <div className="aspect-2/3 w-11 rounded-sm bg-paper-sunken" />
      </div>
    );
  }
  const { title, author, series, dateRead, rating, status } = entry;
  return (
    <div className="flex h-22 items-center gap-6 border-b">
      <button
        type="button"
        onClick={() => onOpen(entry)}
        className="group flex min-w-0 flex-1 items-center gap-4 rounded-sm text-left"
      >
        <span className="block w-11 shrink-0">
          <EntryCover entry={entry} />
        </span>
        <span className="min-w-0">
          <span dir="auto" className="block truncate font-serif font-semibold group-hover:text-accent">
            {title}
          </span>
          <span dir="auto" className="block truncate text-sm text-ink-faint">
            {[author, series && placeInSeries(series)].filter(Boolean).join(' · ')}
          </span>
          <span className="flex h-5 items-center gap-1 text-xs text-ink-soft md:hidden">
            <Verdict entry={entry} />
          </span>
        </span>
      </button>
      {dateRead && <span className="shrink-0 text-xs text-ink-faint sm:text-sm">{longDate(dateRead)}</span>}
      <div className="flex shrink-0 items-center gap-6 max-md:hidden">
        <StarsInput
          size="sm"
          label={`Your rating of ${title}`}
          value={rating}
          onChange={(stars) => onChange(entry, ratingChange(entry, stars))}
        />
        <div className="w-42">
          <ShelfSelect
            aria-label={`Shelf for ${title}`}
            value={status}
            onChange={(next) => onChange(entry, { status: next })}
          />
        </div>
      </div>
    </div>
  );
});
