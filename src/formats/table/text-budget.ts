import type { Identifiers, Series } from '@/contracts/book';
import { MAX_FILE_BYTES } from '@/contracts/file-limit';
import { normalize } from '@/contracts/normalize';
import { MAX_ROWS, tooLarge } from './limits';

/** A book's usually come to 60. So no shelf costs much more to sort or search than an ordinary one of its size. */
const NAMES = { spare: 1_000_000, perBook: 150, most: 100 * MAX_ROWS };
const MAX_LABELS = 20 * MAX_ROWS;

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
  private readonly used = { books: 0, names: 0, labels: 0, prose: 0 };

  add({ title, series, identifiers = {}, customShelves = [], review, notes }: Described, people: string[]): void {
    this.used.books += 1;
    // As they are compared, when one character can become eighteen.
    this.used.names += normalize([title, series?.name, ...people].join(''), 'NFKD').length;
    this.used.labels += customShelves.length + Object.values(identifiers).flat().length;
    for (const text of [review, notes, ...customShelves]) this.used.prose += text?.length ?? 0;
  }

  /** The limit that has been passed, in words. */
  get excess(): string | undefined {
    const { books, names, labels, prose } = this.used;
    const over = (limit: number, what: string) => `more than ${limit.toLocaleString('en')} ${what}`;
    if (names > NAMES.most) return over(NAMES.most, 'characters of titles, authors and series');
    if (names > NAMES.spare + NAMES.perBook * books)
      return over(NAMES.perBook, 'characters of title, author and series to a book');
    if (labels > MAX_LABELS) return over(MAX_LABELS, 'shelf labels and identifiers');
    return prose > MAX_FILE_BYTES ? over(MAX_FILE_BYTES / 2 ** 20, 'MB of reviews, notes and shelf labels') : undefined;
  }

  /** For a file that is being read, which is refused at the first book too many. */
  spend(book: Described, people: string[]): void {
    this.add(book, people);
    if (this.excess) throw tooLarge(`The file has ${this.excess}. Shorten or remove the longest.`);
  }
}
