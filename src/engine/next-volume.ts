import type { CatalogueBook } from '@/contracts/book';
import { NONE } from './catalogue/grouping';
import type { ReaderState } from './deal';
import type { Recommender } from './recommender';
import { closeForeign, closeWork } from './stages/standard';
import { standingOf } from './stages/standing';

/** The volume that continues a book's series, if the reader is enjoying it and has neither begun nor refused that one. */
export function nextVolume(
  recommender: Recommender,
  reader: Omit<ReaderState, 'now'>,
  bookId: string,
): CatalogueBook | undefined {
  const { index } = recommender;
  const { history, familiarity } = standingOf(recommender, reader);
  const open = index.offered.slice();
  closeForeign(open, index, familiarity, reader.preferences.rules);
  for (const item of history) if (item.status !== 'want' && item.status !== 'dismissed') closeWork(open, index, item);
  const volumes = index.series.booksIn(index.series.of[index.numberOf(bookId)] ?? NONE);
  return index.books[volumes.find((book) => open[book] && familiarity.continuesSeries(book)) ?? NONE];
}
