import { isDeepStrictEqual } from 'node:util';
import type { CatalogueBook } from '@/contracts/book';
import { otherNamesOf } from '@/contracts/book-names';
import { pacer } from '@/contracts/pacing';
import type { SavedBook } from '@/formats/history/saved-values';
import { processCache } from '@/server/platform/config/per-process';
import { getCatalogue, type Catalogue } from '../snapshot';
import type { Titled } from './titles';
import { WorkIndex, type WorkQuery } from './work-index';

export interface CatalogueMatcher {
  catalogue: Catalogue;
  match(query: WorkQuery): CatalogueBook | null;
  /** The book of that title, if there is only one. */
  matchTitle(query: Titled): CatalogueBook | null;
  /** The readers whose unmatched entries have been tried against these titles. It empties when a title arrives. */
  triedReaders: Set<string>;
}

interface Built extends CatalogueMatcher {
  index: WorkIndex;
}

/** Matches against the catalogue as it stands. Call it before a transaction. */
export async function catalogueMatcher(): Promise<CatalogueMatcher> {
  const cache = processCache('catalogue-matcher', (): { latest?: Promise<Built> } => ({}));
  const catalogue = await getCatalogue();
  cache.latest =
    cache.latest?.then(
      (built) => update(catalogue, built),
      () => update(catalogue),
    ) ?? update(catalogue);
  return cache.latest;
}

/** The book that an export names: by its id on the same install, and as any other row elsewhere. */
export function findSaved(
  { catalogue, match }: CatalogueMatcher,
  { id, title, author }: SavedBook,
  more?: Partial<WorkQuery>,
): CatalogueBook | null {
  return catalogue.byId.get(id) ?? match({ ...more, title, authors: [author] });
}

function sameForMatching(one: CatalogueBook, other: CatalogueBook | undefined): boolean {
  const facts = (book?: CatalogueBook) =>
    book && [book.title, book.authors, book.series, book.isCollection, book.identifiers, otherNamesOf(book)];
  return one === other || isDeepStrictEqual(facts(one), facts(other));
}

/** An index only grows, so a book that was edited or deleted means a new one. */
async function update(catalogue: Catalogue, previous?: Built): Promise<Built> {
  if (previous?.catalogue === catalogue) return previous;
  const kept = previous?.catalogue.books.every((book) => sameForMatching(book, catalogue.byId.get(book.id)))
    ? previous
    : undefined;
  const index = kept?.index ?? new WorkIndex();
  const arrived = catalogue.books.filter(({ id }) => !kept?.catalogue.byId.has(id));
  const pace = pacer();
  for (const book of arrived) {
    index.add(book);
    const { id, authors, series, isCollection } = book;
    for (const name of otherNamesOf(book)) index.add({ id, authors, series, isCollection, ...name });
    await pace();
  }
  return {
    catalogue,
    index,
    match: (query) => catalogue.byId.get(index.match(query)?.id ?? '') ?? null,
    matchTitle: (query) => catalogue.byId.get(index.matchTitle(query)?.id ?? '') ?? null,
    triedReaders: kept && arrived.length === 0 ? kept.triedReaders : new Set(),
  };
}
