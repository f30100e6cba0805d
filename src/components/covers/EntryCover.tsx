import { memo, type ReactNode } from 'react';
import { BookCover } from './BookCover';
import type { Entry } from '@/contracts/shelves';

export const EntryCover = memo(function EntryCover({
  entry,
  className = '',
}: {
  entry: Entry;
  className?: string;
}): ReactNode {
  const { book, ownBook, title, author, series } = entry;
  return (
    <BookCover
      book={book ?? ownBook ?? { title, author, series, tags: [], coverUrl: null }}
      className={`shadow-book ${className}`}
    />
  );
});
