import { createReadStream, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { CatalogueBook, SourceBook } from '@/contracts/book';
import { readOtherTitle } from '@/contracts/book-names';
import { withParents } from '@/contracts/tags';
import type { Baskets, SourceEvidence } from '@/contracts/evidence';
import { readStarterFile } from '@/formats/catalogue/starter';
import { readGoodbooks, type Goodbooks } from '@/formats/goodbooks';
import { WorkIndex } from '@/server/core/catalogue/matching/work-index';

const STARTER_FOLDER = path.join(process.cwd(), 'catalogue');

/** A reader's liked books, as goodbooks keys, in a random but repeatable order. */
export type Likes = string[];

export function dataFile(...parts: string[]): string {
  return path.join(process.env.BOOKDATE_TEST_DATA!, ...parts);
}

export function loadGoodbooks(): Promise<Goodbooks> {
  return readGoodbooks((file) => createReadStream(dataFile('goodbooks-10k', file)));
}

export function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

function likesIn(file: string, isLike: (cells: string[]) => boolean): Likes[] {
  const byReader = new Map<string, Likes>();
  for (const line of readFileSync(file, 'utf8').trim().split(/\r?\n/).slice(1)) {
    const cells = line.split(',');
    if (!isLike(cells)) continue;
    if (!byReader.has(cells[0]!)) byReader.set(cells[0]!, []);
    byReader.get(cells[0]!)!.push(cells[1]!);
  }
  const random = randomNumbers(1);
  return [...byReader.values()].map((likes) => shuffled(likes, random));
}

function withoutBaskets({ starts, books, values }: Baskets, dropped: (basket: number) => boolean): Baskets {
  const kept = [...starts.keys()].slice(0, -1).filter((basket) => !dropped(basket));
  const result = { starts: new Int32Array(kept.length + 1), books: books.slice(), values: values.slice() };
  kept.forEach((basket, at) => {
    result.books.set(books.subarray(starts[basket], starts[basket + 1]), result.starts[at]);
    result.values.set(values.subarray(starts[basket], starts[basket + 1]), result.starts[at]);
    result.starts[at + 1] = result.starts[at]! + starts[basket + 1]! - starts[basket]!;
  });
  return result;
}

export interface Split {
  name: string;
  readers: Likes[];
  evidence: SourceEvidence;
}

/** The test readers, who are in no training file. With `--tuning`, half of the complete readers, taken out of training. */
export function splitOf({ evidence }: Goodbooks, isTuning = process.argv.includes('--tuning')): Split {
  if (!isTuning) return { name: 'test readers', readers: likesIn(dataFile('test_readers.csv'), () => true), evidence };
  const complete = readFileSync(dataFile('complete_users.txt'), 'utf8').trim().split(/\s+/);
  const fold = new Set(complete.filter((_reader, at) => at % 2 === 0));
  const file = dataFile('goodbooks-10k', 'ratings.csv');
  // Baskets are numbered in the order in which the file first names their readers.
  const order = [...new Set(readFileSync(file, 'utf8').match(/^\d+/gm))];
  return {
    name: 'tuning readers',
    readers: likesIn(file, ([reader, , stars]) => fold.has(reader!) && Number(stars) >= 4),
    evidence: { ...evidence, ratings: withoutBaskets(evidence.ratings, (basket) => fold.has(order[basket]!)) },
  };
}

function toCatalogueBook({ key, readAlikeKeys = [], ...book }: SourceBook, source: string): CatalogueBook {
  return {
    id: key,
    title: book.title,
    author: book.author,
    coAuthors: book.coAuthors ?? [],
    realNames: book.realNames ?? [],
    authors: [book.author, ...(book.coAuthors ?? []), ...(book.realNames ?? [])],
    authorCountry: book.authorCountry ?? null,
    otherTitles: book.otherTitles?.map(readOtherTitle) ?? [],
    aliases: book.aliases,
    contains: book.contains ?? [],
    places: book.places ?? [],
    periods: book.periods ?? [],
    subjects: book.subjects ?? [],
    prizes: book.prizes ?? [],
    minAge: book.minAge ?? null,
    heat: book.heat ?? null,
    contentNotes: book.contentNotes ?? null,
    year: book.year ?? null,
    pages: book.pages ?? null,
    language: book.language ?? null,
    tags: withParents(book.tags ?? []),
    description: book.description ?? null,
    rating: book.rating ?? null,
    coverUrl: null,
    series: book.series ?? null,
    identifiers: book.identifiers ?? {},
    libraryCopy: null,
    popularity: book.popularity ?? 0,
    isCollection: book.isCollection ?? false,
    readAlikeIds: readAlikeKeys,
    hidden: false,
    source,
    addedAt: 0,
  };
}

export interface Catalogues {
  goodbooks: CatalogueBook[];
  /** A starter book that goodbooks also has takes goodbooks' key as its id, and nothing else. */
  starter: CatalogueBook[];
  /** As on an install that has added goodbooks. */
  both: CatalogueBook[];
}

export function cataloguesOf({ books }: Goodbooks): Catalogues {
  const goodbooks = books.map((book) => toCatalogueBook(book, 'goodbooks'));
  const works = new WorkIndex(goodbooks);
  const written = readdirSync(STARTER_FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .flatMap((name) => readStarterFile({ name, text: readFileSync(path.join(STARTER_FOLDER, name), 'utf8') }));
  const twins = new Map(
    written.map((book) => [book.key, works.match({ ...book, authors: [book.author, ...(book.realNames ?? [])] })]),
  );
  const idOf = (key: string): string => twins.get(key)?.id ?? key;
  const starter = written.map((book) =>
    toCatalogueBook({ ...book, key: idOf(book.key), readAlikeKeys: book.readAlikeKeys?.map(idOf) }, 'starter'),
  );

  const both = new Map(goodbooks.map((book) => [book.id, book]));
  for (const book of starter) {
    const { rating, popularity, identifiers, series } = both.get(book.id) ?? book;
    both.set(book.id, {
      ...book,
      rating,
      identifiers,
      popularity: Math.max(popularity, book.popularity),
      series: series ?? book.series,
    });
  }
  return { goodbooks, starter, both: [...both.values()] };
}
