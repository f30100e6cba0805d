import { describe, expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import { dealFrom, liked, makeHistoryItem, makePreferences, makeSeries, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { dealableTest, Recommender } from '.';

const DAY = 86_400_000;
const fantasy = makeShelf(30, { tags: ['fantasy', 'magic', 'adult'] });
const romance = makeShelf(30, { tags: ['romance', 'lighthearted', 'adult'] });
const horror = makeShelf(30, { tags: ['horror', 'dark', 'adult'] });
const books = [...fantasy, ...romance, ...horror];
const among = (dealt: CatalogueBook[], shelf: CatalogueBook[]) => dealt.filter((book) => shelf.includes(book)).length;

describe('taste', () => {
  it('keeps to a genre that all the likes share, against famous books that they link to, unless asked', () => {
    const famous = makeShelf(10, { tags: ['fantasy', 'adult'], popularity: 0.9 });
    const likes = makeShelf(3, { tags: ['horror', 'adult'], readAlikeIds: famous.map(({ id }) => id) });
    const all = [...books, ...famous, ...likes];
    const dealFor = (count: number, leanings = {}) =>
      dealFrom(all, {
        history: likes.slice(0, count).map((book) => liked(book)),
        count: 10,
        preferences: { leanings },
      });
    expect(among(dealFor(3).dealt, horror)).toBeGreaterThan(5);
    expect(among(dealFor(1).dealt, famous)).toBeGreaterThan(5);
    expect(among(dealFor(3, { 'tag:fantasy': 'more' }).dealt, famous)).toBeGreaterThan(5);
  });

  it('follows a like, and names it', () => {
    const { dealt, picks } = dealFrom(books, { history: [liked(romance[0]!)], count: 5 });
    expect(among(dealt, romance)).toBe(5);
    expect(picks[0]).toMatchObject({
      reason: `Lighthearted romance, like ${romance[0]!.title}`,
      becauseOf: [romance[0]!.id],
    });
  });

  it('prefers, among books of one kind, those on the same subjects', () => {
    const [known, alike] = makeShelf(2, { tags: ['history'], subjects: ['polar exploration'], places: ['Antarctica'] });
    const others = makeShelf(10, {
      tags: ['history'],
      subjects: ['kings and queens'],
      popularity: alike!.popularity + 0.05,
    });
    expect(dealFrom([known!, alike!, ...others], { history: [liked(known!)], count: 1 }).dealt).toEqual([alike]);
  });

  it('spreads a round over several tastes', () => {
    const { dealt } = dealFrom(books, { history: [liked(romance[0]!), liked(romance[1]!), liked(horror[0]!)] });
    expect(among(dealt, romance)).toBeGreaterThan(among(dealt, horror));
    expect(among(dealt, horror)).toBeGreaterThanOrEqual(3);
  });

  it('opens with a well-known card of each kind when nothing is known', () => {
    const obscure = makeBook({ tags: ['poetry'], popularity: 0.1 });
    const { dealt, picks } = dealFrom([...books, obscure], { count: 3 });
    expect([fantasy, romance, horror].map((shelf) => among(dealt, shelf))).toEqual([1, 1, 1]);
    expect(picks.flatMap((pick) => pick.becauseOf)).toEqual([]);
  });

  it('drops a kind after three rejects, but not after one', () => {
    const horrorAfter = (rejects: number) => {
      const passed = horror.slice(1, 1 + rejects).map((book) => makeHistoryItem(book, { status: 'passed', at: NOW }));
      return among(dealFrom(books, { history: [liked(fantasy[0]!), liked(horror[0]!), ...passed] }).dealt, horror);
    };
    expect(horrorAfter(1)).toBeGreaterThanOrEqual(3);
    expect(horrorAfter(3)).toBeLessThanOrEqual(1);
  });

  it('weighs a recent like above an old one', () => {
    const history = [liked(fantasy[0]!, { at: NOW - 3650 * DAY }), liked(horror[0]!)];
    expect(among(dealFrom(books, { history, count: 3 }).dealt, horror)).toBe(3);
  });

  it('presses on with a series read lately, but not one left years ago', () => {
    const series = makeSeries('Tides', [1, 2]);
    const firstAfter = (days: number) => {
      const history = [liked(series[0]!, { at: NOW - days * DAY }), liked(horror[0]!)];
      return dealFrom([...books, ...series], { history }).dealt[0];
    };
    expect(firstAfter(10)).toBe(series[1]);
    expect(horror).toContain(firstAfter(3650));
  });

  it('does not take two anonymous books for one author’s', () => {
    const anonymous = makeShelf(2, { author: 'Anonymous' });
    expect(dealFrom(anonymous, { history: [liked(anonymous[0]!)] }).picks[0]!.becauseOf).toEqual([]);
  });

  it('counts a book that the catalogue lacks through its author and its series', () => {
    const saga = makeSeries('Saga', [3, 4]);
    const outside = [
      liked(makeBook({ title: 'Elsewhere', author: horror[7]!.author.toUpperCase() }), { bookId: null }),
      liked(makeBook({ author: saga[0]!.author, series: { name: 'The Saga', position: 2 } }), { bookId: null }),
    ];
    const { dealt, picks } = dealFrom([...books, ...saga], { history: outside, count: 2 });
    expect(dealt).toEqual([saga[0], horror[7]]);
    expect(picks[1]).toMatchObject({ reason: `More from ${horror[7]!.author}: you liked Elsewhere`, becauseOf: [] });
  });

  it('lets only favourites shape the deck in that scope, and still deals nothing known', () => {
    const preferences = { libraryScope: 'favorites' as const, favoriteBookIds: [horror[0]!.id] };
    const history = fantasy.slice(0, 10).map((book) => liked(book));
    expect(among(dealFrom(books, { history, preferences, count: 5 }).dealt, horror)).toBe(5);
    expect(dealFrom(books, { history, preferences, count: 100 }).dealt).toHaveLength(79);
  });

  it('follows leanings', () => {
    const history = [liked(fantasy[0]!), liked(horror[0]!)];
    const less = dealFrom(books, { history, preferences: { leanings: { 'tag:horror': 'less' } }, count: 10 });
    expect(among(less.dealt, horror)).toBe(0);
    const more = dealFrom(books, { preferences: { leanings: { [`author:${romance[9]!.author}`]: 'more' } }, count: 1 });
    expect(more.picks).toMatchObject([{ bookId: romance[9]!.id, reason: `You asked for more ${romance[9]!.author}` }]);
  });

  it('deals from the want-to-read shelf alone when asked', () => {
    const history = [makeHistoryItem(horror[3]!, { status: 'want' }), liked(fantasy[0]!)];
    expect(dealFrom(books, { history, preferences: { dealFrom: 'want' } }).dealt).toEqual([horror[3]]);
  });

  it('gives a newly typed book a slot for thirty days', () => {
    const turnOf = (daysAgo: number) => {
      const typed = makeBook({ source: 'manual', popularity: 0, addedAt: NOW - daysAgo * DAY });
      return dealFrom([...books, typed], { history: [liked(fantasy[0]!)] }).dealt.indexOf(typed);
    };
    expect([turnOf(1), turnOf(31)]).toEqual([1, -1]);
  });

  it('puts suggestions first, unless a rule bars them', () => {
    const suggestions = [horror[5]!.id, romance[5]!.id];
    const { picks } = dealFrom(books, { suggestions, preferences: { rules: { exclude_tags: ['horror'] } } });
    expect(picks.filter((pick) => pick.suggested)).toEqual([picks[0]]);
    expect(picks[0]!.bookId).toBe(romance[5]!.id);
  });

  it('deals nothing, and blames no rule, from an empty catalogue', () => {
    expect(dealFrom([], { history: [liked(fantasy[0]!)] })).toEqual({ dealt: [], picks: [], blockers: [] });
  });
});

describe('Standard', () => {
  const series = makeSeries('Tides', [0.5, 1, 2, 2.5, 3, 4, 6]);
  const volume = (position: number) => series.find((book) => book.series!.position === position)!;

  it.each([
    ['nothing', [], [1]],
    ['volume 1 wanted', [makeHistoryItem(volume(1), { status: 'want' })], []],
    ['volume 1 being read', [makeHistoryItem(volume(1), { status: 'reading' })], []],
    ['volume 1 read', [makeHistoryItem(volume(1))], [0.5, 2]],
    ['volume 2 read', [makeHistoryItem(volume(2))], [0.5, 2.5, 3]],
    ['volume 3 read', [makeHistoryItem(volume(3))], [0.5, 2.5, 4]],
    ['volume 4 read, and 5 missing', [makeHistoryItem(volume(4))], [0.5, 2.5]],
  ])('opens the right volumes after %s', (_after, history, open) => {
    const isDealable = dealableTest(new Recommender(series), { history, preferences: makePreferences(), now: NOW });
    expect(series.filter(({ id }) => isDealable(id)).map((book) => book.series!.position)).toEqual(open);
  });

  it('keeps apart two series of one name', () => {
    const namesake = makeSeries('Tides', [1, 2], { author: 'Another Writer' });
    const { dealt } = dealFrom([...series, ...namesake], { history: [liked(namesake[0]!)] });
    expect(dealt).toEqual([namesake[1], volume(1)]);
  });

  it('leaves out box sets, hidden books and second editions', () => {
    const [known, fresh] = makeShelf(2) as [CatalogueBook, CatalogueBook];
    const editions = [known, fresh].map(({ title, author }) =>
      makeBook({ title: `The ${title}`, author, popularity: 0.1 }),
    );
    const catalogue = [known, fresh, ...editions, makeBook({ isCollection: true }), makeBook({ hidden: true })];
    expect(dealFrom(catalogue, { history: [makeHistoryItem(known)] }).dealt).toEqual([fresh]);
  });

  it('brings a dismissed book back after thirty days', () => {
    const dealtAfter = (days: number) =>
      dealFrom([horror[0]!], { history: [makeHistoryItem(horror[0]!, { status: 'dismissed', at: NOW - days * DAY })] })
        .dealt.length;
    expect([dealtAfter(29), dealtAfter(31)]).toEqual([0, 1]);
  });

  it('never deals an author twice running, nor more than twice in ten', () => {
    const prolific = makeShelf(20, { author: 'Prolific', tags: ['fantasy'] });
    const authors = dealFrom([...books, ...prolific], { history: [liked(prolific[0]!)] }).dealt.map(
      (book) => book.author,
    );
    const places = authors.flatMap((author, place) => (author === 'Prolific' ? place : []));
    expect(places).toEqual([0, 2, 10, 12]);
  });
});

it('holds back the next volume after one that the reader disliked, however they liked the earlier ones', () => {
  const series = makeSeries('Tides', [1, 2, 3, 4, 5], { tags: ['fantasy'] });
  const books = [...series, ...makeShelf(30, { tags: ['fantasy'] })];
  const dealtAfter = (rating: number) => {
    const history = [...series.slice(0, 3).map((book) => liked(book)), makeHistoryItem(series[3]!, { rating })];
    return dealFrom(books, { history, count: 9 }).dealt;
  };
  expect(dealtAfter(4)).toContain(series[4]);
  expect(dealtAfter(1)).not.toContain(series[4]);
});

it('prepares, for a new model, the links of just those books that were in use', () => {
  const earlier = new Recommender(fantasy);
  for (const book of [3, 7]) earlier.linksOf(book);
  const next = new Recommender(earlier.index);
  expect([...next.prepareLinksAs(earlier)]).toHaveLength(2);
  expect([...new Recommender(earlier.index).prepareLinksAs(next)]).toHaveLength(2);
});
