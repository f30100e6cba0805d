import type { HistoryItem } from '@/contracts/history';
import { makeHistoryItem, NOW } from '@test/engine';
import type { Likes } from './data';
import { bookOf, rankingOf, type Player } from './players';

const ROUND = 20;
const ROUNDS = 2;
const FIXED_ON_SCREEN = 3;
const FIRST_LIKES = 3;
export const LEAST_LIKES_TO_PLAY = 20;

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function asHistory({ recommender }: Player, likes: Likes): HistoryItem[] {
  return likes.map((id) => makeHistoryItem(bookOf(recommender, id), { liked: true, at: NOW }));
}

/** For each of the best `count` books outside the history, whether it is one of `hidden`. */
export function hitsInTop(player: Player, history: HistoryItem[], hidden: Set<string>, count: number): boolean[] {
  const { books } = player.recommender.index;
  const known = new Set(history.map((item) => item.bookId));
  return rankingOf(player.score(history))
    .top(count + known.size)
    .map((book) => books[book]!.id)
    .filter((id) => !known.has(id))
    .slice(0, count)
    .map((id) => hidden.has(id));
}

export function recallAt(count: number, hits: boolean[], hidden: number): number {
  return hits.slice(0, count).filter(Boolean).length / Math.min(count, hidden);
}

function gain(hits: boolean[]): number {
  return hits.reduce((sum, hit, rank) => sum + Number(hit) / Math.log2(rank + 2), 0);
}

/** Hides a fifth of each reader's likes and ranks every book, before rules and variety. */
export function ranking(player: Player, readers: Likes[]): { recall20: number; recall50: number; ndcg100: number } {
  const results = readers
    .filter((likes) => likes.length >= 5)
    .map((likes) => {
      const hidden = Math.floor(likes.length / 5);
      const hits = hitsInTop(player, asHistory(player, likes.slice(hidden)), new Set(likes.slice(0, hidden)), 100);
      return { hits, hidden };
    });
  return {
    recall20: mean(results.map(({ hits, hidden }) => recallAt(20, hits, hidden))),
    recall50: mean(results.map(({ hits, hidden }) => recallAt(50, hits, hidden))),
    ndcg100: mean(results.map(({ hits, hidden }) => gain(hits) / gain(hits.map((_hit, rank) => rank < hidden)))),
  };
}

/** The share of the top ten that the reader liked, given only a few of their likes. */
export function precisionFrom(given: number, player: Player, readers: Likes[]): number {
  const hits = readers
    .filter((likes) => likes.length > given)
    .flatMap((likes) => hitsInTop(player, asHistory(player, likes.slice(0, given)), new Set(likes), 10));
  return mean(hits.map(Number));
}

interface Game {
  history: HistoryItem[];
  /** The books that the reader would say yes to, and what a yes makes of one. Any other is dismissed. */
  hidden: Set<string>;
  yes: Partial<HistoryItem>;
  rounds: number;
  seed: string;
}

/** Rounds as the deck plays them: the cards on screen stay, and the rest follow each yes. */
export function play(player: Player, { history, hidden, yes, rounds, seed }: Game): string[] {
  const seen: string[] = [];
  for (let round = 0; round < rounds; round++) {
    let cards = player.deal(history, [], ROUND, `${seed}/${round}`);
    for (let at = 0; at < cards.length; at++) {
      const isYes = hidden.has(cards[at]!);
      const decision = isYes ? yes : { status: 'dismissed' as const };
      history = [...history, makeHistoryItem(bookOf(player.recommender, cards[at]!), { ...decision, at: NOW })];
      // A dismissal changes no score, so dealing again would give the same cards.
      if (!isYes) continue;
      const placed = cards.slice(0, at + 1 + FIXED_ON_SCREEN);
      if (placed.length < ROUND)
        cards = [...placed, ...player.deal(history, placed, ROUND - placed.length, `${seed}/${round}`)];
    }
    seen.push(...cards);
  }
  return seen;
}

/** `counts` leaves out the cards that no reader here could have liked. A hit on one of the `famous` is no discovery. */
export function hitRate(
  player: Player,
  readers: Likes[],
  famous: Set<string>,
  counts: (id: string) => boolean = () => true,
): { rate: number; discovery: number; distinct: number } {
  const cards = readers.flatMap((likes, reader) => {
    const [history, hidden] = [asHistory(player, likes.slice(0, FIRST_LIKES)), new Set(likes)];
    return play(player, { history, hidden, yes: { liked: true }, rounds: ROUNDS, seed: String(reader) })
      .filter(counts)
      .map((id) => ({ id, isHit: hidden.has(id) }));
  });
  return {
    rate: mean(cards.map(({ isHit }) => Number(isHit))),
    discovery: mean(cards.map(({ id, isHit }) => Number(isHit && !famous.has(id)))),
    distinct: new Set(cards.map(({ id }) => id)).size,
  };
}
