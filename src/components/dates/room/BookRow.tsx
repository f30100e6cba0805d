import { useState, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { BookCover, type CoverBook } from '@/components/covers/BookCover';
import { byline } from '@/contracts/book-names';
import type { Card } from '@/contracts/deck';

const CardDetails = lazyDialog(async () => (await import('@/components/bookdate/CardDetails')).CardDetails);

interface BookRowProps {
  book: CoverBook;
  /** Makes the title open the card's details. */
  details?: { card: Card; isGuest: boolean };
  action?: ReactNode;
  children?: ReactNode;
}

export function BookRow({ book, details, action, children }: BookRowProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const title = <bdi className="line-clamp-2 font-serif text-[1.0625rem]/snug font-semibold">{book.title}</bdi>;
  return (
    <li className="flex items-center gap-3.5 py-3.5 first:pt-0 last:pb-0">
      <BookCover book={book} className="w-12 shrink-0 self-start shadow-book sm:w-14" />
      <div className="min-w-0 flex-1">
        {details ? (
          <button type="button" className="block min-h-6 text-left hover:text-accent" onClick={() => setIsOpen(true)}>
            {title}
          </button>
        ) : (
          title
        )}
        <p className="truncate text-sm text-ink-soft">
          <bdi>{byline(book)}</bdi>
        </p>
        {children}
      </div>
      {action}
      {isOpen && details && <CardDetails {...details} onClose={() => setIsOpen(false)} />}
    </li>
  );
}
