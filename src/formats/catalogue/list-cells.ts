/** What reading any cell of the admin's own list needs. */

/** In one cell. */
export const MAX_ITEMS = 200;
export const SAYS_NOTHING = /^(n\/?a|null|none|nan|unknown|#n\/a|\\n|[-–—?]+)$/i;

export class BadRow extends Error {}

export function text(name: string, value: string, maxLength: number): string {
  if (value === '') throw new BadRow(`It has no ${name}.`);
  if (value.length > maxLength) throw new BadRow(`The ${name} is longer than ${maxLength} characters.`);
  return value;
}

export function itemsIn(cell: string, separator = /[,;|\n]/): string[] {
  return cell
    .split(separator, MAX_ITEMS)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function keep<Value>(written: string, understood: Value[], leftOut: Set<string>): Value[] {
  if (understood.length === 0) leftOut.add(written);
  return understood;
}

/** The start of a cell, to quote in a message. */
export function excerpt(value: string, length = 60): string {
  return value.length > length ? `${[...value.slice(0, 2 * length)].slice(0, length - 1).join('')}…` : value;
}
