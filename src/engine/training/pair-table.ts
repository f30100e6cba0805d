import type { Cooccurrence } from './cooccurrence';

const cellOf = (later: number, earlier: number): number => (later * (later + 1)) / 2 + earlier;

function bitsIn(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The co-occurrence of only those pairs of books that will be asked for, which is a small part of the matrix. */
export class PairTable {
  /** A bit for each cell of the matrix's lower half, set if it is kept. */
  private readonly kept: Int32Array;
  /** For each word of `kept`, how many bits are set before it, which is where its values start. */
  private readonly before: Int32Array;
  private readonly values: Float32Array;

  /** Keeps each book with each of its neighbours, and those with each other. Neighbours are in rising order. */
  constructor(together: Cooccurrence, neighbours: readonly Int32Array[]) {
    const kept = (this.kept = new Int32Array(Math.ceil(cellOf(neighbours.length, 0) / 32)));
    const keep = (cell: number): number => (kept[cell >>> 5]! |= 1 << cell);
    neighbours.forEach((chosen, book) =>
      chosen.forEach((one, at) => {
        keep(cellOf(Math.max(one, book), Math.min(one, book)));
        for (let other = 0; other <= at; other++) keep(cellOf(one, chosen[other]!));
      }),
    );

    let count = 0;
    this.before = kept.map((word) => (count += bitsIn(word)) - bitsIn(word));
    this.values = new Float32Array(count);
    let next = 0;
    together.mapRows(
      (book, row) => {
        for (let other = 0, cell = cellOf(book, 0); other <= book; other++, cell++) {
          if (kept[cell >>> 5]! & (1 << cell)) this.values[next++] = row[other]!;
        }
      },
      { isLowerHalf: true },
    );
  }

  /** Only for a pair that was kept. */
  get(one: number, other: number): number {
    const cell = one > other ? cellOf(one, other) : cellOf(other, one);
    const word = cell >>> 5;
    return this.values[this.before[word]! + bitsIn(this.kept[word]! & ~(-1 << cell))]!;
  }
}
