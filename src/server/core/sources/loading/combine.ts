/** How several sources' records of one work become one book. */
import type { Alias } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { workKey } from '@/contracts/identity';
import type { ContentNote, Heat } from '@/contracts/suitability';
import { tagKind } from '@/contracts/tags';
import type { BookRecord, Facts } from './book-record';

/** Most trusted first. */
const TRUST = ['list', 'starter', 'goodbooks', 'library', 'openlibrary'];
/** A library dates the edition that it holds, not the work. */
const YEAR_TRUST = ['list', 'starter', 'goodbooks', 'openlibrary', 'library'];
/** A library's cover is the copy on the shelf, and goodbooks has only thumbnails. */
const COVER_TRUST = ['list', 'library', 'openlibrary', 'goodbooks', 'starter'];
const MAX_READ_ALIKES = 10;

/** The columns of `books` that sources fill. */
export interface BookColumns {
  title: string | null;
  author: string | null;
  year: number | null;
  pages: number | null;
  language: string | null;
  description: string | null;
  tags: string[];
  series_name: string | null;
  series_position: number | null;
  is_collection: boolean;
  rating: number | null;
  popularity: number;
  read_alike_ids: string[];
  cover_url: string | null;
  aliases: Alias[];
  co_authors: string[];
  real_names: string[];
  author_country: string | null;
  other_titles: string[];
  contains: string[];
  places: string[];
  periods: string[];
  subjects: string[];
  prizes: string[];
  min_age: number | null;
  heat: Heat | null;
  content_notes: ContentNote[] | null;
}

/** The admin's lists are `list:ID`, with ids that rise. All that 1.0.0 loaded are one list, `list`, which sorts first. */
export function isList(source: string): boolean {
  return source.split(':')[0] === 'list';
}

function laterListFirst(a: string, b: string): number {
  return isList(a) && isList(b) && a !== b ? (a > b ? -1 : 1) : 0;
}

export function byTrust<Item extends Pick<BookRecord, 'source' | 'key' | 'facts'>>(
  records: Item[],
  order = TRUST,
): Item[] {
  const rank = ({ source }: Item): number =>
    (order.indexOf(source.split(':')[0]!) + order.length + 1) % (order.length + 1);
  return records.toSorted(
    (a, b) =>
      rank(a) - rank(b) ||
      laterListFirst(a.source, b.source) ||
      (b.facts.popularity ?? 0) - (a.facts.popularity ?? 0) ||
      (a.source + a.key < b.source + b.key ? -1 : 1),
  );
}

export function combine(records: BookRecord[]): BookColumns {
  const trusted = byTrust(records);
  const first = <Field extends keyof Facts>(field: Field, from = trusted): NonNullable<Facts[Field]> | null =>
    from.find(({ facts }) => facts[field] !== undefined)?.facts[field] ?? null;
  const name = (field: 'title' | 'author'): string | null =>
    first(
      field,
      trusted.filter(({ facts }) => !facts.givesWay?.includes(field)),
    ) ?? first(field, trusted.toReversed());
  const series = trusted.find(({ facts }) => facts.series?.position != null)?.facts.series ?? first('series');
  const readAlikes = new Set(trusted.flatMap(({ readAlikeIds, bookId }) => readAlikeIds.filter((id) => id !== bookId)));
  const otherTitles = new Set(trusted.flatMap(({ facts }) => facts.otherTitles ?? []));
  return {
    title: name('title'),
    author: name('author'),
    year: first('year', byTrust(records, YEAR_TRUST)),
    pages: first('pages'),
    language: first('language'),
    description: first('description'),
    tags: combineTags(trusted.map(({ facts }) => facts.tags ?? [])),
    series_name: series?.name ?? null,
    series_position: series?.position ?? null,
    is_collection: trusted[0]?.facts.isCollection ?? false,
    rating: first('rating'),
    // Each source undercounts some books: goodbooks, for one, stopped counting in 2017.
    popularity: Math.max(0, ...trusted.map(({ facts }) => facts.popularity ?? 0)),
    read_alike_ids: [...readAlikes].slice(0, MAX_READ_ALIKES),
    cover_url: first('coverUrl', byTrust(records, COVER_TRUST)),
    aliases: distinctNames(trusted.flatMap(({ facts }) => [facts, ...(facts.aliases ?? [])])),
    co_authors: first('coAuthors') ?? [],
    real_names: first('realNames') ?? [],
    author_country: first('authorCountry'),
    other_titles: [...otherTitles].slice(0, BOOK_LIMITS.listLength),
    contains: first('contains') ?? [],
    places: first('places') ?? [],
    periods: first('periods') ?? [],
    subjects: first('subjects') ?? [],
    prizes: first('prizes') ?? [],
    min_age: first('minAge'),
    heat: first('heat'),
    content_notes: first('contentNotes'),
  };
}

/** The book's own name is among them, so that its sources still find it after the admin renames it. */
function distinctNames(names: Alias[]): Alias[] {
  const keys = names.length > 1 ? names.map(workKey) : [''];
  return names.filter((_, at) => keys.indexOf(keys[at]!) === at).map(({ title, author }) => ({ title, author }));
}

/** A less trusted source adds only the kinds of tag still missing, so a book is never both fast and slow. */
function combineTags(lists: string[][]): string[] {
  return lists.reduce((tags, more) => {
    const kinds = new Set(tags.map(tagKind));
    return [...tags, ...more.filter((tag) => !kinds.has(tagKind(tag)))];
  }, []);
}
