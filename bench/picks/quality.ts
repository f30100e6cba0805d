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

/** Two rounds as the deck plays them: a liked book is marked, any other dismissed, and the cards on screen stay. */
export function play(player: Player, likes: Likes, seed: string): string[] {
  const liked = new Set(likes);
  let history = asHistory(player, likes.slice(0, FIRST_LIKES));
  const seen: string[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    let cards = player.deal(history, [], ROUND, `${seed}/${round}`);
    for (let at = 0; at < cards.length; at++) {
      const isLiked = liked.has(cards[at]!);
      const decision = isLiked ? { liked: true } : { status: 'dismissed' as const };
      history = [...history, makeHistoryItem(bookOf(player.recommender, cards[at]!), { ...decision, at: NOW })];
      // A dismissal changes no score, so dealing again would give the same cards.
      if (!isLiked) continue;
      const placed = cards.slice(0, at + 1 + FIXED_ON_SCREEN);
      if (placed.length < ROUND)
        cards = [...placed, ...player.deal(history, placed, ROUND - placed.length, `${seed}/${round}`)];
    }
    seen.push(...cards);
  }
  return seen;
}

/** `counts` leaves out the cards that no reader here could have liked. */
export function hitRate(
  player: Player,
  readers: Likes[],
  counts: (id: string) => boolean = () => true,
): { rate: number; distinct: number } {
  const dealt = new Set<string>();
  const hits = readers.flatMap((likes, reader) => {
    const cards = play(player, likes, String(reader)).filter(counts);
    cards.forEach((id) => dealt.add(id));
    return cards.map((id) => Number(likes.includes(id)));
  });
  return { rate: mean(hits), distinct: dealt.size };
}
