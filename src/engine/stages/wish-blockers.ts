import type { Blocker } from '@/contracts/rules';
import { refused } from '@/contracts/wish-wording';
import type { Wish } from '../wish/wish';
import type { ActiveRules } from './filters';

/** Which of a wish's limits to drop so that some of these books can be dealt. If each breaks several, the widest. */
function blockingLimits({ limits, understood }: Wish, books: number[]): Blocker[] {
  const counted = limits.map((limit) => {
    const { label, stance, without } = understood.parts[limit.part]!;
    const barred = books.filter((book) => limit.ruledOut[book]);
    const freed = barred.filter((book) => limits.every((other) => other === limit || !other.ruledOut[book]));
    const blocker: Blocker = {
      rule: 'wish',
      books: freed.length,
      limit: { label: stance === 'wanted' ? label : refused(label), without },
    };
    return { blocker, barred: barred.length };
  });
  const alone = counted.filter(({ blocker }) => blocker.books > 0);
  const widest = counted
    .filter(({ barred }) => barred > 0)
    .sort((a, b) => b.barred - a.barred)
    .slice(0, 1);
  return (alone.length > 0 ? alone : widest).map(({ blocker }) => blocker);
}

/** Adds a wish's limits to the rules that leave none of the `open` books to deal, best first. */
export function withWishBlockers(blockers: Blocker[], wish: Wish, rules: ActiveRules, open: number[]): Blocker[] {
  const all = [
    ...blockingLimits(
      wish,
      open.filter((book) => rules.admits(book)),
    ),
    ...blockers,
  ];
  if (all.length > 0) return all.sort((a, b) => b.books - a.books);
  // Every book breaks both a rule and a limit, so dropping a limit frees none by itself.
  return blockingLimits(wish, open).map((blocker) => ({ ...blocker, books: 0 }));
}
