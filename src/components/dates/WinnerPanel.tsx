import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { BookCover, type CoverBook } from '@/components/covers/BookCover';
import { LinkButton } from '@/components/ui/LinkButton';
import { bookPath } from '@/components/ui/book-path';
import { byline } from '@/contracts/book-names';
import { SHELF_NAMES } from '@/contracts/shelf-names';

interface WinnerPanelProps {
  label: string;
  book: CoverBook;
  bookId: string;
  isGuest: boolean;
  /** More buttons. */
  children?: ReactNode;
}

export function WinnerPanel({ label, book, bookId, isGuest, children }: WinnerPanelProps): ReactNode {
  const shelf = useQuery({ ...queries.bookPage(bookId), enabled: !isGuest }).data?.entry?.status;
  return (
    <section aria-label={label} className="flex items-center gap-5 rounded-2xl bg-accent-wash p-5 md:gap-8 md:p-8">
      <BookCover book={book} className="w-26 shrink-0 -rotate-2 shadow-book md:w-36" />
      <div className="min-w-0">
        <p className="eyebrow flex items-center gap-1.5 text-accent">
          <Trophy aria-hidden className="size-3.5" />
          {label}
        </p>
        <h2 className="mt-1.5 text-2xl/tight wrap-anywhere md:text-4xl/tight">
          <bdi>{book.title}</bdi>
        </h2>
        <p className="mt-1 text-ink-soft">
          <bdi>{byline(book)}</bdi>
        </p>
        {!isGuest && (
          <p className="mt-2 min-h-5 text-sm text-ink-soft">{shelf && `It is on your ${SHELF_NAMES[shelf]} shelf.`}</p>
        )}
        <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
          {!isGuest && (
            <LinkButton href={bookPath(bookId)} size="sm">
              Where to get it
            </LinkButton>
          )}
          {children}
        </div>
      </div>
    </section>
  );
}
