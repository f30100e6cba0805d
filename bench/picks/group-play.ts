import type { HistoryItem } from '@/contracts/history';
import { dealForGroup, groupObjections, type Recommender } from '@/engine';
import { NOW } from '@test/engine';
import { randomNumbers, type Likes } from './data';
import { dealInOrder, enginePlayer, mostPopular } from './players';
import { asHistory, mean } from './quality';

export const CARDS = 20;
const GROUPS = 2000;

export interface GroupPlayer {
  name: string;
  deal(members: HistoryItem[][], seed: string): string[];
}

function dealableTest(recommender: Recommender, members: HistoryItem[][]): (id: string) => boolean {
  const objectionTo = groupObjections(recommender, { members, rules: {}, allowRereads: false });
  return (id) => !objectionTo(id);
}

export function groupPlayers(recommender: Recommender): GroupPlayer[] {
  const group = (members: HistoryItem[][]) => ({ members, rules: {}, allowRereads: false });
  const baseline = (name: string, score: (members: HistoryItem[][]) => Float32Array): GroupPlayer => ({
    name,
    deal: (members) => dealInOrder(recommender, score(members), dealableTest(recommender, members), [], CARDS),
  });
  const popular = mostPopular(recommender);
  const engine = enginePlayer(recommender);
  return [
    baseline('Most popular', () => popular.score([])),
    baseline('Mean of scores', (members) =>
      members.map(engine.score).reduce((sums, scores) => sums.map((sum, book) => sum + scores[book]!)),
    ),
    {
      name: 'BookDate',
      deal: (members, seed) =>
        dealForGroup(recommender, { ...group(members), placed: [], count: CARDS, seed, now: NOW }).picks.map(
          (pick) => pick.bookId,
        ),
    },
  ];
}

export function groupsOf(size: number, readers: Likes[]): Likes[][] {
  const random = randomNumbers(size);
  return Array.from({ length: GROUPS }, () => {
    const members = new Set<Likes>();
    while (members.size < size) members.add(readers[Math.floor(random() * readers.length)]!);
    return [...members];
  });
}

/** Knows every member's likes, so it shows how many groups have a match to find at all. */
export function foresight(recommender: Recommender, groups: Likes[][]): GroupPlayer {
  return {
    name: 'Any to find',
    deal: (members, seed) => groups[Number(seed)]![0]!.filter(dealableTest(recommender, members)),
  };
}

/** The share of groups dealt a book that every member liked, when each member shows `shown` of their likes. */
export function matchShare(player: GroupPlayer, recommender: Recommender, groups: Likes[][], shown: number): number {
  const engine = enginePlayer(recommender);
  const matched = groups.map((group, number) => {
    const cards = player.deal(
      group.map((likes) => asHistory(engine, likes.slice(0, shown))),
      String(number),
    );
    return Number(cards.some((id) => group.every((likes) => likes.includes(id))));
  });
  return mean(matched);
}
