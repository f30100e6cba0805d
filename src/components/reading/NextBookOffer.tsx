import Link from 'next/link';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { Ways } from '@/components/requests/WhereToGet';
import { bookPath } from '@/components/ui/book-path';
import { placeInSeries } from '@/contracts/book-names';
import type { NextBook } from '@/contracts/shelves';

const HEADINGS = { series: 'Next in the series', 'up-next': 'Up next' };

export function NextBookOffer({ book, from, ways }: NonNullable<NextBook['next']>): ReactNode {
  return (
    <section aria-label={HEADINGS[from]} className="space-y-4">
      <div className="flex gap-4">
        <BookCover book={book} className="w-20 shrink-0 self-start shadow-book" />
        <div className="min-w-0">
          <p className="eyebrow text-accent">{HEADINGS[from]}</p>
          <h3 dir="auto" className="mt-1 line-clamp-3 text-lg/6 wrap-anywhere">
            <Link href={bookPath(book.id)} prefetch={false} className="hover:text-accent">
              {book.title}
            </Link>
          </h3>
          <p dir="auto" className="truncate text-sm text-ink-soft">
            {book.author}
          </p>
          {book.series && (
            <p dir="auto" className="truncate text-sm text-ink-faint">
              {placeInSeries(book.series)}
            </p>
          )}
        </div>
      </div>
      <Ways isQuiet bookId={book.id} canRequest ways={ways} />
    </section>
  );
}
