import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import type { Card } from '@/contracts/deck';
import { languageLabel } from '@/contracts/rule-labels';
import { listed } from '@/contracts/wording';
import { BookTags } from './BookFacts';

const SHORT_BLURB = 280;

const KEYS = [
  ['← ↑ →', 'Swipe'],
  ['Z', 'Undo'],
  ['?', 'Help'],
];

const PAGES_AN_HOUR = 50;

function factsOf({ series, places, periods, pages, language, libraryCopy }: Card): string[][] {
  const hours = (count: number): string => (count < 1.5 ? 'About an hour' : `About ${Math.round(count)} hours`);
  return Object.entries({
    Series: series?.name,
    // A card that a device kept from 1.0.0 has neither.
    Place: listed(places ?? []),
    Period: listed(periods ?? []),
    'Time to read': pages && hours(pages / PAGES_AN_HOUR),
    'Time to listen': libraryCopy?.durationMinutes && hours(libraryCopy.durationMinutes / 60),
    Language: language && languageLabel(language),
    'Held by': libraryCopy?.library,
  }).flatMap(([term, value]) => (value ? [[term, value]] : []));
}

/** The card shows a short blurb whole, so beside it come the book's subjects instead. */
function About({ card: { description, subjects } }: { card: Card }): ReactNode {
  if (description && description.length > SHORT_BLURB) {
    return (
      <p dir="auto" tabIndex={0} className="card-aside-text card-aside-blurb">
        {description}
      </p>
    );
  }
  const text = listed(subjects ?? []) || (!description && 'This book has no description yet');
  return text && <p className="card-aside-text">{text}.</p>;
}

/** What does not fit on the card, for screens with room beside it. */
export const CardAside = memo(function CardAside({ card, isGuest }: { card: Card; isGuest?: boolean }): ReactNode {
  return (
    <>
      <section key={card.id} aria-label="About this book" className="card-aside">
        <p className="eyebrow">About this book</p>
        <About card={card} />
        <div className="flex flex-wrap gap-1.5">
          <BookTags tags={card.tags} most={12} />
        </div>
        <dl className="divide-y border-y text-sm empty:hidden">
          {factsOf(card).map(([term, value]) => (
            <div key={term} className="flex justify-between gap-4 py-2">
              <dt className="shrink-0 text-ink-faint">{term}</dt>
              <dd className="truncate font-medium text-ink-soft">{value}</dd>
            </div>
          ))}
        </dl>
        {!isGuest && (
          <Link href={`/books/${encodeURIComponent(card.bookId)}`} prefetch={false} className="link self-start text-sm">
            Series, similar books and more
          </Link>
        )}
      </section>
      <p aria-hidden className="flex flex-wrap gap-x-4 gap-y-2 text-xs text-ink-faint">
        {KEYS.map(([key, name]) => (
          <span key={key} data-name={name} className="flex items-center gap-1.5 after:content-[attr(data-name)]">
            <kbd className="key-cap">{key}</kbd>
          </span>
        ))}
      </p>
    </>
  );
});
