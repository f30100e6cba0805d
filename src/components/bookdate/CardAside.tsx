import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import type { Card } from '@/contracts/deck';
import { BookTags } from './BookFacts';

const KEYS = [
  ['← ↑ →', 'Swipe'],
  ['Z', 'Undo'],
  ['Space', 'Details'],
  ['?', 'Help'],
];

/** What does not fit on the card, for screens with room beside it. */
export const CardAside = memo(function CardAside({ card, isGuest }: { card: Card; isGuest?: boolean }): ReactNode {
  return (
    <>
      <section key={card.id} aria-label="About this book" className="card-aside">
        <p className="eyebrow">About this book</p>
        <p dir="auto" tabIndex={0} className="card-aside-text">
          {card.description ?? 'This book has no description yet.'}
        </p>
        <div className="flex flex-wrap gap-1.5">
          <BookTags tags={card.tags} most={12} />
        </div>
        {!isGuest && (
          <Link href={`/books/${encodeURIComponent(card.bookId)}`} prefetch={false} className="link self-start text-sm">
            Series, similar books and more
          </Link>
        )}
      </section>
      <p aria-hidden className="flex flex-wrap gap-x-4 gap-y-2 border-t pt-4 text-xs text-ink-faint">
        {KEYS.map(([key, name]) => (
          <span key={key} data-name={name} className="flex items-center gap-1.5 after:content-[attr(data-name)]">
            <kbd className="key-cap">{key}</kbd>
          </span>
        ))}
      </p>
    </>
  );
});
