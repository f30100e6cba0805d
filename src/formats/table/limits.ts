import { Refusal } from '@/contracts/errors';

export const MAX_ROWS = 100_000;
/** Empty rows included: a spreadsheet can save every row it has. */
export const MAX_ROW_NUMBER = 2 ** 20;
/** Of any text file. JSON and reviews take several to a book. */
export const MAX_LINES = 3_000_000;
/** Those with a name. A stray cell makes a spreadsheet save thousands without one. */
export const MAX_COLUMNS = 1000;
/** Empty ones included, in the rows that hold anything. The widest export has about 60 to a row. */
export const MAX_CELLS = 100 * MAX_ROWS;
export const MAX_CELL_LENGTH = 2 ** 20;

export function tooLarge(message: string): Refusal {
  return new Refusal(413, 'file_too_large', message);
}

export function tooManyRows(limit = MAX_ROWS): Refusal {
  const message = `The file has more than ${limit.toLocaleString('en')} rows. Split it into smaller files.`;
  return new Refusal(413, 'too_many_rows', message);
}

export function tooManyLines(limit: number): Refusal {
  const message = `The file has more than ${limit.toLocaleString('en')} lines, counting empty ones. Delete those, or split it into smaller files.`;
  return new Refusal(413, 'too_many_rows', message);
}

export function tooManyCells(): Refusal {
  return tooLarge(
    `The file has more than ${MAX_CELLS.toLocaleString('en')} cells, counting empty ones. Delete the columns that you do not need.`,
  );
}

export function unreadable(message: string): Refusal {
  return new Refusal(422, 'unreadable_file', message);
}

export function noBooks(): Refusal {
  return unreadable('The file has a header but no books.');
}

export function unknownFormat(message: string): Refusal {
  return new Refusal(422, 'unknown_format', message);
}
