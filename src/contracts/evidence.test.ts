import { expect, it } from 'vitest';
import { BasketBuilder, compacted } from './evidence';

it.each([
  ['whole stars for a few books', 9_999, 5, 6],
  ['half stars', 9_999, 4.5, 12],
  ['a shelf of thousands', 9_999, 256, 12],
  ['very many books', 65_536, 5, 10],
])('compacts %s without loss', (_name, book, value, bytes) => {
  const builder = new BasketBuilder();
  builder.add('reader', 0, 1);
  builder.add('reader', book, value);
  const { starts, books, values } = compacted(builder.finish());
  expect([[...starts], [...books], [...values]]).toEqual([
    [0, 2],
    [0, book],
    [1, value],
  ]);
  expect(books.byteLength + values.byteLength).toBe(bytes);
});
