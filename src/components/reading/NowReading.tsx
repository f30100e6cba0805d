import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { EntryCover } from '@/components/covers/EntryCover';
import type { ShelfPage } from '@/contracts/shelves';

const NOTHING: ShelfPage = { entries: [], total: 0, nextCursor: null };

interface NowReadingProps {
  /** The Reading shelf. A deck that opened with no network has none. */
  initial?: ShelfPage;
  onOpen: (shelf: ShelfPage) => void;
}

/** The book that the reader last started, as a small button beside the deck. */
export function NowReading({ initial = NOTHING, onOpen }: NowReadingProps): ReactNode {
  const shelf = usePageQuery(queries.nowReading, initial).data;
  const [entry] = shelf.entries;
  if (!entry) return null;
  return (
    <button key={entry.id} type="button" className="now-reading" aria-haspopup="dialog" onClick={() => onOpen(shelf)}>
      <span aria-hidden>
        <EntryCover entry={entry} />
      </span>
      <span>
        <span>Reading{shelf.total > 1 && ` · ${shelf.total}`}</span> <bdi>{entry.title}</bdi>
      </span>
    </button>
  );
}
