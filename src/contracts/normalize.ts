/** Unicode's own bound for real text, in its stream-safe format (UAX #15). */
export const MAX_MARKS = 30;

/** The two half-width letters turn into marks in the compatibility forms. */
const MARK = '[\\p{M}\\uff9e\\uff9f]';
const PILE_OF_MARKS = new RegExp(`${MARK}(?<!${MARK}{2})${MARK}{${MAX_MARKS},}`, 'gu');

export function hasPileOfMarks(text: string): boolean {
  return text.search(PILE_OF_MARKS) >= 0;
}

/** Takes linear time. The built-in sorts the marks on a letter in quadratic time, so those past the bound are dropped. */
export function normalize(text: string, form: 'NFC' | 'NFD' | 'NFKC' | 'NFKD'): string {
  const bounded = text.replace(PILE_OF_MARKS, (pile) => [...pile.slice(0, 2 * MAX_MARKS)].slice(0, MAX_MARKS).join(''));
  // eslint-disable-next-line no-restricted-properties -- the one bounded call that the rule sends all others to
  return bounded.normalize(form);
}
