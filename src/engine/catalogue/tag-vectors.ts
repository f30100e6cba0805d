import type { CatalogueBook } from '@/contracts/book';
import { TAGS, tagKind, type TagKind } from '@/contracts/tags';

const WEIGHT_OF_KIND: Record<TagKind, number> = { genre: 1, audience: 1, theme: 0.6, mood: 0.55, pace: 0.4 };
const LEADING_TAG_BONUS = 1.25;

const TAG_NUMBERS = new Map<string, number>(TAGS.map((tag, number) => [tag, number]));

/** Each book's tags as a sparse vector of unit length, in which rare and leading tags weigh most. */
export class TagVectors {
  private readonly starts: Int32Array;
  private readonly tags: Uint8Array;
  private readonly weights: Float32Array;
  /** For each tag, the books that carry it. */
  readonly carriers: number[][] = TAGS.map(() => []);

  constructor(books: readonly CatalogueBook[]) {
    const rows = books.map((book) => [...new Set(book.tags)].flatMap((tag) => TAG_NUMBERS.get(tag) ?? []));
    rows.forEach((row, book) => row.forEach((tag) => this.carriers[tag]!.push(book)));
    const importance = TAGS.map(
      (tag, number) => WEIGHT_OF_KIND[tagKind(tag)!] * Math.log(1 + books.length / (1 + this.carriers[number]!.length)),
    );

    this.starts = new Int32Array(books.length + 1);
    this.tags = Uint8Array.from(rows.flat());
    this.weights = new Float32Array(this.tags.length);
    rows.forEach((row, book) => {
      const weights = row.map((tag, place) => importance[tag]! * (place === 0 ? LEADING_TAG_BONUS : 1));
      const length = Math.hypot(...weights);
      weights.forEach((weight, place) => (this.weights[this.starts[book]! + place] = weight / length));
      this.starts[book + 1] = this.starts[book]! + row.length;
    });
  }

  /** A dense vector with a place for each tag of the vocabulary, in its order. */
  static blank(): Float32Array {
    return new Float32Array(TAGS.length);
  }

  tagsOf(book: number): Uint8Array {
    return this.tags.subarray(this.starts[book], this.starts[book + 1]);
  }

  addTo(profile: Float32Array, book: number, times = 1): Float32Array {
    for (let at = this.starts[book]!; at < this.starts[book + 1]!; at++) {
      profile[this.tags[at]!]! += times * this.weights[at]!;
    }
    return profile;
  }

  dot(profile: Float32Array, book: number): number {
    const { tags, weights } = this;
    let sum = 0;
    for (let at = this.starts[book]!, end = this.starts[book + 1]!; at < end; at++) {
      sum += profile[tags[at]!]! * weights[at]!;
    }
    return sum;
  }
}
