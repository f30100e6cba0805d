import type { CatalogueBook } from '@/contracts/book';
import type { Meaning } from '../../language/meaning';

/** Given what its pattern captured and the present year. Undefined uses the words up, and means nothing. */
type Read<Value> = (first: Value, second: Value, thisYear: number) => Meaning | undefined;

export interface Rule {
  pattern: RegExp;
  read: Read<string>;
}

const HUNDREDS = /^(\w+) (?:of )?hundred(?: and)?(?: (\w+ty))?$/;
export const TENS = ['', '', 'twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

/** "300", "3 hundred and fifty" or "couple hundred". */
function numberIn(text: string): number {
  const [, count, tens = ''] = HUNDREDS.exec(text) ?? [];
  if (count === undefined) return parseInt(text);
  const hundreds = count === 'couple' ? 2 : Number(count) || 1;
  return 100 * hundreds + 10 * Math.max(TENS.indexOf(tens), 0);
}

export function textRule(source: string, read: Read<string>): Rule {
  return { pattern: new RegExp(`^(?:${source})(?= |$)`), read };
}

export function rule(source: string, read: Read<number>): Rule {
  return textRule(source, (first, second, thisYear) => read(numberIn(first), numberIn(second), thisYear));
}

/** A book whose number is unknown passes neither the limit nor its opposite. */
export function range(label: string, field: 'pages' | 'year', from: number, to: number): Meaning {
  const matches = (book: CatalogueBook): boolean => book[field] !== null && book[field] >= from && book[field] <= to;
  return { kind: 'limit', label, matches, ruledOut: (book) => book[field] === null || matches(book) };
}
