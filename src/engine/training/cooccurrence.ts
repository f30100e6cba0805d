import { NONE } from '../catalogue/grouping';
import { matrixOf, sortRows, type Entries, type SparseMatrix } from './sparse-matrix';

/** How much each book shares a basket (a set of books, such as one reader's) with every other: `XᵀX`, row by row. */
export class Cooccurrence {
  readonly diagonal: Float32Array;
  private readonly baskets: SparseMatrix;

  constructor(baskets: number, books: number, entries: Entries) {
    const { columns, values } = (this.baskets = sortRows(matrixOf(baskets, entries)));
    this.diagonal = new Float32Array(books);
    columns.forEach((book, at) => (this.diagonal[book]! += values[at]! ** 2));
  }

  /**
   * Visits each book's row, in one array that it reuses. With `isLowerHalf`, the books after it are left at zero.
   * Each basket waits in a queue at its next book, which spares a second copy of the entries, sorted by book.
   */
  mapRows<Result>(visit: (book: number, row: Float32Array) => Result, { isLowerHalf = false } = {}): Result[] {
    const { starts, columns, values } = this.baskets;
    const row = new Float32Array(this.diagonal.length);
    const nextEntry = starts.slice(0, -1);
    const firstInQueue = new Int32Array(row.length).fill(NONE);
    const [behind, due] = [new Int32Array(nextEntry.length), new Int32Array(nextEntry.length)];

    function queue(basket: number): void {
      if (nextEntry[basket] === starts[basket + 1]) return;
      const book = columns[nextEntry[basket]!]!;
      behind[basket] = firstInQueue[book]!;
      firstInQueue[book] = basket;
    }

    function add(basket: number, book: number): void {
      const [first, last] = [nextEntry[basket]!, starts[basket + 1]!];
      // Two of a source's books may be one here.
      let after = first;
      while (after < last && columns[after] === book) after++;
      const end = isLowerHalf ? after : last;
      for (let entry = first; entry < after; entry++)
        addScaled(row, columns, values, starts[basket]!, end, values[entry]!);
      nextEntry[basket] = after;
      queue(basket);
    }

    nextEntry.forEach((_entry, basket) => queue(basket));
    return Array.from(firstInQueue.keys(), (book) => {
      let count = 0;
      for (let basket = firstInQueue[book]!; basket !== NONE; basket = behind[basket]!) due[count++] = basket;
      row.fill(0);
      for (const basket of due.subarray(0, count).sort()) add(basket, book);
      return visit(book, row);
    });
  }
}

function addScaled(
  row: Float32Array,
  columns: Uint16Array,
  values: Float32Array,
  from: number,
  to: number,
  scale: number,
): void {
  for (let at = from; at < to; at++) row[columns[at]!]! += scale * values[at]!;
}
