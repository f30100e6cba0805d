const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** Not `Intl`, whose month names differ between the server and browsers. */
export function longDate(iso: string): string {
  const [year, month = 1, day] = iso.slice(0, 10).split('-').map(Number);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

export function yearName(year: number): string {
  return year < 0 ? `${-year} BC` : String(year);
}

/** Phrases that read as in the middle of a sentence, as a list that stands alone. */
export function listed(phrases: string[]): string {
  return phrases.join(', ').replace(/^./, (first) => first.toUpperCase());
}

/** A limit by its round name, whether it is counted in 1,024s or in 1,000s: both 50 × 2²⁰ and 50 × 10⁶ are 50 MB. */
export function sizeName(bytes: number): string {
  const base = bytes % 1e6 === 0 ? 1000 : 1024;
  const power = [3, 2].find((power) => bytes >= base ** power) ?? 1;
  return `${Math.floor(bytes / base ** power)} ${['kB', 'MB', 'GB'][power - 1]}`;
}

/** Cuts text to this many UTF-16 units, and never through a character. */
export function shorten(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
