import { expect, test } from 'vitest';
import type { CatalogueBook } from '@/contracts/book';
import { makeBook } from '@test/factories';
import { wellKnownBooks } from './well-known';

const book = (id: string, popularity: number, rest: Partial<CatalogueBook> = {}) =>
  makeBook({ id, author: id, tags: ['fantasy'], popularity, ...rest });
const wallOf = (books: CatalogueBook[], count = 10) => wellKnownBooks(books, count).map(({ id }) => id);

test('spans genres before it repeats one', () => {
  const books = [book('a', 0.9), book('b', 0.8), book('c', 0.3, { tags: ['non-fiction', 'memoir'] })];
  expect(wallOf(books, 2)).toEqual(['a', 'c']);
});

test('leaves out later volumes, box sets, hidden books and an author’s second book', () => {
  const books = [
    book('sequel', 0.9, { series: { name: 'Saga', position: 2 } }),
    book('box', 0.9, { isCollection: true }),
    book('hidden', 0.9, { hidden: true }),
    book('first', 0.8, { series: { name: 'Saga', position: 1 } }),
    book('second', 0.7, { author: 'first' }),
  ];
  expect(wallOf(books)).toEqual(['first']);
});

test('among equals prefers the book that others are likened to', () => {
  expect(wallOf([book('a', 0.9, { readAlikeIds: ['b'] }), book('b', 0.9)])).toEqual(['b', 'a']);
});

test('fills up from a catalogue with no tags', () => {
  expect(wallOf([book('a', 0.1, { tags: [] }), book('b', 0.2, { tags: [] })])).toEqual(['b', 'a']);
});
