import { normalize } from '@/contracts/normalize';

const MAX_LENGTH = 100;

/**
 * The ISBN-13 in a cell, or null. Restores the leading zeros that a spreadsheet dropped. A value such as `9.78E+12`
 * has lost its digits and is never expanded, since unrelated books would share the result.
 */
export function toIsbn13(cell: string): string | null {
  if (cell.length > MAX_LENGTH) return null;
  const text = normalize(cell, 'NFKC')
    .toUpperCase()
    .replace(/^(URN:)?ISBN(-?1[03][: ])?:?|[.,]0{1,2}$/g, '')
    .replace(/[\s\p{Pd}[\]="',.]/gu, '');
  if (/^97[89]\d{10}$/.test(text)) return text === withCheckDigit(text.slice(0, 12)) ? text : null;
  if (!/^\d{6,9}[\dX]$/.test(text) || /^(\d)\1+$/.test(text)) return null;
  const isbn10 = text.padStart(10, '0');
  let sum = 0;
  for (let at = 0; at < 10; at++) sum += (isbn10[at] === 'X' ? 10 : Number(isbn10[at])) * (10 - at);
  return sum % 11 === 0 ? withCheckDigit(`978${isbn10.slice(0, 9)}`) : null;
}

/** Null for one that starts with 979, which has no short form. */
export function toIsbn10(isbn13: string): string | null {
  if (!/^978\d{10}$/.test(isbn13)) return null;
  const nine = isbn13.slice(3, 12);
  return nine + '0123456789X'[[...nine].reduce((sum, digit, at) => sum + Number(digit) * (at + 1), 0) % 11];
}

function withCheckDigit(twelve: string): string {
  let sum = 0;
  for (let at = 0; at < 12; at++) sum += Number(twelve[at]) * (at % 2 ? 3 : 1);
  return twelve + ((10 - (sum % 10)) % 10);
}
