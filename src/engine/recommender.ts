import type { CatalogueBook } from '@/contracts/book';
import { BookIndex, type Place } from './catalogue/book-index';
import { acclaimOf, isOwn, likelyPopularity, readersOf } from './catalogue/facets';
import { NONE } from './catalogue/grouping';
import { ContentLikeness } from './model/content-likeness';
import { LinkBuilder, type Links, type Model } from './model/links';
import { NarrowedLinks, type LinkSource } from './model/narrowed-links';
import { TUNING } from './tuning';
import { Names } from './wish/reading/names';
import { BlurbIndex } from './wish/retrieval/blurb-index';

const BOOKS_BORROWED_FROM = 2;
/** Bounds the links of a book whose author or series fills a reader's shelves. */
const MOST_POINTED_TO = 150;

/** What a recommender for one reader holds besides. */
interface Own {
  /** The recommender without their books, and the number here of each of its books. */
  shared: Recommender;
  fromShared: Int32Array;
  books: readonly CatalogueBook[];
  blurbs: BlurbIndex;
  narrowed?: NarrowedLinks;
}

/**
 * A catalogue and, if there is one, a trained model. It never changes: a new book means a new recommender.
 * That is cheap, because a book's links are only worked out when a reader first needs them.
 */
export class Recommender {
  readonly index: BookIndex;
  /** What each book is worth to a reader of whom nothing is known, up to about 1. */
  readonly prior: Float32Array;
  /** 1 for each book that has enough ratings for the model to know it well. */
  readonly wellKnown: Uint8Array;
  private readonly content: ContentLikeness;
  private readonly builder: LinkBuilder;
  private readonly fromModel: Int32Array;
  private readonly toModel: Int32Array;
  private readonly links: (Links | undefined)[];
  private readonly standIns = new Map<number, Links>();
  private readonly heardLinks = new Map<number, Links>();
  private knownNames?: Names;
  private own?: Own;

  /** `blurbIndex` may be shared with earlier recommenders, so that only the books that changed are indexed. */
  constructor(
    books: readonly CatalogueBook[] | BookIndex,
    private readonly model: Model | null = null,
    private readonly blurbIndex = new BlurbIndex(),
  ) {
    const index = 'numberOf' in books ? books : new BookIndex(books);
    const wellKnown = (this.wellKnown = new Uint8Array(index.size));
    this.index = index;
    this.fromModel = Int32Array.from(model?.bookIds ?? [], (id) => index.numberOf(id));
    this.toModel = new Int32Array(index.size).fill(NONE);
    this.fromModel.forEach((book, inModel) => {
      if (book === NONE) return;
      this.toModel[book] = inModel;
      wellKnown[book] = model!.wellKnown[inModel]!;
    });
    this.content = new ContentLikeness(index, wellKnown);
    this.builder = new LinkBuilder(index.size);
    this.links = new Array<Links | undefined>(index.size).fill(undefined);

    const { priorSharpness, rating } = TUNING.score;
    const mostReaders = readersOf(index.books[0] ?? { popularity: 0 });
    this.prior = Float32Array.from(index.books, (book) => {
      const shareOfReaders = Math.min(1, readersOf({ popularity: likelyPopularity(book) }) / mostReaders);
      return shareOfReaders ** priorSharpness * acclaimOf(book, rating);
    });
  }

  /** The same catalogue under that model, without indexing it again. */
  withModel(model: Model | null): Recommender {
    if (model === this.model) return this;
    const recommender = new Recommender(this.index, model, this.blurbIndex);
    recommender.knownNames = this.knownNames;
    return recommender;
  }

  /** Works out the links that readers have needed of an earlier recommender of this catalogue, pausing after each book. */
  *prepareLinksAs(earlier: Recommender): Generator<void> {
    for (let book = 0; book < this.index.size; book++) {
      if (!earlier.links[book]) continue;
      this.linksOf(book);
      yield;
    }
  }

  /** A recommender for one reader alone, which knows their own books beside the catalogue's. */
  withOwn(books: readonly CatalogueBook[]): Recommender {
    if (books.length === 0) return this;
    const recommender = new Recommender([...this.index.books, ...books], this.model, this.blurbIndex);
    const fromShared = Int32Array.from(this.index.books, ({ id }) => recommender.index.numberOf(id));
    recommender.own = { shared: this, fromShared, books, blurbs: new BlurbIndex() };
    return recommender;
  }

  names(): Names {
    return (this.knownNames ??= new Names(this.index));
  }

  /** The first wish takes seconds, unless the caller has stepped through `prepareForWishes`. */
  blurbs(): BlurbIndex {
    Array.from(this.prepareForWishes());
    return this.blurbIndex;
  }

  /** The books whose title or blurb has a phrase. */
  mentions(...query: Parameters<BlurbIndex['mentions']>): ReturnType<BlurbIndex['mentions']> {
    return [...this.blurbs().mentions(...query), ...(this.own?.blurbs.mentions(...query) ?? [])];
  }

  get isReadyForWishes(): boolean {
    const { own } = this;
    if (!own) return this.blurbIndex.isCurrentFor(this.index.books);
    return own.shared.isReadyForWishes && own.blurbs.isCurrentFor(own.books);
  }

  *prepareForWishes(): Generator<void> {
    const { own } = this;
    yield* own ? own.shared.prepareForWishes() : this.blurbIndex.update(this.index.books);
    if (own) yield* own.blurbs.update(own.books);
  }

  /** What a liking for the book at `place` says about the catalogue's books. */
  linksFrom(place: Place): Links {
    const book = place.book === NONE ? undefined : this.index.books[place.book];
    if (place.narrators) return this.linksOfHeard(place.book);
    return !book || (isOwn(book) && book.tags.length === 0) ? this.standInFor(place) : this.linksOf(place.book);
  }

  /** Links that serve to score these books alone. Undefined when the recommender is shared, as they are kept. */
  linksTo(books: readonly number[]): LinkSource | undefined {
    const { own } = this;
    if (own && !own.narrowed?.reaches(books)) own.narrowed = new NarrowedLinks(this, books);
    return own?.narrowed;
  }

  linksOf(book: number): Links {
    return (this.links[book] ??= this.gather(book));
  }

  private linksOfHeard(book: number): Links {
    const known = this.heardLinks.get(book);
    if (known) return known;
    const { targets, direct, broad } = this.linksOf(book);
    targets.forEach((target, at) => this.builder.add(target, direct[at]!, broad[at]!));
    this.content.forEachByNarrators(book, (target, likeness) => this.addLikeness(target, likeness));
    const links = this.builder.finish();
    this.heardLinks.set(book, links);
    return links;
  }

  private gather(book: number): Links {
    const { model, builder, own } = this;
    const inShared = own?.shared.index.numberOf(this.index.books[book]!.id) ?? NONE;
    if (own && inShared !== NONE) {
      // These outlast each change to the reader's books, and are most of the work.
      const { targets, direct, broad } = own.shared.linksOf(inShared);
      targets.forEach((target, at) => builder.add(own.fromShared[target]!, direct[at]!, broad[at]!));
      this.content.forEach(book, (target, likeness) => this.addLikeness(target, likeness), { isOwnOnly: true });
      return builder.finish();
    }
    const row = this.toModel[book]!;
    if (model && row !== NONE) {
      for (let at = model.starts[row]!; at < model.starts[row + 1]!; at++) {
        const target = this.fromModel[model.targets[at]!]!;
        if (target !== NONE) builder.add(target, model.direct[at]!, model.broad[at]!);
      }
    }
    this.content.forEach(book, (target, likeness) => this.addLikeness(target, likeness));
    return builder.finish();
  }

  /** A book with no tags to go by points to its author and series, itself included, and borrows from their best known. */
  private standInFor({ author, series }: Place): Links {
    const { index, builder } = this;
    const key = (series + 1) * (index.size + 1) + author + 1;
    const known = this.standIns.get(key);
    if (known) return known;

    const byAuthor = index.authors.booksIn(author).slice(0, MOST_POINTED_TO);
    const inSeries = index.series.booksIn(series).slice(0, MOST_POINTED_TO);
    const lenders = (inSeries.length > 0 ? inSeries : byAuthor).slice(0, BOOKS_BORROWED_FROM);
    const share = TUNING.standIn.borrowed / lenders.length;
    for (const { targets, direct, broad } of lenders.map((book) => this.linksOf(book))) {
      targets.forEach((target, at) => builder.add(target, share * direct[at]!, share * broad[at]!));
    }
    byAuthor.forEach((book, rank) => this.addLikeness(book, TUNING.standIn.author / Math.sqrt(1 + rank)));
    inSeries.forEach((book) => this.addLikeness(book, TUNING.standIn.series));
    const links = builder.finish();
    this.standIns.set(key, links);
    return links;
  }

  private addLikeness(target: number, likeness: number): void {
    this.builder.add(target, likeness * TUNING.content.direct, likeness * TUNING.content.broad);
  }
}
