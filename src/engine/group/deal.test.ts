import { expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import { liked, makeHistoryItem, makeSeries, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { dealForGroup, groupObjections, Recommender } from '..';
import type { GroupDealRequest } from './deal';

const after = (...winners: CatalogueBook[]) => ({ winners: winners.map(({ id }) => id), seen: [], nearMisses: [] });

function dealFrom(books: CatalogueBook[], options: Partial<GroupDealRequest> = {}) {
  const request = { members: [[], []], rules: {}, allowRereads: false, placed: [], count: 5, seed: '', now: NOW };
  return dealForGroup(new Recommender(books), { ...request, ...options }).picks;
}

const idsIn = (picks: { bookId: string }[]) => picks.map(({ bookId }) => bookId);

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
    past: { ...after(), seen: [bestseller.id] },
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
  const objectionTo = groupObjections(new Recommender(books), {
    members,
    rules: {},
    allowRereads,
    past: after(winner!),
  });
  expect(books.map(({ id }) => !objectionTo(id))).toEqual(open);
});

it.each([
  ['a play', { tags: ['plays'] }, 'plays'],
  ['a very long novel', { tags: ['horror'], pages: 1153 }, 'a long book'],
  ['a picture book', { tags: ['children'], pages: 32, minAge: 3 }, 'picture books for children'],
])('holds back %s, however famous, unless it is asked for', (_kind, details, theme) => {
  const awkward = makeBook({ ...details, popularity: 0.8 });
  const books = [awkward, ...makeShelf(10, { tags: ['literary'], pages: 300, popularity: 0.65 })];
  expect(idsIn(dealFrom(books))).not.toContain(awkward.id);
  expect(idsIn(dealFrom(books, { theme }))[0]).toBe(awkward.id);
});

it('steers away from the last winner’s author and kind, though the members liked it', () => {
  const [winner, ...alike] = makeShelf(6, { tags: ['science-fiction', 'time-travel'] });
  const byItsAuthor = makeBook({ tags: ['science-fiction', 'aliens'], author: winner!.author });
  const others = makeShelf(8, { tags: ['science-fiction', 'aliens'] });
  const books = [winner!, ...alike, byItsAuthor, ...others, ...makeShelf(60, { tags: ['romance'] })];
  const members = [
    [liked(winner!), liked(others[0]!)],
    [liked(winner!), liked(others[1]!)],
  ];
  const repeats = (past?: ReturnType<typeof after>) =>
    idsIn(dealFrom(books, { members, past })).filter((id) => [...alike, byItsAuthor].some((book) => book.id === id));
  expect(repeats().length).toBeGreaterThan(1);
  expect(repeats(after(winner!))).toEqual([]);
});

it('keeps to a theme’s limits, and says what fits it', () => {
  const fitting = makeBook({ tags: ['mystery'], pages: 200, popularity: 0.1 });
  const books = [fitting, ...makeShelf(5, { tags: ['mystery'], pages: 400 }), ...makeShelf(2, { pages: 200 })];
  const picks = dealFrom(books, { theme: 'a mystery under 250 pages' });
  expect(picks).toHaveLength(3);
  expect(picks[0]).toMatchObject({ bookId: fitting.id, reason: 'Fits the theme: mystery, under 250 pages' });
});

it.each([
  [1, 4, 'Funny and short, with family to talk about'],
  [3, 4, 'Funny and short, which suits three of you'],
  [3, 3, 'Funny and short, which suits all three of you'],
  [2, 2, 'Funny and short, which suits you both'],
])('counts whom a book suits, and never just one: %i of %i', (fans, size, reason) => {
  const [book, ...read] = makeShelf(4, { tags: ['funny', 'family'], pages: 200 });
  const grim = makeShelf(20, { tags: ['dark', 'horror'], pages: 400 });
  const members = Array.from({ length: size }, (_, at) => [liked(at < fans ? read[at]! : grim[at]!)]);
  const picks = dealFrom([book!, ...read, ...grim], { members, count: 30 });
  expect(picks.find(({ bookId }) => bookId === book!.id)).toMatchObject({ reason, becauseOf: [] });
});

it.each([
  ['tense', 'A tense thriller, with war to talk about. Suits you both'],
  ['fast-paced', 'A tense thriller, with war to talk about'],
])('says more of a book than that it is %s', (trait, reason) => {
  const book = makeBook({ tags: ['thriller', 'tense', 'fast-paced', 'war'], pages: 350 });
  const read = makeShelf(2, { tags: [trait, 'war'], pages: 350 });
  const others = makeShelf(20, { tags: ['romance'], pages: 350 });
  const picks = dealFrom([book, ...read, ...others], { members: read.map((one) => [liked(one)]), count: 30 });
  expect(picks.find(({ bookId }) => bookId === book.id)).toMatchObject({ reason });
});
