import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { Badge } from '@/components/ui/Badge';
import { placeInSeries } from '@/contracts/book-names';
import type { AdminBook } from '@/contracts/catalogue';

/** Enough of a book to tell it from its duplicate. */
export function BookLine({ book }: { book: AdminBook }): ReactNode {
  return (
    <span className="flex min-w-0 flex-1 items-center gap-3 text-left">
      <span className="w-10 shrink-0">
        <BookCover book={book} className="shadow-book" />
      </span>
      <span className="min-w-0">
        <bdi className="line-clamp-2 font-serif leading-tight font-semibold">{book.title}</bdi>
        <span className="block truncate text-[0.8125rem] text-ink-soft">
          {[book.author, book.year, book.series && placeInSeries(book.series)].filter(Boolean).join(' · ')}
        </span>
        <span className="flex items-center gap-2 text-xs text-ink-faint">
          {book.hidden && <Badge tone="caution">Hidden</Badge>}
          <span className="truncate">{[...book.sources, book.canRevert && 'edited'].filter(Boolean).join(', ')}</span>
        </span>
      </span>
    </span>
  );
}
