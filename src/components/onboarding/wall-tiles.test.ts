import { expect, test } from 'vitest';
import { makeBook } from '@test/factories';
import { wallTiles } from './wall-tiles';

const book = (id: string) => makeBook({ id, title: id });
const books = (ids: string) => [...ids].map(book);
const order = (tiles: ReturnType<typeof wallTiles>) => tiles.map((tile) => tile.book.id).join('');

test('a tap adds three related books after its own, and none that the wall has', () => {
  const tiles = wallTiles(books('ABC'), [{ book: book('B'), related: books('Cwxyz') }]);
  expect(order(tiles)).toBe('ABwxyC');
  expect(tiles[2]?.like).toBe('B');
});

test('a book found by search leads the wall', () => {
  expect(order(wallTiles(books('AB'), [{ book: book('S'), related: books('x') }]))).toBe('SxAB');
});
