/** What an answer does. It fills a catalogue book's gaps, or else a reader's own book, and never adds to the catalogue. */
import type { CatalogueBook, SourceBook } from '@/contracts/book';
import { groupBy } from '@/contracts/group-by';
import { ownFactsSchema, type OwnFacts } from '@/contracts/own-facts';
import { catalogueMatcher, type CatalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { getRecommender } from '@/server/core/recommender/current';
import { saveLinks } from '@/server/core/shelves/link-unmatched';
import { entriesByIds, toRewrite } from '@/server/core/shelves/stored-entry';
import { linking, type Link } from '@/server/core/shelves/unite';
import { fillOwnBooks, rewriteEntries } from '@/server/core/shelves/write';
import { loadSource } from '../loading/load-source';
import { remember } from './lookups';
import type { Found } from './recognise';
import type { Wanted } from './wanted';

export interface Answer {
  wanted: Wanted;
  step: number;
  found?: Found;
  hasFailed?: boolean;
}

/** With the catalogue's book for the work, if it has one. */
type Placed = Answer & { known?: CatalogueBook };

export function catalogueBookFor(book: SourceBook, { match }: CatalogueMatcher): CatalogueBook | undefined {
  const names = [book, ...(book.aliases ?? [])];
  return names.flatMap(({ title, author }) => match({ ...book, title, authors: [author] }) ?? [])[0];
}

/** Loads the works, of which those with a `known` book only fill its gaps. */
export async function loadWorks(
  works: { book: SourceBook; known?: CatalogueBook }[],
  signal?: AbortSignal,
): Promise<void> {
  if (works.length === 0) return;
  // Its readership is only an estimate, and a series of its own could shut a book that reads alone out of the deck.
  const books = works.map(({ book, known }) => (known ? { ...book, popularity: undefined, series: undefined } : book));
  const matched = new Map(works.flatMap(({ book, known }) => (known ? [[book.key, known.id] as const] : [])));
  await loadSource({ id: 'openlibrary', books, matched }, { signal });
  // Otherwise the next swipe would wait for it.
  await getRecommender();
}

export async function saveAnswers(answers: Answer[], signal?: AbortSignal): Promise<void> {
  if (answers.length === 0) return;
  const matcher = await catalogueMatcher();
  const placed = answers.map((answer) => place(answer, matcher));
  const own = placed.filter(({ wanted, found }) => found && wanted.bookId === null);
  for (const [readerId, theirs] of groupBy(own, ({ wanted }) => wanted.entry!.readerId))
    await linking(readerId, () => saveOwnBooks(readerId, theirs));
  await loadWorks(
    placed.flatMap(({ found, known }) => (found && known ? { book: found.book, known } : [])),
    signal,
  );
  await remember(
    placed.map(({ wanted: { key }, step, found, hasFailed }) => ({
      key,
      step,
      hasFailed,
      workKey: found?.book.key,
      authorKey: found?.authorKey,
    })),
  );
}

function place(answer: Answer, matcher: CatalogueMatcher): Placed {
  const { wanted, found } = answer;
  if (!found) return answer;
  const unfound = { ...answer, found: undefined };
  const known = catalogueBookFor(found.book, matcher);
  if (wanted.bookId === null) {
    const [asked, held] = [wanted.series?.position, (known ?? found.book).series?.position];
    const isOtherVolume = found.isRetitled && asked != null && held != null && asked !== held;
    // Its reader has said that it is none of the catalogue's books.
    const isDenied = known !== undefined && wanted.entry!.matchFixed;
    return isOtherVolume || isDenied ? unfound : { ...answer, known };
  }
  // An entry's numbers are its reader's word, which is not enough to change a book that everyone sees.
  const isThatBook = known?.id === wanted.bookId || (!wanted.entry && !found.isRetitled);
  const book = matcher.catalogue.byId.get(wanted.bookId);
  return isThatBook && book ? { ...answer, known: book } : unfound;
}

async function saveOwnBooks(readerId: string, answers: Placed[]): Promise<Link[]> {
  const byEntry = new Map(answers.map((answer) => [answer.wanted.entry!.id, answer]));
  const entries = (await entriesByIds([...byEntry.keys()]))
    .map((entry) => ({ ...byEntry.get(entry.id)!, entry }))
    .filter(({ entry, wanted }) => entry.bookId === null && entry.title === wanted.title);
  await fillOwnBooks(
    readerId,
    // One that is linked keeps nothing of the work, in case its reader undoes the link.
    entries.map(({ entry, found, known }) => ({
      entryId: entry.id,
      title: entry.title,
      facts: known ? {} : ownFactsOf(found!),
    })),
  );
  // No title would ever join a translation to its work, so the entry keeps the work's key for when that arrives.
  await rewriteEntries(
    readerId,
    entries
      .filter(({ found }) => found!.isRetitled)
      .map(({ entry, found }) =>
        toRewrite(entry, { ...entry, identifiers: { ...entry.identifiers, openlibrary: [found!.book.key] } }),
      ),
  );
  const links = entries.flatMap(({ entry, known }) => (known ? [[entry.id, known.id] as const] : []));
  return links.length > 0 ? saveLinks(readerId, new Map(links)) : [];
}

function ownFactsOf({ book, isRetitled }: Found): OwnFacts {
  // A work's language says nothing of a translation's.
  return ownFactsSchema.parse({
    ...book,
    averageRating: book.rating,
    language: isRetitled ? undefined : book.language,
  });
}
