/** A matrix that holds only its non-zero entries, row by row. */
export interface SparseMatrix {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

/** Visits every entry of a matrix. It is called more than once. */
export type Entries = (visit: (row: number, column: number, value: number) => void) => void;

/** Entries may come in any order, and zeros are dropped. */
export function matrixOf(rows: number, entries: Entries): SparseMatrix {
  const starts = new Int32Array(rows + 1);
  entries((row, _column, value) => void (value !== 0 && starts[row + 1]!++));
  for (let row = 0; row < rows; row++) starts[row + 1]! += starts[row]!;
  const next = starts.slice();
  const columns = new Int32Array(starts[rows]!);
  const values = new Float32Array(columns.length);
  entries((row, column, value) => {
    if (value === 0) return;
    columns[next[row]!] = column;
    values[next[row]!++] = value;
  });
  return { starts, columns, values };
}

/** How much each book shares a basket (a set of books, such as one reader's) with every other: `XᵀX`, row by row. */
export class Cooccurrence {
  readonly diagonal: Float32Array;
  private readonly byBasket: SparseMatrix;
  private readonly byBook: SparseMatrix;

  constructor(baskets: number, books: number, entries: Entries) {
    this.byBasket = matrixOf(baskets, entries);
    this.byBook = matrixOf(books, (visit) => entries((basket, book, value) => visit(book, basket, value)));
    this.diagonal = new Float32Array(books);
    this.byBasket.columns.forEach((book, at) => (this.diagonal[book]! += this.byBasket.values[at]! ** 2));
  }

  fillRow(book: number, row: Float32Array): void {
    const { byBook } = this;
    const { starts, columns, values } = this.byBasket;
    row.fill(0);
    for (let entry = byBook.starts[book]!; entry < byBook.starts[book + 1]!; entry++) {
      const basket = byBook.columns[entry]!;
      const weight = byBook.values[entry]!;
      for (let at = starts[basket]!, end = starts[basket + 1]!; at < end; at++)
        row[columns[at]!]! += weight * values[at]!;
    }
  }
}
