import { expect, it } from 'vitest';
import { splitSeries, workKey } from './identity';

it.each([
  ['A (Foundation, #1)', 'A', 'Foundation', 1],
  ['A (Calvin and Hobbes #10)', 'A', 'Calvin and Hobbes', 10],
  ['A (Moon Wreck, # 2)', 'A', 'Moon Wreck', 2],
  ['A (Forgotten Galaxy Book 3)', 'A', 'Forgotten Galaxy', 3],
  ['A  (Nightbirds, 1)', 'A', 'Nightbirds', 1],
  ['A (Shatter Me, #4.5)', 'A', 'Shatter Me', 4.5],
  ['A (Foundation, #1-3)', 'A', 'Foundation', null],
  ['A (Discworld, #4; Death, #1)', 'A', 'Discworld', 4],
  ['A (Discworld, #4, Death, #1)', 'A', 'Discworld', 4],
  ['A (Narnia (Publication Order), #2)', 'A', 'Narnia (Publication Order)', 2],
  ['A (The Stormlight Archive, #4, Part 2)', 'A, Part 2', 'The Stormlight Archive', 4],
])('takes the series off %s', (full, title, name, position) => {
  expect(splitSeries(full)).toEqual({ title, series: { name, position }, isCollection: position === null });
});

it.each(['A (German Edition)', 'A (Penguin Classics, 2006)', '(Series, #1)'])('leaves %s whole', (title) => {
  expect(splitSeries(title)).toEqual({ title, series: null, isCollection: false });
});

it('gives two spellings of one work the same key', () => {
  expect(workKey({ title: 'The Snowman', author: 'Jo Nesbø' })).toBe(workKey({ title: 'snowman', author: 'JO NESBO' }));
});

it('keeps apart titles that differ only in a symbol with a meaning', () => {
  const keys = ['Effective C', 'Effective C++', 'Effective C#'].map((title) => workKey({ title, author: 'Ian Perl' }));
  expect(new Set(keys).size).toBe(3);
});
