'use client';

import { Headphones, Heart, Sparkles } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { BookCover } from '@/components/covers/BookCover';
import { BookLabels } from '@/components/labels/BookLabels';
import { BrowseLink } from '@/components/labels/BrowseLink';
import { Badge } from '@/components/ui/Badge';
import { bookPath } from '@/components/ui/book-path';
import { Stars } from '@/components/ui/Stars';
import type { Book } from '@/contracts/book';
import { lengthInWords } from '@/contracts/book-length';
import { placeInSeries } from '@/contracts/book-names';
import { isOwnBookId } from '@/contracts/own-books';
import { tagLabel } from '@/contracts/tags';
import type { BookPage } from '@/contracts/taste';
import { wishAbout } from '@/contracts/wish-wording';
import { listed, yearName } from '@/contracts/wording';
import { BookActions } from './BookActions';
import { BookSection } from './BookSection';
import { OwnBookNote } from './OwnBookNote';

const STANDINGS = { read: 'read', next: 'next for you' };

function Facts({ book }: { book: Book }): ReactNode {
  const { year, pages, rating, libraryCopy } = book;
  return (
    <p className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 text-sm text-ink-soft">
      {year !== null && <span>{yearName(year)}</span>}
      {pages !== null && <span>{pages} pages</span>}
      {Boolean(libraryCopy?.durationMinutes) && (
        <span className="flex items-center gap-1.5">
          <Headphones aria-hidden className="size-3.5" />
          {lengthInWords(book)}
        </span>
      )}
      {libraryCopy?.narrator && <span>Read by {libraryCopy.narrator}</span>}
      {rating !== null && (
        <span className="flex items-center gap-1.5">
          <Stars value={rating} />
          <span aria-hidden>{rating.toFixed(1)}</span>
        </span>
      )}
    </p>
  );
}

function WhyThis({ why }: Pick<BookPage, 'why'>): ReactNode {
  return (
    <section aria-labelledby="why-this" className="flex items-center gap-4 rounded-2xl bg-accent-wash p-4">
      <div className="min-w-0 flex-1">
        <h2 id="why-this" className="flex items-center gap-2 text-base text-accent">
          <Sparkles aria-hidden className="size-4" />
          Why this
        </h2>
        <p className="mt-1 text-pretty wrap-anywhere">
          {why?.reason ?? 'Nothing else on your shelves points to this book yet.'}
        </p>
      </div>
      <div className="flex gap-2">
        {why?.becauseOf.map((book) => (
          <Link
            key={book.id}
            href={bookPath(book.id)}
            prefetch={false}
            aria-label={book.title}
            className="w-11 rounded-sm"
          >
            <BookCover book={book} className="shadow-book" />
          </Link>
        ))}
      </div>
    </section>
  );
}

export function BookDetails({ initial }: { initial: BookPage }): ReactNode {
  const { data } = usePageQuery(queries.bookPage(initial.book.id), initial);
  const { book, entry, isFavourite, why, series, similar, credits, ways } = data;
  const isRead = entry ? entry.status === 'read' : isFavourite;
  const onCover = [book.author, ...book.coAuthors].filter(Boolean);
  // Only an export names people without saying what they did.
  const others = book.authors.filter((name) => name && ![...onCover, ...book.realNames].includes(name));
  const paragraphs = book.description?.split(/\n+/) ?? [];
  return (
    <article className="page max-w-5xl space-y-10 md:space-y-14">
      <div className="grid grid-cols-[7.5rem_1fr] gap-5 md:grid-cols-[17rem_1fr] md:grid-rows-[auto_1fr] md:gap-x-12">
        <div className="md:row-span-2">
          <BookCover book={book} className="shadow-book" />
        </div>
        <header className="min-w-0 self-center wrap-anywhere">
          {book.series && (
            <p className="mb-1 text-sm font-medium text-accent">
              <BrowseLink wish={wishAbout('series', book.series.name)}>{placeInSeries(book.series)}</BrowseLink>
            </p>
          )}
          <h1 dir="auto" className="text-2xl/tight tracking-tight text-balance md:text-[2.75rem]/tight">
            {book.title}
          </h1>
          <p dir="auto" className="mt-1 md:text-lg">
            {onCover.map((author, place, all) => (
              <Fragment key={place}>
                {place > 0 && (place === all.length - 1 ? ' and ' : ', ')}
                <span className="inline-block">
                  <BrowseLink wish={wishAbout('author', author)}>{author}</BrowseLink>
                </span>
              </Fragment>
            ))}
          </p>
          {others.length > 0 && (
            <p dir="auto" className="text-sm text-ink-soft max-md:line-clamp-3">
              With {listed(others)}
            </p>
          )}
          <Facts book={book} />
          {isFavourite && (
            <p className="mt-2 flex items-center gap-1.5 text-sm font-medium text-accent">
              <Heart aria-hidden className="size-3.5 fill-current" /> One of your favourites
            </p>
          )}
        </header>
        <div className="col-span-2 min-w-0 space-y-5 md:col-span-1">
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {book.tags
              .filter((tag) => tag !== 'adult')
              .map((tag) => (
                <BrowseLink key={tag} wish={tagLabel(tag)} className="flex rounded-full hover:brightness-95">
                  <Badge>{tagLabel(tag)}</Badge>
                </BrowseLink>
              ))}
          </div>
          {(why || !isRead) && <WhyThis why={why} />}
          <div dir="auto" className="space-y-3 leading-relaxed wrap-anywhere">
            {paragraphs.map((paragraph, place) => (
              <p key={place}>{paragraph}</p>
            ))}
            {paragraphs.length === 0 && <p className="text-ink-faint">This book has no description yet.</p>}
          </div>
          <BookActions key={book.id} bookId={book.id} entry={entry} canRequest={!isRead} ways={ways} />
          {entry && isOwnBookId(book.id) && <OwnBookNote entry={{ ...book, id: entry.id }} />}
          <BookLabels book={book} isLinked />
        </div>
      </div>
      {series.length > 1 && (
        <BookSection
          title="The series in order"
          books={series.map((volume) => volume.book)}
          currentId={book.id}
          notes={series.map(({ book: { series: place }, standing }) =>
            [place?.position == null ? 'Unnumbered' : `Book ${place.position}`, standing && STANDINGS[standing]]
              .filter(Boolean)
              .join(', '),
          )}
        />
      )}
      {similar.length > 0 && <BookSection title="More like this" books={similar} />}
      {credits.length > 0 && <p className="border-t pt-4 text-xs text-ink-faint">{credits.join(' ')}</p>}
    </article>
  );
}
