import type { Blocker } from '@/contracts/rules';
import { refused } from '@/contracts/wish-wording';
import type { Wish } from './wish';

/** Which of a wish's limits to drop so that some of these books can be dealt. If each breaks several, the widest. */
export function blockingLimits({ limits, understood }: Wish, books: number[]): Blocker[] {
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
