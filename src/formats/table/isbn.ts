/**
 * The ISBN-13 in a cell, or null. Restores the leading zeros that a spreadsheet dropped. A value such as `9.78E+12`
 * has lost its digits and is never expanded, since unrelated books would share the result.
 */
export function toIsbn13(cell: string): string | null {
  const text = cell
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^(URN:)?ISBN(-?1[03][: ])?:?|[.,]0{1,2}$/g, '')
    .replace(/[\s\p{Pd}[\]="',.]/gu, '');
  if (/^97[89]\d{10}$/.test(text)) return text === withCheckDigit(text.slice(0, 12)) ? text : null;
  if (!/^\d{6,9}[\dX]$/.test(text) || /^(\d)\1+$/.test(text)) return null;
  const isbn10 = text.padStart(10, '0');
  const sum = [...isbn10].reduce((total, digit, at) => total + (digit === 'X' ? 10 : Number(digit)) * (10 - at), 0);
  return sum % 11 === 0 ? withCheckDigit(`978${isbn10.slice(0, 9)}`) : null;
}

function withCheckDigit(twelve: string): string {
  const sum = [...twelve].reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0);
  return twelve + ((10 - (sum % 10)) % 10);
}
