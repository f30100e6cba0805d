import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import { BasketBuilder } from '@/contracts/evidence';
import { SHELF_STATUSES, type HistoryItem } from '@/contracts/history';
import type { Rules } from '@/contracts/rules';
import { TAGS } from '@/contracts/tags';
import { liked, makeHistoryItem, makePreferences, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { deal, dealForGroup, Recommender, scoreBooks, train, type DealRequest } from '.';
import { draw } from './random';

const RUNS = { seed: 1, numRuns: 100 };
const SOME_TAGS = TAGS.filter((_tag, place) => place % 10 === 0);

/** Series of four by one author and standalones, of which the first two thirds have ratings. */
function makeWorld(size: number): { books: CatalogueBook[]; fresh: () => Recommender } {
  const roll = (kind: number, subject: number, sides: number) => Math.floor(draw(kind * 1e6, subject) * sides);
  const books = Array.from({ length: size }, (_unused, n) =>
    makeBook({
      author: `Writer ${(n >> 2) % (size / 6)}`,
      series: (n >> 2) % 2 ? { name: `Series ${n >> 2}`, position: (n % 4) + 1 } : null,
      tags: [1, 2, 3].map((kind) => SOME_TAGS[roll(kind, n, SOME_TAGS.length)]!),
      year: n % 11 ? 1950 + roll(4, n, 75) : null,
      pages: n % 13 ? 100 + roll(5, n, 600) : null,
      popularity: 0.3 + roll(6, n, 60) / 100,
      source: n % 50 ? 'test' : 'manual',
      addedAt: NOW,
    }),
  );
  const ratings = new BasketBuilder();
  for (let n = 0; n < 9000; n++)
    ratings.add(n % 300, ((n % 300) + roll(7, n, 30)) % ((size * 2) / 3), 1 + roll(8, n, 5));
  const model = train(books, [
    { keys: books.map(({ id }) => id), ratings: ratings.finish(), shelves: new BasketBuilder().finish() },
  ]);
  return { books, fresh: () => new Recommender(books, model) };
}

const { books, fresh } = makeWorld(180);
const recommender = fresh();
const bookOf = (id: string) => books.find((book) => book.id === id)!;

const histories = fc
  .uniqueArray(
    fc.record({
      book: fc.constantFrom(...books),
      status: fc.constantFrom<HistoryItem['status']>('read', 'read', 'dismissed', ...SHELF_STATUSES),
      rating: fc.option(fc.integer({ min: 1, max: 5 }), { freq: 2 }),
      at: fc.option(fc.integer({ min: 0, max: 25 }).map((days) => NOW - days * 86_400_000)),
      isMatched: fc.boolean(),
    }),
    { selector: ({ book }) => book.id, maxLength: 40, size: 'max' },
  )
  .map((items) =>
    items.map(({ book, isMatched, ...said }) => makeHistoryItem(book, { ...said, bookId: isMatched ? book.id : null })),
  );

const on = fc.constant(true);
const rules: fc.Arbitrary<Rules> = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      finish_series: on,
      standalones: on,
      hidden_gems: on,
      wildcard: on,
      new_authors: on,
      three_strikes: on,
      max_pages: fc.integer({ min: 300, max: 700 }),
      years: fc.record({ from: fc.integer({ min: 1950, max: 2000 }) }),
      exclude_tags: fc.subarray(SOME_TAGS, { maxLength: 2 }),
    },
    { requiredKeys: [] },
  ),
);

const requests: fc.Arbitrary<DealRequest> = fc
  .record({ history: histories, rules, seed: fc.string(), customPrompt: fc.constantFrom('', '', 'short literary') })
  .map(({ history, seed, ...chosen }) => ({
    history,
    seed,
    preferences: makePreferences(chosen),
    placed: [],
    count: 20,
    now: NOW,
  }));

const holds = (check: (request: DealRequest) => void) => fc.assert(fc.property(requests, check), RUNS);
const dealtBy = (request: DealRequest) => deal(recommender, request).picks.map((pick) => bookOf(pick.bookId));

describe('every deal', () => {
  it('holds no known book, and no book twice', () =>
    holds((request) => {
      const titles = [...dealtBy(request), ...request.history].map(({ title }) => title);
      expect(new Set(titles).size).toBe(titles.length);
    }));

  it('keeps each series in order', () =>
    holds((request) => {
      for (const { name, position } of dealtBy(request).flatMap((book) => book.series ?? [])) {
        const read = request.history.filter((item) => item.status === 'read' && item.series?.name === name);
        expect(position).toBe(Math.max(0, ...read.map((item) => item.series!.position!)) + 1);
      }
    }));

  it('obeys the filters, and speaks briefly and only for active rules', () =>
    holds((request) => {
      const { max_pages, years, exclude_tags = [], standalones } = request.preferences.rules;
      for (const { bookId, ruleHits } of deal(recommender, request).picks) {
        const book = bookOf(bookId);
        if (max_pages) expect(book.pages ?? Infinity).toBeLessThanOrEqual(max_pages);
        if (years) expect(book.year ?? -Infinity).toBeGreaterThanOrEqual(years.from!);
        if (standalones) expect(book.series).toBeNull();
        expect(exclude_tags.filter((tag) => book.tags.includes(tag))).toEqual([]);
        for (const { rule, message } of ruleHits) {
          expect(request.preferences.rules).toHaveProperty(rule);
          expect(message).toMatch(/^\S+( \S+){2,4}$/);
        }
      }
    }));

  it('is the same for the same seed, in another process and after an undo', () =>
    holds((request) => {
      const before = deal(fresh(), request);
      deal(recommender, { ...request, history: [...request.history, liked(books[0]!)] });
      expect(deal(recommender, structuredClone(request))).toEqual(before);
    }));

  it('continues the same way from any of its cards', () =>
    fc.assert(
      fc.property(requests, fc.nat(19), (request, shown) => {
        const { picks } = deal(recommender, request);
        const placed = picks.slice(0, shown).map((pick) => pick.bookId);
        expect(deal(recommender, { ...request, placed, count: 20 - placed.length }).picks).toEqual(picks.slice(shown));
      }),
      RUNS,
    ));

  it('names only books without which the score would be lower', () => {
    let named = 0;
    holds((request) => {
      const scores = scoreBooks(recommender, request);
      for (const { bookId, becauseOf, reason } of deal(recommender, { ...request, count: 8 }).picks) {
        const book = recommender.index.numberOf(bookId);
        for (const { title } of becauseOf.map(bookOf)) {
          const history = request.history.filter((item) => item.title !== title);
          expect(reason).toContain(title);
          expect(scoreBooks(recommender, { ...request, history })[book]).toBeLessThan(scores[book]!);
          named += 1;
        }
      }
    });
    expect(named).toBeGreaterThan(200);
  });

  it('gives a group nothing that a member has read, and no hint of who read what', () =>
    fc.assert(
      fc.property(fc.array(histories, { maxLength: 4 }), rules, (members, chosen) => {
        const { picks } = dealForGroup(recommender, {
          members,
          rules: chosen,
          allowRereads: false,
          placed: [],
          count: 20,
          seed: '',
          now: NOW,
        });
        const read = members
          .flat()
          .filter((item) => item.status === 'read')
          .map((item) => item.title);
        expect(picks.filter((pick) => read.includes(bookOf(pick.bookId).title))).toEqual([]);
        expect(picks.filter((pick) => pick.becauseOf.length > 0 || /Title|Writer/.test(pick.reason))).toEqual([]);
      }),
      RUNS,
    ));
});

it('scores a long history the same from remembered sums as from none', () => {
  const world = makeWorld(600);
  const warm = world.fresh();
  const old = world.books.slice(0, 500).map((book) => liked(book, { at: NOW / 2 }));
  const swiped = [...old, liked(world.books[550]!)];
  for (const history of [old, swiped, old, old.toSpliced(7, 1, liked(world.books[7]!, { rating: 1, at: NOW / 2 }))]) {
    const reader = { history, preferences: makePreferences(), now: NOW };
    expect(scoreBooks(warm, reader)).toEqual(scoreBooks(world.fresh(), reader));
  }
});
