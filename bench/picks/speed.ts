import type { CatalogueBook } from '@/contracts/book';
import { BasketBuilder, type SourceEvidence } from '@/contracts/evidence';
import type { HistoryItem } from '@/contracts/history';
import { makeHistoryItem, NOW } from '@test/engine';
import { percentile } from '../support/timing';
import { randomNumbers } from './data';
import { type Player } from './players';

const COPIES = 10;
const DEALS = 200;
const WARM_UP = 50;
/** The readers of this copy of the ratings have about a third of the books that upstream's have. */
const READERS_JOINED = 3;
const UPSTREAM_RATINGS = 5_976_479;

/** Mostly well-known books, as real histories are, with every kind of opinion. */
function historyOf({ recommender: { index } }: Player, size: number): HistoryItem[] {
  const random = randomNumbers(size);
  const books = new Set<CatalogueBook>();
  const originals = index.books.filter((book) => !book.id.includes('/'));
  while (books.size < size) books.add(originals[Math.floor(random() ** 3 * originals.length)]!);
  return [...books].map((book) =>
    makeHistoryItem(book, {
      rating: [2, 3, 4, 4, 5, 5][Math.floor(random() * 6)]!,
      at: NOW - (0.01 + random()) * 3e11,
    }),
  );
}

/** The median milliseconds to deal twenty cards, each time from a new history, as after a swipe. */
export function millisecondsPerRound(player: Player, historySize: number): number {
  const history = historyOf(player, historySize);
  const times = Array.from({ length: WARM_UP + DEALS }, (_unused, deal) => {
    const swiped = player.recommender.index.books[deal]!;
    const changed = [...history, makeHistoryItem(swiped, { liked: true, at: NOW })];
    const started = performance.now();
    player.deal(changed, [], 20, String(deal));
    return performance.now() - started;
  });
  return percentile(times.slice(WARM_UP), 0.5);
}

/** Ten copies of the catalogue by different authors, and as many ratings as upstream has, spread over the copies. */
export function tenTimes(
  books: CatalogueBook[],
  { ratings, shelves }: SourceEvidence,
): { books: CatalogueBook[]; evidence: SourceEvidence } {
  const copies = Array.from({ length: COPIES }, (_unused, copy) =>
    books.map((book) =>
      copy === 0
        ? book
        : {
            ...book,
            id: `${book.id}/${copy}`,
            author: `${book.author} ${copy}`,
            series: book.series && { ...book.series, name: `${book.series.name} ${copy}` },
            popularity: book.popularity * 0.9,
          },
    ),
  ).flat();
  const joined = new BasketBuilder();
  const readers = ratings.starts.length - 1;
  for (let reader = 0, added = 0; added < UPSTREAM_RATINGS; reader++) {
    const offset = reader % 2 === 0 ? 0 : (reader % COPIES) * books.length;
    const first = reader % (readers - READERS_JOINED);
    const rated = new Set<number>();
    for (let at = ratings.starts[first]!; at < ratings.starts[first + READERS_JOINED]!; at++) {
      rated.add(ratings.books[at]!);
      joined.add(reader, offset + ratings.books[at]!, ratings.values[at]!);
    }
    added += rated.size;
  }
  return { books: copies, evidence: { keys: copies.map((book) => book.id), ratings: joined.finish(), shelves } };
}
