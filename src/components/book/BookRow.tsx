import { useId, type ReactNode } from 'react';
import { BookGrid } from '@/components/ui/BookGrid';
import { BookTile } from '@/components/ui/BookTile';
import type { Book } from '@/contracts/book';

export function pathOf({ id }: Book): string {
  return `/books/${encodeURIComponent(id)}`;
}

interface BookRowProps {
  title: string;
  books: Book[];
  /** A line under each book. */
  notes?: string[];
  /** The book whose page this is, which gets no link. */
  currentId?: string;
}

export function BookRow({ title, books, notes, currentId }: BookRowProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className="mb-4 text-2xl">
        {title}
      </h2>
      <BookGrid>
        {books.map((book, place) => (
          <BookTile key={book.id} book={book} href={book.id === currentId ? undefined : pathOf(book)}>
            {notes && (
              <span className={book.id === currentId ? 'font-semibold text-accent' : undefined}>{notes[place]}</span>
            )}
          </BookTile>
        ))}
      </BookGrid>
    </section>
  );
}
