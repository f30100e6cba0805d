import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { BookLabels } from '@/components/labels/BookLabels';
import { WhereToGet } from '@/components/requests/WhereToGet';
import { Dialog } from '@/components/ui/Dialog';
import { LinkButton } from '@/components/ui/LinkButton';
import { byline, placeInSeries } from '@/contracts/book-names';
import type { Card } from '@/contracts/deck';
import { BookFacts, BookTags, InOurLibrary, OtherTitle, Reason } from './BookFacts';

interface CardDetailsProps {
  card: Card;
  isGuest?: boolean;
  /** For a book already requested, where to get it matters most. */
  leadWithLinks?: boolean;
  onClose: () => void;
}

export function CardDetails({ card, isGuest, leadWithLinks, onClose }: CardDetailsProps): ReactNode {
  const links = !isGuest && <WhereToGet bookId={card.bookId} />;
  const bookPage = <LinkButton href={`/books/${encodeURIComponent(card.bookId)}`}>Open the book’s page</LinkButton>;
  return (
    <Dialog open id="card-details" title={card.title} onClose={onClose} footer={isGuest ? undefined : bookPage}>
      <div tabIndex={0} className="flex flex-col gap-4 rounded-sm outline-offset-4">
        <div className="flex items-start gap-5">
          <BookCover book={card} className="w-24 shrink-0 shadow-book sm:w-28" />
          <div className="flex min-w-0 flex-col items-start gap-1.5">
            {card.series && <p className="eyebrow">{placeInSeries(card.series)}</p>}
            <OtherTitle card={card} />
            <p dir="auto" className="font-serif text-lg">
              {byline(card)}
            </p>
            <BookFacts card={card} />
            <div className="mt-1 flex flex-wrap gap-1.5">
              <BookTags tags={card.tags} />
            </div>
            <InOurLibrary card={card} />
          </div>
        </div>
        {leadWithLinks && links}
        <Reason card={card} />
        <p dir="auto" className="leading-relaxed whitespace-pre-line text-ink-soft">
          {card.description ?? 'This book has no description yet.'}
        </p>
        <BookLabels book={card} />
        {!leadWithLinks && links}
      </div>
    </Dialog>
  );
}
