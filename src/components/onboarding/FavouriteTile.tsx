import clsx from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { BookCaption } from '@/components/ui/BookTile';
import type { Tile } from './wall-tiles';

export function FavouriteTile({
  book,
  like,
  chosen,
  onToggle,
}: Tile & { chosen: boolean; onToggle: () => void }): ReactNode {
  return (
    <li className={clsx('min-w-0', like && 'rise')}>
      <button
        type="button"
        aria-pressed={chosen}
        onClick={onToggle}
        className="group relative block w-full rounded-sm outline-offset-6"
      >
        <BookCover
          book={book}
          className={clsx(
            'shadow-book transition-transform',
            chosen ? 'scale-94 outline-3 outline-offset-3 outline-accent' : 'motion-safe:group-hover:-translate-y-1',
          )}
        />
        {chosen && (
          <span className="absolute -top-2 -right-2 grid size-7 place-items-center rounded-full bg-accent text-on-accent ring-2 ring-paper">
            <Heart aria-hidden className="size-3.5 fill-current" />
          </span>
        )}
        <BookCaption book={book} />
      </button>
      {like && <p className="mt-0.5 truncate font-serif text-xs text-accent italic">Like {like}</p>}
    </li>
  );
}
