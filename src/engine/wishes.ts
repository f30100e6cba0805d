/** What callers ask about a wish, other than a deal. */
import type { WishUnderstood } from '@/contracts/wish';
import { NONE } from './catalogue/grouping';
import { steer, tasteOf, type ReaderState } from './deal';
import type { Recommender } from './recommender';
import { standingOf } from './stages/standing';
import { appealOf } from './stages/steering';
import { readWish } from './wish/reading/read-wish';
import { wishFor, yearOf } from './wish/wish';
import { numberInWords } from './wording';

export function understandWish(recommender: Recommender, text: string, now: number): WishUnderstood {
  return wishFor(recommender, text, now).understood;
}

/** Null when there is no wish. */
export function fitTest(
  recommender: Recommender,
  { preferences, now }: Omit<ReaderState, 'history'>,
): (bookId: string) => boolean | null {
  if (preferences.customPrompt.trim() === '') return () => null;
  const wish = wishFor(recommender, preferences.customPrompt, now);
  return (bookId) => recommender.index.numberOf(bookId) !== NONE && wish.fits(recommender.index.numberOf(bookId));
}

/** What to tell a reader once they are past the books of this round that fit their wish. Null while more are to come. */
export function lastFitNotice(recommender: Recommender, reader: ReaderState, placed: readonly string[]): string | null {
  const { index } = recommender;
  const wish = wishFor(recommender, reader.preferences.customPrompt, reader.now);
  if (!wish.tiers) return null;
  const { rules, openAt } = standingOf(recommender, reader);
  const [open, inRound] = [openAt(reader.now), new Set(index.numbersOf(placed))];
  if (open.some((isOpen, book) => isOpen && !inRound.has(book) && wish.fits(book) && rules.admits(book))) return null;

  const count = [...inRound].filter((book) => wish.fits(book)).length;
  // Others may be held back by a rule or by series order, or have been read or dealt before.
  const isAll = index.offered.every((isOffered, book) => !isOffered || inRound.has(book) || !wish.fits(book));
  if (count === 0)
    return `No book ${isAll ? 'here is known to fit' : 'left to deal fits'} all of your wish. These are the nearest.`;
  if (!isAll)
    return `That’s all the books ${wish.summary} that can be dealt for now. Next, the nearest.`.replace(
      'wish that',
      'wish and',
    );
  const all = count === 1 ? 'the only one' : count === 2 ? 'both' : `all ${numberInWords(count)}`;
  return `That’s ${all} ${count === 1 ? wish.summary.replace('that fit ', 'that fits ') : wish.summary}. Next, the nearest.`;
}

/** Whether a book is within the limits of the wish. */
export function limitTest(
  recommender: Recommender,
  { preferences, now }: Omit<ReaderState, 'history'>,
): (bookId: string) => boolean {
  const wish = wishFor(recommender, preferences.customPrompt, now);
  return (bookId) => recommender.index.numberOf(bookId) === NONE || wish.admits(recommender.index.numberOf(bookId));
}

/** Whether a search describes books, as "dragons" does, rather than names one. It needs no index of blurbs. */
export function isDescription(recommender: Recommender, text: string, now: number, isTitle: boolean): boolean {
  const kinds = readWish(recommender, text, yearOf(now), () => true).map(({ meaning }) => meaning.kind);
  const isNaming = kinds.includes('words') || (kinds.includes('example') && !/\b(like|similar)\b/i.test(text));
  // "The Quantum Thief" is no wish for physics and thieves, though "The Roman Empire" and "Irish Fairy Tales" are wishes.
  const soundsLikeTitle = isTitle && kinds.length > 1 && /^(the|an?) /i.test(text);
  return kinds.length > 0 && !isNaming && !soundsLikeTitle;
}

/** How many books that fit the wish could be dealt to the reader. */
export function countFits(recommender: Recommender, reader: ReaderState): number {
  const wish = wishFor(recommender, reader.preferences.customPrompt, reader.now);
  const { rules, openAt } = standingOf(recommender, reader);
  return openAt(reader.now).reduce(
    (count, isOpen, book) => count + Number(isOpen && wish.fits(book) && rules.admits(book)),
    0,
  );
}

/** The ids of all the books that fit the wish: a series in its order, and otherwise the best for this reader first. */
export function browse(recommender: Recommender, reader: ReaderState): string[] {
  const { index } = recommender;
  const wish = wishFor(recommender, reader.preferences.customPrompt, reader.now);
  const books: number[] = [];
  for (let book = 0; book < index.size; book++) if (index.offered[book] && wish.fits(book)) books.push(book);
  if (books.length === 0) return [];

  const standing = standingOf(recommender, reader);
  const taste = tasteOf(recommender, reader, standing);
  const [appeal, open] = [steer(appealOf(taste.scores.values), taste), standing.openAt(reader.now)];
  const isOneSeries = books.every(
    (book) => index.series.of[book] !== NONE && index.series.of[book] === index.series.of[books[0]!],
  );
  // What the reader could be dealt comes before what they know, and before later volumes.
  const ranks = new Uint16Array(index.size);
  for (const book of books)
    ranks[book] = 4 * Number(open[book] && standing.rules.admits(book)) + (wish.tiers?.[book] ?? 0);
  books.sort((a, b) =>
    isOneSeries ? index.volumes[a]! - index.volumes[b]! : ranks[b]! - ranks[a]! || appeal[b]! - appeal[a]!,
  );
  return books.map((book) => index.books[book]!.id);
}
