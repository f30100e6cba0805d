/**
 * Picks the most-read works from Open Library's monthly dumps. The small dumps say which works those are, so the huge
 * ones are each streamed once and only the lines about those works are parsed.
 */
import type { z } from 'zod';
import type { SourceBook } from '@/contracts/book';
import { Refusal } from '@/contracts/errors';
import { pacer } from '@/contracts/pacing';
import { eachLine } from './dump-lines';
import {
  authorSchema,
  coverReference,
  editionSchema,
  languageOf,
  toSourceBook,
  workSchema,
  type Work,
} from './records';
import { Tally } from './tally';

/** In the order they are read. */
export const DUMP_KINDS = ['reading-log', 'ratings', 'redirects', 'works', 'authors', 'editions'] as const;
export type DumpKind = (typeof DUMP_KINDS)[number];

/** Gives a dump's gzipped bytes, or undefined when there is no such dump. */
export type OpenDump = (kind: DumpKind) => Promise<AsyncIterable<Uint8Array> | undefined>;

const TAB = 9;
const MAX_ISBNS = 5;
const MAX_PAGE_COUNTS = 25;

interface Audience {
  readers: Tally;
  ratings: Map<number, { count: number; stars: number }>;
}

interface Kept {
  /** Its authors are their keys, until their names are read. */
  book: SourceBook;
  pageCounts: number[];
  languages: string[];
  isbns: string[];
}

export async function readDumps(open: OpenDump, limit: number): Promise<SourceBook[]> {
  const read = async (kind: DumpKind, onLine: (line: Buffer) => void): Promise<boolean> => {
    const bytes = await open(kind);
    if (bytes) await eachLine(kind, bytes, onLine);
    return bytes !== undefined;
  };
  const missing = (what: string): Refusal => new Refusal(422, 'missing_dump', `The ${what} dump was not found.`);

  const audience: Audience = { readers: new Tally(), ratings: new Map() };
  const hasLog = await read('reading-log', (line) => countReader(audience, line, false));
  const hasRatings = await read('ratings', (line) => countReader(audience, line, true));
  if (!hasLog && !hasRatings) throw missing('reading-log');
  await read('redirects', (line) => followRedirect(audience, line));

  // Some will turn out to be deleted or to have no author.
  const wanted = audience.readers.takeTop(Math.ceil(limit * 1.1) + 20);
  for (const id of audience.ratings.keys()) if (!wanted.has(id)) audience.ratings.delete(id);
  const kept = new Map<number, Kept>();
  const hasWorks = await read('works', (line) => {
    const id = numberAfter(line, '/works/OL');
    const work = wanted.has(id) ? recordOf(line, workSchema) : undefined;
    const entry = work && keep(work, wanted.get(id)!, audience.ratings.get(id));
    if (entry) kept.set(id, entry);
  });
  if (!hasWorks) throw missing('works');

  const authorKeys = [...kept.values()].flatMap(({ book }) => [book.author, ...book.coAuthors!]);
  const names = new Map(authorKeys.map((key) => [parseInt(key.slice(2)), '']));
  const nameOf = (key: string): string => names.get(parseInt(key.slice(2)))!;
  const hasAuthors = await read('authors', (line) => {
    const id = numberAfter(line, '/authors/OL');
    if (names.has(id)) names.set(id, recordOf(line, authorSchema)?.name ?? '');
  });
  if (!hasAuthors) throw missing('authors');

  await read('editions', (line) => {
    const entry = kept.get(numberAfter(line, '"/works/OL'));
    const edition = entry && recordOf(line, editionSchema);
    if (entry && edition) addEdition(entry, edition);
  });

  const books: SourceBook[] = [];
  const pace = pacer();
  for (const id of wanted.keys()) {
    const entry = kept.get(id);
    if (entry && nameOf(entry.book.author) && books.push(finish(entry, nameOf)) === limit) break;
    await pace();
  }
  return books;
}

/** The digits after the first `prefix` in the line, or -1. */
function numberAfter(line: Buffer, prefix: string): number {
  const found = line.indexOf(prefix, 0, 'latin1');
  if (found < 0) return -1;
  let number = 0;
  for (let at = found + prefix.length; line[at]! >= 48 && line[at]! <= 57; at += 1)
    number = number * 10 + line[at]! - 48;
  return number;
}

/** The JSON in the last column. One damaged line among millions is no reason to stop. */
function recordOf<Shape>(line: Buffer, schema: z.ZodType<Shape>): Shape | undefined {
  try {
    return schema.safeParse(JSON.parse(line.toString('utf8', line.lastIndexOf(TAB) + 1))).data;
  } catch {
    return undefined;
  }
}

function countReader({ readers, ratings }: Audience, line: Buffer, isRating: boolean): void {
  const id = numberAfter(line, '/works/OL');
  if (id < 0) return;
  readers.add(id, 1);
  const stars = isRating ? Number(line.toString('latin1').split('\t')[2]) : 0;
  if (stars >= 1 && stars <= 5) addRatings(ratings, id, { count: 1, stars });
}

function addRatings(ratings: Audience['ratings'], id: number, more: { count: number; stars: number }): void {
  const { count = 0, stars = 0 } = ratings.get(id) ?? {};
  ratings.set(id, { count: count + more.count, stars: stars + more.stars });
}

/** Readers of a work that was merged into another are that work's readers. */
function followRedirect({ readers, ratings }: Audience, line: Buffer): void {
  const from = numberAfter(line, '\t/works/OL');
  const location = readers.get(from) > 0 ? recordOf(line, workSchema)?.location : undefined;
  const to = location ? parseInt(location.slice(2)) : from;
  if (to === from) return;
  readers.add(to, readers.get(from));
  readers.add(from, -readers.get(from));
  if (ratings.has(from)) addRatings(ratings, to, ratings.get(from)!);
}

/** Reduces a work at once to what the catalogue keeps, as its subjects alone can run to kilobytes. */
function keep(work: Work, readers: number, rated?: { count: number; stars: number }): Kept | undefined {
  if (work.type !== 'work' || !work.title || !work.authors[0]) return undefined;
  const summary = {
    key: work.key,
    title: work.title,
    author_name: work.authors,
    first_publish_year: work.first_publish_date,
    language: [],
    subject: work.subjects,
    place: work.subject_places,
    time: work.subject_times,
    description: work.description,
    cover_i: work.covers[0],
    readinglog_count: readers,
    ratings_count: rated?.count,
    ratings_average: rated && rated.stars / rated.count,
  };
  return { book: toSourceBook(summary)!, pageCounts: [], languages: [], isbns: [] };
}

function addEdition({ book, pageCounts, languages, isbns }: Kept, edition: z.infer<typeof editionSchema>): void {
  // An edition of several works is an omnibus, and says nothing about any one of them.
  if (edition.works.length !== 1) return;
  if (edition.publish_date && edition.publish_date < (book.year ?? Infinity)) book.year = edition.publish_date;
  if (edition.number_of_pages && pageCounts.length < MAX_PAGE_COUNTS) pageCounts.push(edition.number_of_pages);
  if (edition.covers[0]) book.coverUrl ??= coverReference(edition.covers[0]);
  for (const language of edition.languages) if (!languages.includes(language)) languages.push(language);
  for (const isbn of [...edition.isbn_13, ...edition.isbn_10]) {
    if (isbns.length < MAX_ISBNS && !isbns.includes(isbn)) isbns.push(isbn);
  }
}

function finish({ book, pageCounts, languages, isbns }: Kept, nameOf: (key: string) => string): SourceBook {
  return {
    ...book,
    author: nameOf(book.author),
    coAuthors: book.coAuthors!.map(nameOf).filter(Boolean),
    pages: pageCounts.sort((a, b) => a - b)[pageCounts.length >> 1],
    language: languageOf(languages),
    identifiers: { ...book.identifiers, isbn13: isbns },
  };
}
