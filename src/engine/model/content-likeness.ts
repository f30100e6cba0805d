import type { BookIndex } from '../catalogue/book-index';
import { isOwn, likelyPopularity } from '../catalogue/facets';
import { TagVectors } from '../catalogue/tag-vectors';
import { Ranking } from '../ranking';
import { TUNING } from '../tuning';
import { SubjectLikeness } from './subject-likeness';

/** Bounds the work for one book, however large the catalogue. */
const MOST_COMPARED = 1500;
const MOST_BY_ONE_AUTHOR = 40;

type Visit = (target: number, likeness: number) => void;

/** How alike books are by what the catalogue says of them: tags, era, subjects, author, series and read-alikes. */
export class ContentLikeness {
  private readonly readAlikes: number[][];
  private readonly namedBy: number[][];
  private readonly years: Float32Array;
  private readonly fame: Float32Array;
  private readonly byTags: Float32Array;
  private readonly unratedCarriers: Int32Array[];
  private readonly bySubjects: SubjectLikeness;
  private ownCarriers?: Int32Array[];

  constructor(
    private readonly index: BookIndex,
    private readonly wellKnown: Uint8Array,
  ) {
    this.readAlikes = index.books.map((book) => index.numbersOf(book.readAlikeIds));
    this.namedBy = index.books.map(() => []);
    this.readAlikes.forEach((targets, book) => targets.forEach((target) => this.namedBy[target]!.push(book)));
    this.years = Float32Array.from(index.books, (book) => book.year ?? NaN);
    const top = index.books[0]?.popularity ?? 0;
    this.fame = Float32Array.from(
      index.books,
      (book) => 10 ** (7 * TUNING.content.fame * Math.min(0, likelyPopularity(book) - top)),
    );
    this.byTags = new Float32Array(index.size);
    this.bySubjects = new SubjectLikeness(index);
    this.unratedCarriers = index.tags.carriers.map((books) => books.filter((book) => !wellKnown[book]));
  }

  /** Visits the books like `source`, some more than once. A pair that the model knows well counts for less. */
  forEach(source: number, visit: Visit, { isOwnOnly = false } = {}): void {
    const { index, wellKnown, fame } = this;
    const weights = TUNING.content;
    const link: Visit = (target, likeness) => {
      if (target === source || (isOwnOnly && !isOwn(index.books[target]!))) return;
      visit(target, (wellKnown[source] && wellKnown[target] ? weights.beside : 1) * likeness * fame[target]!);
    };
    const profile = index.tags.addTo(TagVectors.blank(), source);
    const sharedTags = (target: number): number => (1 + index.tags.dot(profile, target)) / 2;

    for (const target of this.closestByTags(source, profile, this.carriersFor(source, isOwnOnly)))
      link(target, this.byTags[target]! / fame[target]!);
    // A reader's own books have no subjects.
    for (const [target, likeness] of isOwnOnly ? [] : this.bySubjects.closestTo(source)) {
      if (!wellKnown[source] || !wellKnown[target])
        link(target, weights.subjects * (likeness * sharedTags(target)) ** 2);
    }
    for (const target of this.readAlikes[source]!) link(target, weights.readAlike);
    for (const target of this.namedBy[source]!) link(target, weights.readAlikeBack);
    for (const between of this.besides(source)) {
      const onward = this.besides(between);
      const share = weights.readAlikeTwoSteps * Math.min(1, Math.sqrt(8 / onward.length));
      for (const target of onward) link(target, share * sharedTags(target));
    }
    const byItsAuthors = index.authors
      .allOf(source)
      .flatMap((author) => index.authors.booksIn(author).slice(0, MOST_BY_ONE_AUTHOR));
    for (const target of new Set(byItsAuthors)) {
      link(target, weights.author * sharedTags(target));
    }
    for (const target of index.series.booksIn(index.series.of[source]!)) link(target, weights.series);
  }

  /** Visits the books that its narrators read for other authors, as if its own had written them. */
  forEachByNarrators(source: number, visit: Visit): void {
    const { narrators, authors, tags } = this.index;
    const profile = tags.addTo(TagVectors.blank(), source);
    const theirs = narrators
      .allOf(source)
      .flatMap((narrator) => narrators.booksIn(narrator).slice(0, MOST_BY_ONE_AUTHOR));
    for (const target of new Set(theirs)) {
      if (authors.of[target] === authors.of[source]) continue;
      visit(target, (TUNING.content.author * this.fame[target]! * (1 + tags.dot(profile, target))) / 2);
    }
  }

  /** By tag, the books that it may link to. */
  private carriersFor(source: number, isOwnOnly: boolean): Int32Array[] {
    const { books, tags } = this.index;
    if (!isOwnOnly) return this.wellKnown[source] ? this.unratedCarriers : tags.carriers;
    return (this.ownCarriers ??= tags.carriers.map((list) => list.filter((book) => isOwn(books[book]!))));
  }

  private besides(book: number): number[] {
    return [...this.readAlikes[book]!, ...this.namedBy[book]!];
  }

  /** The books with the most similar tags, searched by rare tags first. Each likeness is left in `byTags`. */
  private closestByTags(source: number, profile: Float32Array, carriers: Int32Array[]): number[] {
    const { index, years, byTags } = this;
    const { neighbours, tagSharpness, eraYears, eraFloor } = TUNING.content;
    const lists = Array.from(index.tags.tagsOf(source), (tag) => carriers[tag]!).sort((a, b) => a.length - b.length);
    const compared = new Set<number>();
    lists.forEach((list, place) => {
      const room = compared.size + (MOST_COMPARED - compared.size) / Math.min(2, lists.length - place);
      for (let at = 0; at < list.length && compared.size < room; at++) {
        // Later volumes are closed to most readers, and would crowd out the books that can be dealt.
        if (!(index.volumes[list[at]!]! > 1)) compared.add(list[at]!);
      }
    });
    compared.delete(source);
    for (const target of compared) {
      const apart = Math.abs(years[source]! - years[target]!);
      const era = eraFloor + (1 - eraFloor) * (Number.isNaN(apart) ? 0.5 : eraYears / (eraYears + apart));
      byTags[target] = index.tags.dot(profile, target) ** tagSharpness * era * this.fame[target]!;
    }
    return Ranking.of(compared, byTags).top(neighbours);
  }
}
