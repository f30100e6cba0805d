import type { Identifiers, Series } from '@/contracts/book';
import { normalize } from '@/contracts/normalize';
import { MAX_FILE_BYTES, MAX_ROWS, tooLarge } from './limits';

const LIMITS = {
  names: { most: 100 * MAX_ROWS, of: 'characters of titles, authors and series' },
  labels: { most: 20 * MAX_ROWS, of: 'shelf labels and identifiers' },
  prose: { most: MAX_FILE_BYTES, of: 'characters of reviews, notes and shelf labels' },
};
const KINDS = Object.keys(LIMITS) as (keyof typeof LIMITS)[];

interface Described {
  title: string;
  series?: Series | null;
  identifiers?: Identifiers;
  customShelves?: string[];
  review?: string | null;
  notes?: string | null;
}

/** Adds up the text of many books. Each may be within its own limits, and all together too much to match, sort or hold. */
export class TextBudget {
  private readonly used = { names: 0, labels: 0, prose: 0 };

  add({ title, series, identifiers = {}, customShelves = [], review, notes }: Described, people: string[]): void {
    // As they are compared, when one character can become eighteen.
    this.used.names += normalize([title, series?.name, ...people].join(''), 'NFKD').length;
    this.used.labels += customShelves.length + Object.values(identifiers).flat().length;
    for (const text of [review, notes, ...customShelves]) this.used.prose += text?.length ?? 0;
  }

  /** The limit that has been passed, in words. */
  get excess(): string | undefined {
    const kind = KINDS.find((each) => this.used[each] > LIMITS[each].most);
    return kind && `more than ${LIMITS[kind].most.toLocaleString('en')} ${LIMITS[kind].of}`;
  }

  /** For a file that is being read, which is refused at the first book too many. */
  spend(book: Described, people: string[]): void {
    this.add(book, people);
    if (this.excess) throw tooLarge(`The file has ${this.excess}. Shorten or remove the longest.`);
  }
}
