/** The three ways to ask Open Library about a book, in the order that they are tried. */
import { BATCH_SIZE } from '@/connectors/openlibrary';
import { splitSeries } from '@/contracts/identity';
import type { WorkQuery } from '@/server/core/catalogue/matching/work-index';
import { loadSource } from '../loading/load-source';
import { search } from './client';
import { recogniseByName, recogniseByNumber, type Found } from './recognise';

export const BY_ISBN = { step: 1, kind: 'isbn13', field: 'isbn', shape: /^\d{13}$/ } as const;
export const BY_GOODREADS_ID = { step: 2, kind: 'goodreads', field: 'id_goodreads', shape: /^\d{1,12}$/ } as const;
export const BY_NAME = { step: 3 } as const;
export type ByNumber = typeof BY_ISBN | typeof BY_GOODREADS_ID;

/** A book may have gathered the numbers of many editions. */
const NUMBERS_A_BOOK = 2;

export function numbersOf({ identifiers }: WorkQuery, { kind, shape }: ByNumber): string[] {
  return (identifiers?.[kind] ?? []).filter((value) => shape.test(value)).slice(0, NUMBERS_A_BOOK);
}

/** Asks about as many of the books, from the first, as one request takes, and answers for each of those. */
export async function findBatch<Wanted extends WorkQuery>(
  books: Wanted[],
  way: ByNumber,
  signal?: AbortSignal,
): Promise<{ wanted: Wanted; found?: Found }[]> {
  let numbers = new Set<string>();
  const asked: Wanted[] = [];
  for (const book of books) {
    const more = new Set([...numbers, ...numbersOf(book, way)]);
    if (more.size > BATCH_SIZE) break;
    numbers = more;
    asked.push(book);
  }
  const documents = numbers.size > 0 ? await search({ field: way.field, anyOf: [...numbers] }, signal) : [];
  return asked.map((wanted) => {
    const own = numbersOf(wanted, way);
    const hits = documents.filter((document) => own.some((number) => document[way.field].includes(number)));
    return { wanted, found: recogniseByNumber(wanted, hits) };
  });
}

/** One request for one book. */
export async function findByName(wanted: WorkQuery, signal?: AbortSignal): Promise<Found | undefined> {
  const [author] = wanted.authors;
  if (!author || !wanted.title) return undefined;
  // Its titles often lack a subtitle or a first article, and it wants every word that it is given.
  const mainTitle = splitSeries(wanted.title)
    .title.split(': ')[0]!
    .replace(/^(the|an?) (?=.)/i, '');
  return recogniseByName(
    wanted,
    await search({ title: mainTitle.slice(0, 200), author: author.slice(0, 100) }, signal),
  );
}

/**
 * Adds a book to the catalogue if Open Library surely has it, and gives its id. Null if it does not.
 * Throws a `Refusal` when Open Library is off, and a `ConnectorError` when it fails.
 */
export async function addVerifiedBook(
  { title, author }: { title: string; author: string },
  signal?: AbortSignal,
): Promise<string | null> {
  const book = (await findByName({ title, authors: [author] }, signal))?.book;
  if (!book) return null;
  return (await loadSource({ id: 'openlibrary', books: [book] }, { signal })).bookIds.get(book.key) ?? null;
}
