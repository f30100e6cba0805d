import { normalize } from '@/contracts/normalize';

const MAX_LENGTH = 100;

/** A small number such as a rating or a place in a series: `4.5`, `4,5`, `4½` or `4.5E+00`. Null for anything else. */
export function readDecimal(cell: string): number | null {
  if (cell.length > MAX_LENGTH) return null;
  const text = normalize(cell.replace(/\s?½/, '.5'), 'NFKC').replace('−', '-').replace(',', '.').trim();
  return /^[+-]?(\d{1,20}(\.\d{0,20})?|\.\d{1,20})(e[+-]?\d{1,2})?$/i.test(text) ? Number(text) : null;
}

/** A count, a year or an id. A separator before exactly three digits groups thousands: `1,234`, `1.234`, `1 234,0`. */
export function readWholeNumber(cell: string): number | null {
  if (cell.length > MAX_LENGTH) return null;
  const grouped = /^(\d{1,3}(?:[,. '’]\d{3}){1,4})(?:[.,]0{1,2})?$/.exec(normalize(cell, 'NFKC').trim());
  const number = grouped?.[1] ? Number(grouped[1].replace(/\D/g, '')) : readDecimal(cell);
  return number !== null && Number.isSafeInteger(number) ? number : null;
}
