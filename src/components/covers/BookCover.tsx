import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Book } from '@/contracts/book';
import { CoverImage } from './CoverImage';
import { designCover } from './design-cover';
import type { Shape } from './drawing';
import type { Box } from './layouts';
import type { Colour } from './palettes';
import type { CoverFacts } from './tone';
import type { Line } from './typesetting';

export type CoverBook = CoverFacts & Pick<Book, 'coverUrl'>;

/**
 * A 2:3 cover as wide as its box. It is a picture, with the title always in words nearby, so its own lettering
 * is drawn by CSS and stays out of the way of screen readers, copying and find-in-page.
 */
export const BookCover = memo(function BookCover({
  book,
  className,
}: {
  book: CoverBook;
  className?: string;
}): ReactNode {
  const { palette, layout, art, artAt, title, author } = designCover(book);
  const [artLeft, artTop, artWidth] = artAt;

  const paint = ([colour, path, lineWidth]: Shape, key: number): ReactNode =>
    lineWidth ? (
      <path key={key} d={path} fill="none" stroke={palette[colour]} strokeWidth={lineWidth} />
    ) : (
      <path key={key} d={path} fill={palette[colour]} />
    );

  const letter = (lines: Line[], [left, top, width, height]: Box, colour: Colour): ReactNode => (
    <span
      className="cover-words"
      style={{
        left: `${left}cqw`,
        top: `${top}cqw`,
        width: `${width}cqw`,
        height: `${height}cqw`,
        color: palette[colour],
        alignItems: layout.flushLeft ? 'start' : undefined,
      }}
    >
      {lines.map((line, key) => (
        <span
          key={key}
          data-face={line.face}
          data-text={line.text}
          style={{ fontSize: `${line.size}cqw`, height: `${line.height.toFixed(2)}cqw` }}
        />
      ))}
    </span>
  );

  return (
    <span aria-hidden className={clsx('cover', className)} style={{ backgroundColor: palette.ground }}>
      <svg viewBox="0 0 100 150" preserveAspectRatio="none" strokeLinecap="round">
        <g transform={`translate(${artLeft} ${artTop}) scale(${artWidth / 100})`}>{art.map(paint)}</g>
        {layout.furniture.map(paint)}
      </svg>
      {letter(title, layout.title, layout.titleColour)}
      {letter(author, layout.author, layout.authorColour)}
      {book.coverUrl && <CoverImage key={book.coverUrl} src={book.coverUrl} />}
    </span>
  );
});
