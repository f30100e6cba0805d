import fc from 'fast-check';
import { expect, it } from 'vitest';
import { begin, choose, neither } from './knockout';

it('ends within five choices on the best book that it showed, and never shows a loser again', () => {
  const books = fc.uniqueArray(fc.nat(), { minLength: 1, maxLength: 800, size: 'max' });
  fc.assert(
    fc.property(books, fc.infiniteStream(fc.boolean()), (all, skips) => {
      let state = begin(all)!;
      let [choices, best] = [0, all[0]!];
      const lost: number[] = [];
      while ('pair' in state) {
        const { pair } = state;
        expect(lost.filter((book) => pair.includes(book))).toEqual([]);
        const others = skips.next().value ? neither(state) : null;
        best = others ? -1 : Math.max(best, ...pair);
        lost.push(...pair.filter((book) => book !== best));
        choices += Number(!others);
        state = others ?? choose(state, pair[0] > pair[1] ? 0 : 1);
      }
      expect(state.winner).toBe(best);
      expect([...lost, best, ...state.waiting].toSorted()).toEqual(all.toSorted());
      expect(choices).toBeLessThanOrEqual(Math.min(5, all.length - 1));
    }),
    { seed: 1 },
  );
  expect(begin([])).toBeNull();
});
