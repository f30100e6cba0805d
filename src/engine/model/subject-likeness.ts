import type { CatalogueBook } from '@/contracts/book';
import type { BookIndex } from '../catalogue/book-index';
import { labelIndexOf } from '../catalogue/label-index';
import { Ranking } from '../ranking';
import { TUNING } from '../tuning';

/** Bounds the work for one label. Its best-known books come first. */
const MOST_COMPARED = 400;

const termsOf = ({ subjects, places, periods }: CatalogueBook): string[] => [...subjects, ...places, ...periods];

/** How alike books are by their subjects, places and periods: a cosine, in which rare ones weigh most. */
export class SubjectLikeness {
  private readonly lengths: Float32Array;
  private readonly sums: Float32Array;

  constructor(private readonly index: BookIndex) {
    this.lengths = new Float32Array(index.size);
    this.sums = new Float32Array(index.size);
  }

  private weightOf(term: string): number {
    return Math.log(this.index.size / labelIndexOf(this.index).booksWith(term).length);
  }

  private lengthOf(book: number): number {
    return (this.lengths[book] ||= Math.hypot(...termsOf(this.index.books[book]!).map((term) => this.weightOf(term))));
  }

  /** The books most like `source`, each with its likeness. */
  closestTo(source: number): [book: number, likeness: number][] {
    const { index, sums } = this;
    const met: number[] = [];
    for (const term of termsOf(index.books[source]!)) {
      const [books, worth] = [labelIndexOf(index).booksWith(term), this.weightOf(term) ** 2];
      for (let at = 0; worth > 0 && at < Math.min(books.length, MOST_COMPARED); at++) {
        const book = books[at]!;
        // Later volumes are closed to most readers, and would crowd out the books that can be dealt.
        if (book === source || index.volumes[book]! > 1 || this.lengthOf(book) === 0) continue;
        if (sums[book] === 0) met.push(book);
        sums[book]! += worth;
      }
    }
    for (const book of met) sums[book] = Math.min(1, sums[book]! / this.lengthOf(source) / this.lengthOf(book));
    const closest = Ranking.of(met, sums).top(TUNING.content.subjectNeighbours);
    const found = closest.map((book): [number, number] => [book, sums[book]!]);
    for (const book of met) sums[book] = 0;
    return found;
  }
}
