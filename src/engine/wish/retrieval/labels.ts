/** Finds books by what the catalogue records of them. */
import { LRUCache } from 'lru-cache';
import type { CatalogueBook } from '@/contracts/book';
import { isAudiobook } from '@/contracts/book-length';
import { tagKind, withParents } from '@/contracts/tags';
import { VOCABULARY, type TermKind } from '@/contracts/vocabulary';
import type { BookIndex } from '../../catalogue/book-index';
import { lengthOf } from '../../catalogue/facets';
import { placeName, settingOf, type Criterion } from '../language/meaning';
import { DEPTH, labelIndexOf } from '../../catalogue/label-index';

/** How surely a book has something. From `inBlurb` up, it fits. */
export const STRENGTH = { none: 0, hinted: 1, inBlurb: 2, labelled: 3, central: 4, leading: 5 } as const;

const MOST_BYTES_KEPT = 8_000_000;
const CENTRAL_SUBJECTS = 3;
const ONE_EVENING_PAGES = 200;
const MINUTES_TO_HEAR_A_PAGE = 1.8;
const RECENT_YEARS = 6;
/** About 100,000 readers, and about 25,000. */
const FAME = { high: 0.71, low: 0.63 };

const TERM_KINDS: Partial<Record<string, TermKind>> = { subject: 'subjects', place: 'places', period: 'periods' };

type Grade = (book: CatalogueBook) => number;
const sure =
  (test: (book: CatalogueBook) => unknown): Grade =>
  (book) =>
    test(book) ? STRENGTH.leading : STRENGTH.none;

const inside = new Map<string, Set<string>>();

/** A term and all that are inside it. */
function termsIn(kind: TermKind, name: string): Set<string> {
  const terms = VOCABULARY[kind];
  if (!inside.has(kind + name))
    inside.set(kind + name, new Set(terms.names.filter((one) => terms.lineage(one).includes(name))));
  return inside.get(kind + name)!;
}

function termGrade(kind: 'places' | 'periods' | 'subjects', name: string, central: number): Grade {
  const terms = termsIn(kind, name);
  // A book is not about "nature" for having a dog as its last subject.
  const isHeading = kind === 'subjects' && VOCABULARY.subjects.find(name)?.parent === null;
  return (book) => {
    const at = book[kind].findIndex((one) => terms.has(one));
    if (at < 0) return STRENGTH.none;
    if (at === 0) return STRENGTH.leading;
    return at < central
      ? STRENGTH.central
      : isHeading && !book[kind].includes(name)
        ? STRENGTH.hinted
        : STRENGTH.labelled;
  };
}

/** A book's first genre or mood tells more than its second. A theme is less sure than the subjects that it stands beside. */
function tagGrade(name: string): Grade {
  const kind = tagKind(name);
  return ({ tags }) => {
    if (!tags.includes(name)) return STRENGTH.none;
    if (kind === 'theme') return STRENGTH.labelled;
    const first = tags.find((tag) => tagKind(tag) === kind)!;
    return first === name || withParents([first]).includes(name) ? STRENGTH.leading : STRENGTH.central;
  };
}

/** An audiobook that only a library knows has a length, but no pages. */
function pagesOf({ pages, libraryCopy }: CatalogueBook): number {
  return pages ?? (libraryCopy?.durationMinutes ?? 0) / MINUTES_TO_HEAR_A_PAGE;
}

function gradeOf(kind: string, name: string, year: number): Grade {
  switch (kind) {
    case 'subject':
      return termGrade('subjects', name, CENTRAL_SUBJECTS);
    case 'place':
      return termGrade('places', name, 1);
    case 'period':
      return termGrade('periods', name, 1);
    case 'country':
      return sure(({ authorCountry }) => authorCountry && termsIn('places', name).has(authorCountry));
    case 'prize':
      return sure(({ prizes }) => prizes.some((prize) => name === 'any' || prize.replace(/ \d+$/, '') === name));
    case 'note':
      return sure(({ contentNotes }) => contentNotes?.some((note) => note === name));
    case 'heat':
      return sure(({ heat }) => (heat ?? 'unknown') === name);
    case 'length':
      return sure((book) => {
        const pages = pagesOf(book);
        return name === 'tiny' ? pages && pages <= ONE_EVENING_PAGES : (lengthOf({ pages }) ?? 'unknown') === name;
      });
    case 'age':
      return sure(
        (book) =>
          book.year !== null &&
          (name === 'old' ? book.year < 1980 : book.year >= (name === 'modern' ? 1990 : year - RECENT_YEARS)),
      );
    case 'fame':
      return sure(({ popularity }) => (name === 'high' ? popularity >= FAME.high : popularity < FAME.low));
    case 'format':
      return sure(isAudiobook);
    case 'series':
      return sure(({ series, contains }) => series ?? contains.length > 0);
    default:
      return tagGrade(name);
  }
}

const graded = new WeakMap<BookIndex, LRUCache<string, Uint8Array>>();

function gradeAll({ books }: BookIndex, grade: Grade): Uint8Array {
  const strengths = new Uint8Array(books.length);
  for (let book = 0; book < books.length; book++) strengths[book] = grade(books[book]!);
  return strengths;
}

/** A tag or a term is graded only for the books that have it, or have a term inside it. */
function gradeLabel(index: BookIndex, label: string, year: number): Uint8Array {
  const [, kind = 'tag', name = label] = /^(\w+):(.*)$/.exec(label) ?? [];
  const grade = gradeOf(kind, name, year);
  const list = TERM_KINDS[kind];
  if (!list && kind !== 'tag') return gradeAll(index, grade);
  const strengths = new Uint8Array(index.size);
  for (const one of list ? termsIn(list, name) : [name]) {
    for (const book of labelIndexOf(index).booksWith(one)) strengths[book] ||= grade(index.books[book]!);
  }
  return strengths;
}

/** Wishes share most of their labels, so each label's pass over the catalogue is kept. */
function labelStrengths(index: BookIndex, label: string, year: number): Uint8Array {
  if (!graded.has(index))
    graded.set(index, new LRUCache({ maxSize: MOST_BYTES_KEPT, sizeCalculation: ({ length }) => length + 1 }));
  const [known, key] = [graded.get(index)!, label.startsWith('age:') ? `${year} ${label}` : label];
  const strengths = known.get(key) ?? gradeLabel(index, label, year);
  known.set(key, strengths);
  return strengths;
}

/** Each book's `STRENGTH` for a criterion, in a new array. `year` is the present one. */
export function strengthsOf(index: BookIndex, criterion: Criterion | undefined, year: number): Uint8Array {
  if (typeof criterion === 'function') return gradeAll(index, sure(criterion));
  const best = new Uint8Array(index.size);
  for (const option of criterion?.split(' | ') ?? []) {
    const least = new Uint8Array(index.size).fill(STRENGTH.leading);
    for (const label of option.split(' + ')) {
      const isNegated = label.startsWith('!');
      const strengths = labelStrengths(index, label.replace('!', ''), year);
      for (let book = 0; book < least.length; book++) {
        if (!isNegated) least[book] = Math.min(least[book]!, strengths[book]!);
        else if (strengths[book]! > STRENGTH.none) least[book] = STRENGTH.none;
      }
    }
    for (let book = 0; book < best.length; book++) best[book] = Math.max(best[book]!, least[book]!);
  }
  return best;
}

/** The greatest `DEPTH` at which a book may lack the labels that a criterion asks about, so that its blurb must tell. */
export function blurbDepthFor(criterion: Criterion | undefined): number {
  if (typeof criterion !== 'string') return DEPTH.full;
  return /place:|period:|subject:/.test(criterion) ? DEPTH.partial : DEPTH.blurbOnly;
}

/** What a book has of a place, a period or a prize, in its own terms: Kyoto, where Japan was asked for. */
export function ownTerm(criterion: Criterion | undefined, book: CatalogueBook): string | undefined {
  const [, kind, name = ''] =
    (typeof criterion === 'string' && /^(place|period|prize|country):([^|+]*?)( \||$)/.exec(criterion)) || [];
  if (kind === 'prize')
    return book.prizes
      .filter((prize) => name === 'any' || prize.startsWith(name))
      .map((prize) => `won the ${prize}`)[0];
  if (kind === undefined) return undefined;
  const list = kind === 'period' ? 'periods' : 'places';
  const own = kind === 'country' ? undefined : book[list].find((one) => termsIn(list, name).has(one));
  if (own) return settingOf(own);
  return String(criterion).includes('country:') && book.authorCountry
    ? `by an author from ${placeName(book.authorCountry)}`
    : undefined;
}
