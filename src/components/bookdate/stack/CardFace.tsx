import clsx from 'clsx';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { coverPalette } from '@/components/covers/design-cover';
import { byline, placeInSeries } from '@/contracts/book-names';
import type { Card } from '@/contracts/deck';
import { BookFacts, BookTags, InOurLibrary, OtherTitle, Reason } from '../BookFacts';

const LONG_TITLE = 34;
/** More than any card has room for. */
const MOST_OF_BLURB = 600;

/** What a card says about its book. A blank face has only its colour. */
export const CardFace = memo(function CardFace({ card, isBlank }: { card: Card; isBlank: boolean }): ReactNode {
  const longestWord = Math.max(...card.title.split(/[\s-]/).map((word) => word.length));
  const style = { '--tint': coverPalette(card).mid, '--longest-word': longestWord } as CSSProperties;
  if (isBlank) return <div key="blank" className="card-face card-blank" style={style} />;
  // A card that a device kept from 1.0.0 has no telling tags.
  const tags = card.tellingTags ?? card.tags;
  const blurb = card.description?.slice(0, MOST_OF_BLURB);
  return (
    // The words decide the cover's size, so new words get a new face instead of pushing the old one about.
    <div key={[card.reason, tags, blurb].join()} className={clsx('card-face', !blurb && 'card-bare')} style={style}>
      <div className="card-stage">
        <BookCover book={card} className="card-cover" />
      </div>
      <div className="card-heading">
        {card.series && <p className="eyebrow">{placeInSeries(card.series)}</p>}
        <h2 dir="auto" data-long={card.title.length > LONG_TITLE || undefined}>
          {card.title}
        </h2>
        <OtherTitle card={card} />
        <p dir="auto" className="card-author">
          {byline(card)}
        </p>
        <BookFacts card={card} />
        <InOurLibrary card={card} />
      </div>
      <div className="card-story">
        <div className="card-tags">
          <BookTags tags={tags} most={3} />
        </div>
        <Reason card={card} />
        {blurb && (
          <p dir="auto" className="card-blurb">
            {blurb}
          </p>
        )}
      </div>
    </div>
  );
});
