import type { Book, CatalogueBook } from '@/contracts/book';
import { TUNING } from '../tuning';

export const LENGTHS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

export const SHORT_BELOW_PAGES = 280;
export const LONG_FROM_PAGES = 480;

export function lengthOf({ pages }: Pick<Book, 'pages'>): Length | null {
  if (!pages) return null;
  return pages < SHORT_BELOW_PAGES ? 'short' : pages < LONG_FROM_PAGES ? 'medium' : 'long';
}

export function decadeOf({ year }: Book): number | null {
  return year === null ? null : Math.floor(year / 10) * 10;
}

const USUAL_RATING = 4;

/** Popularity is a logarithmic scale, from 0 for one reader to 1 for ten million. */
export function readersOf({ popularity }: Pick<CatalogueBook, 'popularity'>): number {
  return 10 ** (7 * popularity);
}

export const isOwn = ({ source }: CatalogueBook): boolean => source === 'own';

/** Nobody has counted the readers of a reader's own book, and taking it to have none would put it last. */
export function likelyPopularity(book: CatalogueBook): number {
  return isOwn(book) ? TUNING.own.popularity : book.popularity;
}

/** Above 1 for a book that is rated better than most, and 1 for one with no rating. */
export function acclaimOf({ rating }: Pick<Book, 'rating'>, strength: number): number {
  return Math.exp(strength * ((rating ?? USUAL_RATING) - USUAL_RATING));
}
