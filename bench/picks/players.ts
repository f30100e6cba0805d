import type { CatalogueBook } from '@/contracts/book';
import type { SourceEvidence } from '@/contracts/evidence';
import type { HistoryItem } from '@/contracts/history';
import { deal, dealableTest, scoreBooks, type Recommender } from '@/engine';
import { Ranking } from '@/engine/ranking';
import { Cooccurrence } from '@/engine/training/cooccurrence';
import { makePreferences, NOW } from '@test/engine';

const STANDARD = makePreferences();

const COSINE = { neighbours: 100, shrinkage: 10 };

/** A way of picking books: the engine, or a baseline. Scores are in the order of `recommender.index.books`. */
export interface Player {
  name: string;
  recommender: Recommender;
  score(history: readonly HistoryItem[]): Float32Array;
  deal(history: readonly HistoryItem[], placed: string[], count: number, seed: string): string[];
}

export function bookOf({ index }: Recommender, id: string): CatalogueBook {
  return index.books[index.numberOf(id)]!;
}

export function rankingOf(scores: Float32Array): Ranking {
  return new Ranking(
    new Int32Array(scores.length).map((_zero, book) => book),
    scores,
  );
}

export function enginePlayer(recommender: Recommender): Player {
  return {
    name: 'BookDate',
    recommender,
    score: (history) => scoreBooks(recommender, { history, preferences: STANDARD, now: NOW }),
    deal: (history, placed, count, seed) =>
      deal(recommender, { history, preferences: STANDARD, now: NOW, placed, count, seed }).picks.map(
        (pick) => pick.bookId,
      ),
  };
}

/** Down a ranking, under the engine's limits on authors: never twice running, and at most twice in ten. */
export function dealInOrder(
  { index }: Recommender,
  scores: Float32Array,
  isOpen: (id: string) => boolean,
  placed: string[],
  count: number,
): string[] {
  const ranking = rankingOf(scores);
  const round = index.numbersOf(placed);
  const fits = (book: number): boolean => {
    const recent = round.slice(-9).map((card) => index.authors.of[card]);
    const author = index.authors.of[book];
    return !round.includes(book) && recent.at(-1) !== author && recent.filter((other) => other === author).length < 2;
  };
  for (let rank = 0; round.length < placed.length + count && rank < index.size; rank++) {
    const book = ranking.at(rank);
    if (!isOpen(index.books[book]!.id) || !fits(book)) continue;
    round.push(book);
    rank = -1;
  }
  return round.slice(placed.length).map((book) => index.books[book]!.id);
}

/** A baseline obeys Standard just as the engine does. */
function baseline(name: string, recommender: Recommender, score: Player['score']): Player {
  return {
    name,
    recommender,
    score,
    deal(history, placed, count) {
      const isOpen = dealableTest(recommender, { history, preferences: STANDARD, now: NOW });
      return dealInOrder(recommender, score(history), isOpen, placed, count);
    },
  };
}

export function mostPopular(recommender: Recommender): Player {
  const scores = Float32Array.from(recommender.index.books, (book) => book.popularity);
  return baseline('Most popular', recommender, () => scores);
}

/** Cosine similarity on likes, with shrinkage, to each book's nearest hundred. */
export function itemCosine(recommender: Recommender, { keys, ratings }: SourceEvidence): Player {
  const { index } = recommender;
  const numbers = keys.map((key) => index.numberOf(key));
  const readers = ratings.starts.length - 1;
  const likes = new Cooccurrence(readers, index.size, (visit) => {
    for (let reader = 0; reader < readers; reader++) {
      for (let at = ratings.starts[reader]!; at < ratings.starts[reader + 1]!; at++) {
        visit(reader, numbers[ratings.books[at]!]!, Number(ratings.values[at]! >= 4));
      }
    }
  });
  const neighbours = likes.mapRows((book, row) => {
    row[book] = 0;
    const related: number[] = [];
    for (let other = 0; other < row.length; other++) {
      if (row[other] === 0) continue;
      row[other]! /= Math.sqrt(likes.diagonal[book]! * likes.diagonal[other]!) + COSINE.shrinkage;
      related.push(other);
    }
    return Ranking.of(related, row)
      .top(COSINE.neighbours)
      .map((other) => [other, row[other]!] as const);
  });
  return baseline('Item cosine', recommender, (history) => {
    const scores = new Float32Array(index.size);
    for (const item of history.filter(({ liked, rating }) => liked || (rating ?? 0) >= 4)) {
      for (const [other, similarity] of neighbours[index.locate(item).book] ?? []) scores[other]! += similarity;
    }
    return scores;
  });
}
