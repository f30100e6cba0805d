import { MAX_CELLS, MAX_ROWS, tooManyCells, tooManyRows } from './limits';

const MAX_LISTS_AND_OBJECTS = 20 * MAX_ROWS;

/** Millions of tiny values take many times their size once parsed, so they are counted first. */
export function checkJsonSize(text: string): void {
  if (hasMoreThan(MAX_LISTS_AND_OBJECTS, /[{[]/g, text)) throw tooManyRows();
  if (hasMoreThan(MAX_CELLS, /,/g, text)) throw tooManyCells();
}

function hasMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  while (pattern.test(text)) if (++count > limit) return true;
  return false;
}
