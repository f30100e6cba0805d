/** Every book's tags and terms as numbers, and the books that have each, so that nothing need read every book. */
import type { CatalogueBook } from '@/contracts/book';
import type { BookIndex } from './book-index';

/** How much is recorded of a book. Only one that somebody has looked at has all its places and subjects. */
export const DEPTH = { blurbOnly: 0, partial: 1, full: 2 } as const;

export function depthOf({ tags, subjects, places, contentNotes }: CatalogueBook): number {
  if (tags.length + subjects.length + places.length === 0) return DEPTH.blurbOnly;
  return contentNotes === null ? DEPTH.partial : DEPTH.full;
}

class LabelIndex {
  /** A book's labels are those in `labels` from its start up to the next book's. */
  readonly starts: Int32Array;
  readonly labels: Int32Array;
  /** The share of labelled books that have each label. */
  readonly shares: Float32Array;
  readonly blurbOnly: number[] = [];
  /** The books that nobody has looked at for content. */
  readonly unreviewed: number[] = [];
  private readonly byName = new Map<string, { label: number; books: number[] }>();

  constructor(books: readonly CatalogueBook[]) {
    const labels: number[] = [];
    this.starts = new Int32Array(books.length + 1);
    books.forEach((book, number) => {
      for (const names of [book.tags, book.subjects, book.places, book.periods]) {
        for (const name of names) this.add(name, number, labels);
      }
      this.starts[number + 1] = labels.length;
      if (depthOf(book) === DEPTH.blurbOnly) this.blurbOnly.push(number);
      if (book.contentNotes === null) this.unreviewed.push(number);
    });
    this.labels = Int32Array.from(labels);
    const labelled = Math.max(1, books.length - this.blurbOnly.length);
    this.shares = Float32Array.from(this.byName.values(), (one) => one.books.length / labelled);
  }

  /** A tag and a subject of one name are one label. */
  private add(name: string, book: number, labels: number[]): void {
    let known = this.byName.get(name);
    if (!known) this.byName.set(name, (known = { label: this.byName.size, books: [] }));
    if (known.books.at(-1) === book) return;
    known.books.push(book);
    labels.push(known.label);
  }

  booksWith(name: string): readonly number[] {
    return this.byName.get(name)?.books ?? [];
  }
}

const built = new WeakMap<BookIndex, LabelIndex>();

export function labelIndexOf(index: BookIndex): LabelIndex {
  if (!built.has(index)) built.set(index, new LabelIndex(index.books));
  return built.get(index)!;
}
