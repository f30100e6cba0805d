import { memo, type CSSProperties, type ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { coverPalette } from '@/components/covers/design-cover';
import { byline } from '@/contracts/book-names';
import type { Card } from '@/contracts/deck';
import { BookFacts, BookTags, InOurLibrary, OtherTitle, Reason, seriesLine } from '../BookFacts';

const LONG_TITLE = 34;

/** What a card says about its book. A blank face has only its colour. */
export const CardFace = memo(function CardFace({ card, isBlank }: { card: Card; isBlank: boolean }): ReactNode {
  const tint = { '--tint': coverPalette(card).mid } as CSSProperties;
  if (isBlank) return <div key="blank" className="card-face card-blank" style={tint} />;
  return (
    <div className="card-face" style={tint}>
      <div className="card-stage">
        <BookCover book={card} className="card-cover" />
      </div>
      <div className="card-heading">
        {card.series && <p className="eyebrow">{seriesLine(card.series)}</p>}
        <h2 dir="auto" data-long={card.title.length > LONG_TITLE || undefined}>
          {card.title}
        </h2>
        <OtherTitle card={card} />
        <p dir="auto" className="card-author">
          {byline(card)}
        </p>
        <BookFacts card={card} />
      </div>
      <div className="card-story">
        <div className="card-tags">
          <InOurLibrary card={card} />
          <BookTags tags={card.tags} most={3} />
        </div>
        <Reason card={card} />
        {card.description && <p className="card-blurb">{card.description.slice(0, 320)}</p>}
      </div>
    </div>
  );
});
