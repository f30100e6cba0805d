/** Open Library's `/search.json`, after its source code and recorded replies. */
import { crc32 } from 'node:zlib';
import { foldText } from '@/contracts/identity';
import type { FakeAnswer } from './fake-server';

interface FakeEdition {
  title?: string;
  isbn_13?: string[];
  isbn_10?: string[];
  identifiers?: { goodreads?: string[] };
  languages?: { key: string }[];
  [field: string]: unknown;
}

export interface FakeWork {
  /** The number in its key. */
  id: number;
  title: string;
  author: string;
  /** Tells two authors of one name apart. */
  authorId?: number;
  otherSpellings?: string[];
  coAuthors?: string[];
  year?: number;
  pages?: number;
  readers?: number;
  subjects?: string[];
  description?: string;
  coverId?: number;
  languages?: string[];
  series?: { name: string; position: string };
  /** Search still lists it, but its record leads to this work. */
  mergedInto?: number;
  editions?: FakeEdition[];
}

const DEFAULT_FIELDS = ['key', 'title', 'author_name', 'author_key', 'cover_i', 'first_publish_year', 'language'];
const DEFAULT_LIMIT = 100;
/** The most that a batch is known to take. */
const LARGEST_BATCH = 50;

export function authorKeyOf({ author, authorId }: Pick<FakeWork, 'author' | 'authorId'>): string {
  return `OL${authorId ?? crc32(author)}A`;
}

function isbn10Of(isbn13: string): string[] {
  const digits = isbn13.slice(3, 12);
  const check = [...digits].reduce((sum, digit, at) => sum + Number(digit) * (at + 1), 0) % 11;
  return isbn13.startsWith('978') ? [digits + (check === 10 ? 'X' : check)] : [];
}

/** A work holds the numbers of all its editions, translations too, and each ISBN in both lengths. */
function numbersOf({ editions = [] }: FakeWork): Record<string, string[]> {
  return {
    isbn: editions.flatMap(({ isbn_13 = [], isbn_10 = [] }) => [...isbn_13.flatMap(isbn10Of), ...isbn_13, ...isbn_10]),
    id_goodreads: editions.flatMap(({ identifiers }) => identifiers?.goodreads ?? []),
  };
}

const languagesOf = ({ languages = [] }: FakeEdition): string[] => languages.map(({ key }) => key.slice(-3));
const authorKeysOf = (work: FakeWork): string[] =>
  [work, ...(work.coAuthors ?? []).map((author) => ({ author }))].map(authorKeyOf);

function hasWords(texts: (string | undefined)[], words: string): boolean {
  const held = foldText(texts.join(' ')).split(' ');
  return foldText(words)
    .split(' ')
    .every((word) => held.includes(word));
}

function fits(work: FakeWork, query: URLSearchParams, batch?: { field: string; values: string[] }): boolean {
  if (batch) return numbersOf(work)[batch.field]!.some((value) => batch.values.includes(value));
  const titles = [work.title, ...(work.editions ?? []).map(({ title }) => title)];
  const names = [work.author, ...(work.coAuthors ?? []), ...(work.otherSpellings ?? [])];
  const [q, title, author, authorKey] = ['q', 'title', 'author', 'author_key'].map((name) => query.get(name));
  if (q) return hasWords([...titles, ...names], q);
  // Looser than the real one about a title's author, so that tests meet look-alikes.
  if (title) return hasWords(titles, title);
  return author ? hasWords(names, author) : authorKeysOf(work).includes(authorKey ?? '');
}

function only(fields: string[], record: object): object {
  const isGiven = (value: unknown): boolean => !Array.isArray(value) || value.length > 0;
  return Object.fromEntries(
    Object.entries(record).filter(([field, value]) => fields.includes(field) && isGiven(value)),
  );
}

function documentOf(work: FakeWork, fields: string[]): object {
  const { editions = [] } = work;
  const edition = editions.find((one) => languagesOf(one).includes('eng')) ?? editions[0];
  const shown = edition && { title: edition.title ?? work.title, language: languagesOf(edition) };
  const editionFields = fields.flatMap((field) => /^editions\.(.+)/.exec(field)?.[1] ?? []);
  return only(fields, {
    key: `/works/OL${work.id}W`,
    title: work.title,
    author_name: [work.author, ...(work.coAuthors ?? [])],
    author_key: authorKeysOf(work),
    author_alternative_name: work.otherSpellings,
    cover_i: work.coverId,
    first_publish_year: work.year,
    number_of_pages_median: work.pages,
    subject: work.subjects,
    description: work.description,
    series_name: work.series && [work.series.name],
    series_position: work.series && [work.series.position],
    language: work.languages ?? ['fre', 'eng'],
    readinglog_count: work.readers,
    ...numbersOf(work),
    editions: { numFound: editions.length, start: 0, docs: shown ? [only(editionFields, shown)] : [] },
  });
}

/** A batch's works come in no order of the question's, and say which number found them only if it is asked for. */
export function search(works: FakeWork[], query: URLSearchParams): FakeAnswer {
  const q = query.get('q');
  if (q !== null && (q.length < 3 || q === 'the')) return { status: 422, json: { detail: 'Query too short' } };
  const [, field, list] = /^(isbn|id_goodreads):\((.*)\)$/.exec(q ?? '') ?? [];
  const batch = field ? { field, values: list!.split(' OR ') } : undefined;
  if (batch && batch.values.length > LARGEST_BATCH) return { status: 414 };

  const found = works.filter((work) => fits(work, query, batch));
  if (query.get('sort') === 'readinglog') found.sort((a, b) => (b.readers ?? 0) - (a.readers ?? 0));
  const fields = query.get('fields')?.split(',') ?? DEFAULT_FIELDS;
  const docs = found.slice(0, Number(query.get('limit') ?? DEFAULT_LIMIT)).map((work) => documentOf(work, fields));
  return { json: { numFound: found.length, start: 0, numFoundExact: true, q: q ?? '', offset: null, docs } };
}
