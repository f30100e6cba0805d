import { NONE } from './catalogue/grouping';

/** Books from the highest value down, sorted only as far as they are read. Ties go to the lower number. */
export class Ranking {
  private readonly sorted: number[] = [];
  private unsorted: number;

  /** Takes over `heap`, the books to rank. */
  constructor(
    private readonly heap: Int32Array,
    readonly values: Float32Array,
  ) {
    this.unsorted = heap.length;
    for (let at = (heap.length >> 1) - 1; at >= 0; at--) this.sink(at);
  }

  static of(books: Iterable<number>, values: Float32Array): Ranking {
    return new Ranking(Int32Array.from(books), values);
  }

  /** NONE past the end. */
  at(rank: number): number {
    while (this.sorted.length <= rank && this.unsorted > 0) {
      this.sorted.push(this.heap[0]!);
      this.heap[0] = this.heap[--this.unsorted]!;
      this.sink(0);
    }
    return this.sorted[rank] ?? NONE;
  }

  top(count: number): number[] {
    this.at(count - 1);
    return this.sorted.slice(0, count);
  }

  private sink(from: number): void {
    const { heap, values, unsorted } = this;
    const book = heap[from]!;
    const value = values[book]!;
    let at = from;
    for (let child = 2 * at + 1; child < unsorted; child = 2 * at + 1) {
      let best = heap[child]!;
      if (child + 1 < unsorted) {
        const right = heap[child + 1]!;
        if (values[right]! > values[best]! || (values[right] === values[best] && right < best)) {
          best = right;
          child++;
        }
      }
      if (values[best]! < value || (values[best] === value && best > book)) break;
      heap[at] = best;
      at = child;
    }
    heap[at] = book;
  }
}
