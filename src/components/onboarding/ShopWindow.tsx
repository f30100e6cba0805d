import type { ReactNode } from 'react';
import { BookCover, type CoverBook } from '@/components/covers/BookCover';
import type { Tag } from '@/contracts/tags';

const book = (title: string, author: string, tag: Tag, ...subjects: string[]): CoverBook => ({
  title,
  author,
  tags: [tag],
  subjects,
  series: null,
  coverUrl: null,
});

/** Fixed, because the install's own catalogue is not for those who have yet to sign in. */
const SHELVES = [
  [
    book('Persuasion', 'Jane Austen', 'romance', 'second-chance romance'),
    book('To the Lighthouse', 'Virginia Woolf', 'literary', 'seaside'),
    book('I Am a Cat', 'Natsume Soseki', 'funny', 'cats'),
    book('The Time Machine', 'H. G. Wells', 'science-fiction', 'time travel'),
    book('Middlemarch', 'George Eliot', 'classics'),
  ],
  [
    book('The Moonstone', 'Wilkie Collins', 'mystery', 'whodunit'),
    book('Passing', 'Nella Larsen', 'literary'),
    book('The Secret Garden', 'Frances Hodgson Burnett', 'children', 'gardening'),
    book('The Castle of Otranto', 'Horace Walpole', 'gothic', 'haunted house'),
    book('Meditations', 'Marcus Aurelius', 'philosophy', 'Stoicism'),
  ],
  [
    book('Jane Eyre', 'Charlotte Brontë', 'classics', 'country house'),
    book('Treasure Island', 'Robert Louis Stevenson', 'adventure', 'pirates'),
    book('Frankenstein', 'Mary Shelley', 'gothic'),
    book('The Cherry Orchard', 'Anton Chekhov', 'plays', 'trees and plants'),
    book('The Thirty-Nine Steps', 'John Buchan', 'thriller', 'on the run'),
  ],
];

/** Books face out on shelves: one shelf on a phone, three on a wide screen. */
export function ShopWindow(): ReactNode {
  return (
    <div
      aria-hidden
      className="flex flex-col justify-center gap-[5vh] overflow-hidden bg-paper-sunken pt-7 lg:sticky lg:top-0 lg:h-dvh lg:border-l lg:pt-0"
    >
      {SHELVES.map((books, shelf) => (
        <div key={shelf} className="max-lg:not-first:hidden">
          <div className="flex items-end justify-center gap-3 lg:gap-[2.6vh]">
            {books.map((shown, place) => (
              <BookCover
                key={shown.title}
                book={shown}
                className={`shadow-book ${(place + shelf) % 2 ? 'w-20 lg:w-[15vh]' : 'w-23 lg:w-[16.5vh]'}`}
              />
            ))}
          </div>
          <div className="relative h-2.5 border-t border-white/25 bg-[color-mix(in_srgb,var(--gilt)_30%,var(--line-strong))] shadow-[0_10px_14px_-6px_#0006] lg:h-3" />
        </div>
      ))}
    </div>
  );
}
