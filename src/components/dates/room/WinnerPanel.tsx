import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { BookCover } from '@/components/covers/BookCover';
import { LinkButton } from '@/components/ui/LinkButton';
import { bookPath } from '@/components/ui/book-path';
import { byline } from '@/contracts/book-names';
import type { Card } from '@/contracts/deck';
import { SHELF_NAMES } from '@/contracts/shelf-names';

export function WinnerPanel({ card, isGuest }: { card: Card; isGuest: boolean }): ReactNode {
  const shelf = useQuery({ ...queries.bookPage(card.bookId), enabled: !isGuest }).data?.entry?.status;
  return (
    <section aria-label="The winner" className="flex items-center gap-5 rounded-2xl bg-accent-wash p-5 md:gap-8 md:p-8">
      <BookCover book={card} className="w-26 shrink-0 -rotate-2 shadow-book md:w-36" />
      <div className="min-w-0">
        <p className="eyebrow flex items-center gap-1.5 text-accent">
          <Trophy aria-hidden className="size-3.5" />
          The winner
        </p>
        <h2 className="mt-1.5 text-2xl/tight wrap-anywhere md:text-4xl/tight">
          <bdi>{card.title}</bdi>
        </h2>
        <p className="mt-1 text-ink-soft">
          <bdi>{byline(card)}</bdi>
        </p>
        {!isGuest && (
          <p className="mt-2 min-h-5 text-sm text-ink-soft">
            {shelf && `${shelf === 'want' ? 'It is' : 'It stays'} on your ${SHELF_NAMES[shelf]} shelf.`}
          </p>
        )}
        {!isGuest && (
          <LinkButton href={bookPath(card.bookId)} size="sm" className="mt-3">
            Where to get it
          </LinkButton>
        )}
      </div>
    </section>
  );
}
