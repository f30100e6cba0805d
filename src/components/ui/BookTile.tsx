import Link from 'next/link';
import type { ReactNode } from 'react';
import { BookCover, type CoverBook } from '@/components/covers/BookCover';
import { byline } from '@/contracts/book-names';

interface BookTileProps {
  book: CoverBook;
  href?: string;
  /** Goes under the author, outside the link: a badge, stars, a button. */
  children?: ReactNode;
}

export function BookTile({ book, href, children }: BookTileProps): ReactNode {
  const face = (
    <>
      <BookCover book={book} className="shadow-book transition-transform motion-safe:group-hover:-translate-y-1" />
      <BookCaption book={book} />
    </>
  );
  return (
    <li className="@container">
      {href ? (
        <Link href={href} prefetch={false} className="group block rounded-sm outline-offset-4">
          {face}
        </Link>
      ) : (
        face
      )}
      {children && <div className="mt-1.5 text-xs text-ink-soft">{children}</div>}
    </li>
  );
}

export function BookCaption({ book }: { book: CoverBook }): ReactNode {
  return (
    <>
      <span
        dir="auto"
        className="mt-2.5 line-clamp-2 text-left font-serif text-[0.8125rem]/tight font-semibold @min-[8rem]:text-[0.9375rem]/tight"
      >
        {book.title}
      </span>
      <span dir="auto" className="mt-0.5 block truncate text-left text-xs text-ink-faint @min-[8rem]:text-[0.8125rem]">
        {byline(book)}
      </span>
    </>
  );
}
