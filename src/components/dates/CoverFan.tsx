import clsx from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { BookCover, type CoverBook } from '@/components/covers/BookCover';

/** Fixed, because the install's catalogue is not for those who have yet to join. */
const BOOKS: CoverBook[] = [
  {
    title: 'The Moonstone',
    author: 'Wilkie Collins',
    tags: ['mystery'],
    subjects: ['whodunit'],
    series: null,
    coverUrl: null,
  },
  {
    title: 'The Time Machine',
    author: 'H. G. Wells',
    tags: ['science-fiction'],
    subjects: ['time travel'],
    series: null,
    coverUrl: null,
  },
  {
    title: 'A Room with a View',
    author: 'E. M. Forster',
    tags: ['romance'],
    subjects: ['courtship'],
    series: null,
    coverUrl: null,
  },
];
const PLACES = ['left-0 top-5 -rotate-12', 'right-0 top-5 rotate-12', 'left-1/2 top-0 -translate-x-1/2'];

/** A hand of three books with a heart on it: the emblem of book dates. */
export function CoverFan(): ReactNode {
  return (
    <div aria-hidden className="relative mx-auto h-46 w-64">
      {BOOKS.map((book, place) => (
        <div key={book.title} className={clsx('absolute', place === 2 ? 'w-28' : 'w-24', PLACES[place])}>
          <BookCover book={book} className="shadow-book" />
        </div>
      ))}
      <span className="absolute right-14 bottom-0 grid size-11 place-items-center rounded-full bg-accent text-on-accent ring-4 ring-paper">
        <Heart className="size-5 fill-current" />
      </span>
    </div>
  );
}
