import { expect, it } from 'vitest';
import { liked, makeHistoryItem, makeSeries, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { dealForGroup, groupDealableTest, Recommender } from '.';

it('prefers a book that suits everyone to one that most would love', () => {
  const horror = makeShelf(10, { tags: ['horror'] });
  const romance = makeShelf(10, { tags: ['romance'] });
  const both = makeBook({ tags: ['horror', 'romance'] });
  // Without it every book is the best known, and popularity alone makes each one fair for everybody.
  const bestseller = makeBook({ popularity: 0.95 });
  const members = [[liked(horror[0]!)], [liked(horror[1]!)], [liked(horror[2]!)], [liked(romance[0]!)]];
  const request = {
    members,
    rules: {},
    allowRereads: false,
    placed: [],
    count: 1,
    excluded: [bestseller.id],
    seed: '',
    now: NOW,
  };
  expect(dealForGroup(new Recommender([...horror, ...romance, both, bestseller]), request).picks[0]!.bookId).toBe(
    both.id,
  );
});

it.each([
  [false, [false, false, false, true, false]],
  [true, [true, true, false, true, false]],
])('with rereads %s, opens only what is open to every member', (allowRereads, open) => {
  const series = makeSeries('Tides', [1, 2, 3]);
  const [wanted, winner] = makeShelf(2);
  const books = [...series, wanted!, winner!];
  const members = [[liked(series[1]!), makeHistoryItem(wanted!, { status: 'want' })], [liked(series[0]!)]];
  const isDealable = groupDealableTest(new Recommender(books), {
    members,
    rules: {},
    allowRereads,
    excluded: [winner!.id],
  });
  expect(books.map(({ id }) => isDealable(id))).toEqual(open);
});
