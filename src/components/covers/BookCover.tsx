import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Book } from '@/contracts/book';

export type CoverBook = Pick<Book, 'title' | 'author' | 'tags' | 'series' | 'coverUrl'>;

/** Decorative: the title and author are always in words nearby. */
export function BookCover({ book, className }: { book: CoverBook; className?: string }): ReactNode {
  return (
    <span aria-hidden className={clsx('@container block aspect-2/3 overflow-hidden rounded-sm bg-accent', className)}>
      <span
        data-text={book.title}
        className="block p-[10cqw] font-serif text-[12cqw]/tight text-on-accent before:content-[attr(data-text)]"
      />
    </span>
  );
}
