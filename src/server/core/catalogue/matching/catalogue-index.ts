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
  /**
   * The readers whose unmatched entries have been tried against these titles. It empties when a title or a number
   * arrives, other than an Open Library key: books gain those all day, and few entries have one.
   */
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

/** Whether `now` answers to all that `before` did, as a book does that has only gained identifiers or other titles. */
function answersToAll(now: CatalogueBook | undefined, before: CatalogueBook): boolean {
  if (now === before || !now) return now === before;
  const facts = ({ title, authors, series, isCollection }: CatalogueBook) => [title, authors, series, isCollection];
  const names = (book: CatalogueBook): string[] => [
    ...Object.entries(book.identifiers).flatMap(([kind, values]) => values.map((value) => `${kind}:${value}`)),
    ...otherNamesOf(book).map(({ title, author }) => `${title}\n${author}`),
  ];
  const held = new Set(names(now));
  return isDeepStrictEqual(facts(now), facts(before)) && names(before).every((name) => held.has(name));
}

/** An index only grows, so a book that was edited or deleted means a new one. */
async function update(catalogue: Catalogue, previous?: Built): Promise<Built> {
  if (previous?.catalogue === catalogue) return previous;
  const kept = previous?.catalogue.books.every((book) => answersToAll(catalogue.byId.get(book.id), book))
    ? previous
    : undefined;
  const index = kept?.index ?? new WorkIndex();
  const arrived = catalogue.books.filter((book) => !answersToAll(kept?.catalogue.byId.get(book.id), book));
  const isOnlyKeyed = (book: CatalogueBook): boolean =>
    answersToAll(kept?.catalogue.byId.get(book.id), { ...book, identifiers: { ...book.identifiers, openlibrary: [] } });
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
    triedReaders: kept && arrived.every(isOnlyKeyed) ? kept.triedReaders : new Set(),
  };
}
