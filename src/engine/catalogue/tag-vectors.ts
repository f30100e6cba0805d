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
  readonly carriers: Int32Array[];
  private readonly carrierWeights: Float32Array[];

  constructor(books: readonly CatalogueBook[]) {
    const tags: number[] = [];
    const carriers: number[][] = TAGS.map(() => []);
    this.starts = new Int32Array(books.length + 1);
    books.forEach((book, number) => {
      for (const name of book.tags) {
        const tag = TAG_NUMBERS.get(name);
        if (tag === undefined || carriers[tag]!.at(-1) === number) continue;
        carriers[tag]!.push(number);
        tags.push(tag);
      }
      this.starts[number + 1] = tags.length;
    });
    this.tags = new Uint8Array(tags);
    this.carriers = carriers.map((list) => new Int32Array(list));

    const importance = TAGS.map(
      (tag, number) => WEIGHT_OF_KIND[tagKind(tag)!] * Math.log(1 + books.length / (1 + carriers[number]!.length)),
    );
    const weights = new Float32Array(tags.map((tag) => importance[tag]!));
    const carrierWeights: number[][] = TAGS.map(() => []);
    for (let book = 0; book < books.length; book++) {
      const [start, end] = [this.starts[book]!, this.starts[book + 1]!];
      if (start < end) weights[start]! *= LEADING_TAG_BONUS;
      let squares = 0;
      for (let at = start; at < end; at++) squares += weights[at]! ** 2;
      for (let at = start; at < end; at++) carrierWeights[tags[at]!]!.push((weights[at]! /= Math.sqrt(squares)));
    }
    this.weights = weights;
    this.carrierWeights = carrierWeights.map((list) => new Float32Array(list));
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

  /** `dot` for every book, several times faster than one by one. */
  dotAll(profile: Float32Array): Float32Array {
    const sums = new Float32Array(this.starts.length - 1);
    for (let tag = 0; tag < profile.length; tag++) {
      const amount = profile[tag]!;
      const books = this.carriers[tag]!;
      const weights = this.carrierWeights[tag]!;
      if (amount !== 0) for (let at = 0; at < books.length; at++) sums[books[at]!]! += amount * weights[at]!;
    }
    return sums;
  }
}
