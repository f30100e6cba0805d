import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Cooccurrence } from './cooccurrence';
import { PairTable } from './pair-table';

const [BASKETS, BOOKS] = [6, 12];
const anyBook = fc.nat(BOOKS - 1);
/** In any order, and perhaps with a book twice in a basket. */
const anyEntries = fc.array(fc.tuple(fc.nat(BASKETS - 1), anyBook, fc.nat(5)), { maxLength: 60, size: 'max' });
type Entry = [basket: number, book: number, value: number];

const together = (entries: Entry[]) =>
  new Cooccurrence(BASKETS, BOOKS, (visit) => entries.forEach((entry) => visit(...entry)));

function product(entries: Entry[]): number[][] {
  const rows = Array.from({ length: BOOKS }, () => Array<number>(BOOKS).fill(0));
  for (const [basket, book, value] of entries) {
    for (const other of entries) if (other[0] === basket) rows[book]![other[1]]! += value * other[2];
  }
  return rows;
}

it('gives the rows of the plain product', () => {
  fc.assert(
    fc.property(anyEntries, (entries) => {
      expect(together(entries).mapRows((_book, row) => [...row])).toEqual(product(entries));
    }),
  );
});

it('keeps every pair among a book and its neighbours', () => {
  const anyNeighbours = fc.array(fc.uniqueArray(anyBook, { maxLength: 4 }), { minLength: BOOKS, maxLength: BOOKS });
  fc.assert(
    fc.property(anyEntries, anyNeighbours, (entries, neighbours) => {
      const sorted = neighbours.map((chosen) => new Int32Array(chosen).sort());
      const [pairs, rows] = [new PairTable(together(entries), sorted), product(entries)];
      neighbours.forEach((chosen, book) => {
        for (const one of chosen) {
          for (const other of [book, ...chosen]) expect(pairs.get(one, other)).toBe(rows[one]![other]);
        }
      });
    }),
  );
});
