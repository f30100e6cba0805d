import type { Book } from '@/contracts/book';

export const LENGTHS = ['short', 'medium', 'long'] as const;
export type Length = (typeof LENGTHS)[number];

export const SHORT_BELOW_PAGES = 280;
export const LONG_FROM_PAGES = 480;

export function lengthOf({ pages }: Book): Length | null {
  if (!pages) return null;
  return pages < SHORT_BELOW_PAGES ? 'short' : pages < LONG_FROM_PAGES ? 'medium' : 'long';
}

export function decadeOf({ year }: Book): number | null {
  return year === null ? null : Math.floor(year / 10) * 10;
}
