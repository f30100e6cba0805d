/**
 * Books that belong together: all that one reader rated, or all that is on one shelf.
 * Basket `n` is the entries from `starts[n]` up to `starts[n + 1]`, and holds a book at most once.
 */
export interface Baskets {
  starts: Int32Array;
  /** Places in the `keys` of the evidence. */
  books: Int32Array | Uint16Array;
  /** Stars, or how many readers shelved the book so. */
  values: Float32Array | Uint8Array;
}

/** What a source knows about which of its books go together. */
export interface SourceEvidence {
  keys: string[];
  ratings: Baskets;
  shelves: Baskets;
}

/** A copy in the smallest arrays that lose nothing. Whole stars for 10,000 books take three bytes each, not eight. */
export function compacted({ starts, books, values }: Baskets): Baskets {
  const [fewBooks, wholeValues] = [new Uint16Array(books), new Uint8Array(values)];
  return {
    starts: starts.slice(),
    books: fewBooks.every((book, at) => book === books[at]) ? fewBooks : books.slice(),
    values: wholeValues.every((value, at) => value === values[at]) ? wholeValues : values.slice(),
  };
}

/** Gathers entries in any order. Typed arrays, because there may be many millions. */
export class BasketBuilder {
  private readonly numbers = new Map<number | string, number>();
  private entries = new Int32Array(2 * 1024);
  private values = new Float32Array(1024);
  private size = 0;

  add(basket: number | string, book: number, value: number): void {
    if (this.size === this.values.length) {
      const { entries, values } = this;
      (this.entries = new Int32Array(2 * entries.length)).set(entries);
      (this.values = new Float32Array(2 * values.length)).set(values);
    }
    let number = this.numbers.get(basket);
    if (number === undefined) this.numbers.set(basket, (number = this.numbers.size));
    this.entries[2 * this.size] = number;
    this.entries[2 * this.size + 1] = book;
    this.values[this.size++] = value;
  }

  /** Baskets come in the order first seen, their books in rising order. Of two entries for a book, the later is kept. */
  finish(): Baskets {
    const { entries, size } = this;
    const order = sortedBy(
      entries,
      0,
      sortedBy(
        entries,
        1,
        new Int32Array(size).map((_zero, at) => at),
      ),
    );
    const starts = new Int32Array(this.numbers.size + 1);
    const books = new Int32Array(size);
    const values = new Float32Array(size);
    let kept = 0;
    for (const entry of order) {
      const basket = entries[2 * entry]!;
      const book = entries[2 * entry + 1]!;
      if (starts[basket + 1] === 0 || books[kept - 1] !== book) books[kept++] = book;
      values[kept - 1] = this.values[entry]!;
      starts[basket + 1] = kept;
    }
    return { starts, books: books.slice(0, kept), values: values.slice(0, kept) };
  }
}

/** A stable counting sort of `order`, by one of the two numbers of each entry. */
function sortedBy(entries: Int32Array, field: 0 | 1, order: Int32Array): Int32Array {
  const largest = order.reduce((most, entry) => Math.max(most, entries[2 * entry + field]!), 0);
  const next = new Int32Array(largest + 2);
  for (const entry of order) next[entries[2 * entry + field]! + 1]!++;
  for (let key = 1; key < next.length; key++) next[key]! += next[key - 1]!;
  const sorted = new Int32Array(order.length);
  for (const entry of order) sorted[next[entries[2 * entry + field]!]!++] = entry;
  return sorted;
}
