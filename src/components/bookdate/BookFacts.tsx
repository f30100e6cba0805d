import { Headphones, Library, Sparkles, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import type { Book } from '@/contracts/book';
import { lengthInWords } from '@/contracts/book-length';
import type { Card } from '@/contracts/deck';
import { AGES } from '@/contracts/suitability';
import { shownTags, tagLabel } from '@/contracts/tags';
import { yearName } from '@/contracts/wording';

/** An adult's book has an age too, but it would be noise on the card. */
function isForTheYoung({ minAge, tags }: Book): boolean {
  return minAge != null && minAge < (tags.includes('adult') ? AGES.teenager : AGES.adult);
}

export function OtherTitle({ card: { otherTitle } }: { card: Card }): ReactNode {
  if (!otherTitle) return null;
  return (
    <p dir="auto" lang={otherTitle.language ?? undefined} className="card-other-title">
      {otherTitle.title}
    </p>
  );
}

/** Age, year, length, rating and narrator: whichever are known. */
export function BookFacts({ card }: { card: Card }): ReactNode {
  const { minAge, year, rating, narrator } = card;
  const length = lengthInWords(card);
  return (
    <p className="book-facts">
      {isForTheYoung(card) && <span className="font-semibold text-ink">Age {minAge}+</span>}
      {year !== null && <span>{yearName(year)}</span>}
      {length && <span>{length}</span>}
      {rating !== null && (
        <span>
          <Star aria-hidden className="fill-gilt text-gilt" />
          {rating.toFixed(1)}
          <span className="sr-only"> out of 5</span>
        </span>
      )}
      {narrator && (
        <span>
          <Headphones aria-hidden />
          <span className="truncate">
            <span className="sr-only">Read by </span>
            {narrator}
          </span>
        </span>
      )}
    </p>
  );
}

export function BookTags({ tags, most }: { tags: string[]; most?: number }): ReactNode {
  return shownTags(tags)
    .slice(0, most)
    .map((tag) => <Badge key={tag}>{tagLabel(tag)}</Badge>);
}

export function Reason({ card }: { card: Card }): ReactNode {
  return (
    <p className="card-reason">
      <Sparkles aria-hidden />
      <span>{card.reason}</span>
    </p>
  );
}

export function InOurLibrary({ card: { libraryCopy } }: { card: Card }): ReactNode {
  if (!libraryCopy) return null;
  const Element = libraryCopy.url ? 'a' : 'span';
  const link = libraryCopy.url ? { href: libraryCopy.url, target: '_blank', rel: 'noreferrer' } : {};
  return (
    <Element className="in-our-library" title={libraryCopy.library} {...link}>
      <Library aria-hidden />
      In our library
    </Element>
  );
}
