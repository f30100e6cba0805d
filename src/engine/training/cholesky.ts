/**
 * Solves `A x = b` for a symmetric positive-definite `A` of `size` rows, of which only the lower triangle is read.
 * `A` is overwritten by its Cholesky factor and `b` by `x`.
 */
export function solveInPlace(a: Float64Array, b: Float64Array, size: number): void {
  for (let row = 0; row < size; row++) {
    const rowStart = row * size;
    for (let column = 0; column <= row; column++) {
      const columnStart = column * size;
      let sum = a[rowStart + column]!;
      for (let k = 0; k < column; k++) sum -= a[rowStart + k]! * a[columnStart + k]!;
      a[rowStart + column] = column === row ? Math.sqrt(sum) : sum / a[columnStart + column]!;
    }
    for (let k = 0; k < row; k++) b[row]! -= a[rowStart + k]! * b[k]!;
    b[row]! /= a[rowStart + row]!;
  }
  for (let row = size - 1; row >= 0; row--) {
    b[row]! /= a[row * size + row]!;
    for (let k = 0; k < row; k++) b[k]! -= a[row * size + k]! * b[row]!;
  }
}
