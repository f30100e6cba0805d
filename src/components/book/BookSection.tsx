import { useId, type ReactNode } from 'react';
import { bookPath } from '@/components/ui/book-path';
import { BookGrid } from '@/components/ui/BookGrid';
import { BookTile } from '@/components/ui/BookTile';
import type { Book } from '@/contracts/book';

interface BookSectionProps {
  title: string;
  description?: string;
  books: Book[];
  /** A line under each book. */
  notes?: string[];
  /** The book whose page this is, which gets no link. */
  currentId?: string;
}

export function BookSection({ title, description, books, notes, currentId }: BookSectionProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className="text-2xl">
        {title}
      </h2>
      {description && <p className="mt-1 text-sm text-ink-soft">{description}</p>}
      <BookGrid className="mt-4">
        {books.map((book, place) => (
          <BookTile key={book.id} book={book} href={book.id === currentId ? undefined : bookPath(book.id)}>
            {notes && (
              <span className={book.id === currentId ? 'font-semibold text-accent' : undefined}>{notes[place]}</span>
            )}
          </BookTile>
        ))}
      </BookGrid>
    </section>
  );
}
