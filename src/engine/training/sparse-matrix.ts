/** A matrix that holds only its non-zero entries, row by row. It has at most 65,536 columns. */
export interface SparseMatrix {
  starts: Int32Array;
  columns: Uint16Array;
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
  const columns = new Uint16Array(starts[rows]!);
  const values = new Float32Array(columns.length);
  entries((row, column, value) => {
    if (value === 0) return;
    columns[next[row]!] = column;
    values[next[row]!++] = value;
  });
  return { starts, columns, values };
}

/** Puts each row's entries in rising order of column, in place. */
export function sortRows(matrix: SparseMatrix): SparseMatrix {
  const { starts, columns, values } = matrix;
  const longest = starts.reduce((most, start, row) => Math.max(most, (starts[row + 1] ?? start) - start), 0);
  // One number holds an entry's column and its place, as plain numbers sort many times faster.
  const [keys, unsorted] = [new Float64Array(longest), new Float32Array(longest)];
  for (let row = 0; row < starts.length - 1; row++) {
    const [start, end] = [starts[row]!, starts[row + 1]!];
    for (let at = 0; at < end - start; at++) keys[at] = columns[start + at]! * longest + at;
    unsorted.set(values.subarray(start, end));
    keys
      .subarray(0, end - start)
      .sort()
      .forEach((key, at) => {
        columns[start + at] = Math.floor(key / longest);
        values[start + at] = unsorted[key % longest]!;
      });
  }
  return matrix;
}
