import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeHistoryItem, makePreferences, makeShelf, NOW } from '@test/engine';
import { makeBook } from '@test/factories';
import { deal, explain, Recommender, wantedPile } from '.';

const catalogue = makeShelf(30, ['fantasy']);
const shared = new Recommender(catalogue);
const preferences = makePreferences({ dealFrom: 'want' });

const shelves = fc.array(
  fc.record({
    author: fc.constantFrom(catalogue[0]!.author, catalogue[1]!.author, 'Ida Venn', 'Tom Ash', ''),
    tags: fc.constantFrom([], ['fantasy'], ['funny']),
    series: fc.option(fc.record({ name: fc.constant('Tides'), position: fc.constantFrom(null, 0.5, 1, 1.5, 2, 3) })),
    status: fc.constantFrom('want' as const, 'want' as const, 'read' as const, 'passed' as const),
  }),
  { maxLength: 25 },
);

it('deals as many wanted books as it says, for the reasons that their pages give, whatever it has dealt before', () => {
  fc.assert(
    fc.property(shelves, (entries) => {
      const own = entries.map(({ author, tags, series }) =>
        makeBook({ author, tags: [...tags], series, source: 'own', popularity: 0 }),
      );
      const history = [
        ...own.map((book, at) => makeHistoryItem(book, { status: entries[at]!.status })),
        ...catalogue.slice(0, 6).map((book, at) => makeHistoryItem(book, { status: at % 2 ? 'want' : 'read' })),
      ];
      const reader = { history, preferences, now: NOW };
      const request = { ...reader, placed: [], count: 100, seed: 'a' };
      const recommender = shared.withOwn(own);
      deal(recommender, { ...request, history: history.slice(3) });
      const { picks } = deal(recommender, request);

      expect(picks).toEqual(deal(shared.withOwn(own), request).picks);
      const { total, dealable, sequels } = wantedPile(recommender, reader)!;
      expect([picks.length, dealable + sequels]).toEqual([dealable, total]);
      for (const { bookId, reason, becauseOf } of picks) {
        expect(history.find((item) => item.bookId === bookId)?.status).toBe('want');
        expect(becauseOf).not.toContain(bookId);
        expect(reason).toBe(explain(recommender, reader, bookId)?.reason ?? 'On your want-to-read shelf');
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('keeps places for own books on a pile that the catalogue’s would fill', () => {
  const own = Array.from({ length: 10 }, () => makeBook({ source: 'own', popularity: 0 }));
  const history = [...catalogue, ...own].map((book) => makeHistoryItem(book, { status: 'want' }));
  const { picks } = deal(shared.withOwn(own), { history, preferences, now: NOW, placed: [], count: 20, seed: 'a' });
  expect(picks.filter(({ bookId }) => own.some(({ id }) => id === bookId)).length).toBeGreaterThanOrEqual(5);
});
