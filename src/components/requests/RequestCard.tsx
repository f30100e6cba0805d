import clsx from 'clsx';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import type { Book } from '@/contracts/book';

interface RequestCardProps {
  book: Book;
  /** The title, as a link or a button. */
  opener: ReactNode;
  isNews?: boolean;
  children: ReactNode;
}

export function RequestCard({ book, opener, isNews, children }: RequestCardProps): ReactNode {
  return (
    <li
      aria-label={book.title}
      className={clsx(
        'relative flex min-w-0 gap-4 rounded-2xl border bg-paper-raised p-4 [contain-intrinsic-size:auto_8rem] [content-visibility:auto]',
        isNews && 'border-accent',
      )}
    >
      <div className="w-16 shrink-0">
        <BookCover book={book} className="shadow-book" />
      </div>
      <div className="min-w-0 flex-1 space-y-1">
        {isNews && <p className="eyebrow float-right ml-3 text-accent">New</p>}
        {/* The opener reaches over the cover too. */}
        <p
          dir="auto"
          className="font-serif text-lg/6 font-semibold *:text-start *:before:absolute *:before:inset-y-0 *:before:left-0 *:before:w-22 *:hover:text-accent"
        >
          {opener}
        </p>
        <p dir="auto" className="text-sm text-ink-soft">
          {book.author}
        </p>
        {children}
      </div>
    </li>
  );
}
