import type { CatalogueBook } from '@/contracts/book';
import { workKey } from '@/contracts/identity';
import type { Grouping } from './grouping';

const NO_BOOKS: readonly number[] = [];

/** Which works are inside which omnibus. A work inside one need not be in the catalogue itself. */
export class Omnibuses {
  private readonly parts = new Map<number, number[]>();
  private readonly wholes = new Map<number, number[]>();
  private readonly wholesByKey = new Map<string, number[]>();

  constructor(books: readonly CatalogueBook[], works: Grouping) {
    const note = <Key>(lists: Map<Key, number[]>, key: Key, book: number) =>
      lists.set(key, [...(lists.get(key) ?? []), book]);
    books.forEach(({ contains, author }, whole) => {
      for (const key of contains.map((title) => workKey({ title, author }))) {
        note(this.wholesByKey, key, whole);
        for (const part of works.booksIn(works.find(key)).filter((book) => book !== whole)) {
          note(this.parts, whole, part);
          note(this.wholes, part, whole);
        }
      }
    });
  }

  partsOf(book: number): readonly number[] {
    return this.parts.get(book) ?? NO_BOOKS;
  }

  holding(book: number): readonly number[] {
    return this.wholes.get(book) ?? NO_BOOKS;
  }

  /** The same, by the `workKey` of a work that the catalogue lacks. */
  holdingWork(key: string): readonly number[] {
    return this.wholesByKey.get(key) ?? NO_BOOKS;
  }
}
