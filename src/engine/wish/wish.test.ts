import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dealFrom, liked, makeShelf } from '@test/engine';
import { makeBook } from '@test/factories';
import { Recommender, understandWish } from '..';

const cosy = makeBook({ tags: ['mystery', 'cosy'], pages: 200, popularity: 0.4 });
const cosyRomance = makeBook({ tags: ['mystery', 'romance', 'cosy'], pages: 200, popularity: 0.9 });
const pirates = makeBook({ description: 'A pirate sails.', author: 'J. R. Hale', year: 1994 });
const dune = makeBook({ title: 'Dune', tags: ['science-fiction', 'space', 'dark'] });
const kin = makeBook({ tags: ['science-fiction', 'space', 'funny'], popularity: 0.8 });
const fantasy = makeShelf(30, { tags: ['fantasy', 'dragons'], popularity: 0.8 });
const books = [cosy, cosyRomance, pirates, dune, kin, ...fantasy];
const recommender = new Recommender(books);

it.each([
  ['short cosy mystery, no romance', ['short', 'cosy', 'mystery'], ['romance'], []],
  ['Cozy mysteries without romance or dragons', ['cosy', 'mystery'], ['romance', 'dragons'], []],
  ["I don't like sci-fi but I love dragons", ['dragons'], ['science fiction'], []],
  ['something like Dune but funnier', ['like Dune', 'funny'], [], []],
  ['nothing too long, not too dark', [], ['long', 'dark'], []],
  ['pirates from the 90s under 400 pages', ['pirates', '1990s', 'under 400 pages'], [], []],
  ['no more than 400 pages', [], ['more than 400 pages'], []],
  ['anything by J. R. Hale. No fantasy', ['J. R. Hale'], ['fantasy'], []],
  ['zeppelins and poetry', [], [], ['zeppelins', 'poetry']],
  ['', [], [], []],
])('reads %j', (text, wanted, unwanted, ignored) => {
  expect(understandWish(recommender, text)).toEqual({ wanted, unwanted, ignored });
});

it.each([
  ['short cosy mystery, no romance', cosy, 'Fits your wish: short, cosy, mystery'],
  ['pirates', pirates, 'Fits your wish: mentions “pirates”'],
  ['like Dune', kin, 'Like Dune, as you wished'],
])('steers the deck against the history with %j', (customPrompt, first, reason) => {
  const { picks } = dealFrom(books, { history: [liked(fantasy[0]!)], preferences: { customPrompt } });
  expect(picks[0]).toMatchObject({ bookId: first.id, reason });
});

it('still deals a full round for any text at all', () => {
  const word = fc.oneof(
    fc.fullUnicodeString(),
    fc.constantFrom('no', 'like', 'Dune', 'fantasy', '(.*', '\\', 'constructor', 'under 10 pages'),
  );
  const check = (words: string[]) =>
    expect(dealFrom(books, { preferences: { customPrompt: words.join(' ') } }).picks).toHaveLength(20);
  fc.assert(
    fc.property(fc.array(word), (words) => void check(words)),
    { seed: 1, numRuns: 100 },
  );
});
