import type { CatalogueBook } from '@/contracts/book';
import { authorKey, foldText, titleKey } from '@/contracts/identity';
import { tagKind, tagLabel } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { lengthOf } from '../catalogue/facets';
import { NONE } from '../catalogue/grouping';
import { shortTitle } from '../wording';
import { FILLER, NEGATIONS, TAG_OF_PHRASE, TURNING_WORDS } from './phrases';

const LONGEST_PHRASE = 8;
const RECENT_YEARS = 7;
const OLD_BEFORE = 1980;

/** One thing that a wish asks for, or against. */
export interface Term {
  label: string;
  kind: 'genre' | 'trait' | 'author' | 'word' | 'example';
  wanted: boolean;
  matches(book: CatalogueBook): boolean;
}

type Meaning = Omit<Term, 'wanted'>;

function trait(label: string, matches: Term['matches']): Meaning {
  return { label, kind: 'trait', matches };
}

function publishedIn(label: string, from: number, to: number): Meaning {
  return trait(label, ({ year }) => year !== null && year >= from && year <= to);
}

function measureIn(phrase: string, index: BookIndex): Meaning | null {
  if (/^(short|shorter|quick|slim|novellas?)$/.test(phrase))
    return trait('short', (book) => lengthOf(book) === 'short');
  if (/^(long|longer|big|chunky|doorstops?)$/.test(phrase)) return trait('long', (book) => lengthOf(book) === 'long');
  if (/^stand ?alones?$/.test(phrase)) return trait('standalone', (book) => book.series === null);
  if (/^(series|trilogy)$/.test(phrase)) return trait('series', (book) => book.series !== null);
  if (/^(old|older|vintage)$/.test(phrase)) return publishedIn('older', -Infinity, OLD_BEFORE - 1);
  if (/^(recent|new|newer|latest|modern)$/.test(phrase)) {
    const years = index.books.flatMap((book) => book.year ?? []).sort((a, b) => b - a);
    // Not the very latest year, which may be one mistyped book.
    return publishedIn('recent', (years[Math.floor(years.length / 200)] ?? 0) - RECENT_YEARS, Infinity);
  }
  const [, limit, pages] = /^(under|below|less than|fewer than|over|more than) (\d{2,4}) pages$/.exec(phrase) ?? [];
  if (limit) {
    const isMinimum = /over|more/.test(limit);
    return trait(phrase, (book) => !!book.pages && (isMinimum ? book.pages > +pages! : book.pages < +pages!));
  }
  const [, side, year] = /^(before|after|since) (\d{4})$/.exec(phrase) ?? [];
  if (side === 'before') return publishedIn(phrase, -Infinity, +year! - 1);
  if (side) return publishedIn(phrase, +year! + Number(side === 'after'), Infinity);
  const [, century = '19', decade] = /^(1[5-9]|20)?(\d0)s$/.exec(phrase) ?? [];
  return decade ? publishedIn(`${century}${decade}s`, +(century + decade), +(century + decade) + 9) : null;
}

function tagIn(phrase: string): Meaning | null {
  // "Darker", "funnier" and "stranger" ask for the mood.
  const plainForms = [phrase.replace(/ier$/, 'y'), phrase.replace(/er$/, ''), phrase.replace(/(?<=e)r$/, '')];
  const mood = plainForms
    .map((form) => TAG_OF_PHRASE.get(form))
    .find((found) => found && /mood|pace/.test(tagKind(found)!));
  const tag = TAG_OF_PHRASE.get(phrase) ?? mood;
  if (!tag) return null;
  const kind = tagKind(tag) === 'genre' ? 'genre' : 'trait';
  return { label: tagLabel(tag), kind, matches: (book) => book.tags.includes(tag) };
}

function authorIn(phrase: string, index: BookIndex): Meaning | null {
  const author = phrase.includes(' ') ? index.authors.find(authorKey(phrase)) : NONE;
  const books = index.authors.booksIn(author).map((book) => index.books[book]!);
  return books[0] ? { label: books[0].author, kind: 'author', matches: (book) => books.includes(book) } : null;
}

const booksByTitle = new WeakMap<BookIndex, Map<string, CatalogueBook>>();

function exampleIn(phrase: string, index: BookIndex): Meaning | null {
  let titles = booksByTitle.get(index);
  if (!titles) {
    // From the least known up, so that a shared name goes to the best-known book.
    const names = (book: CatalogueBook) => [
      shortTitle(book.title),
      book.series?.position === 1 ? book.series.name : book.title,
    ];
    titles = new Map(
      index.books.toReversed().flatMap((book) => names(book).map((name) => [titleKey(name), book] as const)),
    );
    booksByTitle.set(index, titles);
  }
  const example = titles.get(titleKey(phrase));
  return example
    ? { label: `like ${shortTitle(example.title)}`, kind: 'example', matches: (book) => book === example }
    : null;
}

/** Full-text search for one word, in the singular or the plural. It is letters and digits, so it is safe in a pattern. */
function wordIn(word: string): Meaning {
  const stem = word.length > 4 ? word.replace(/(ies|es|s|y|e)$/, '') : word;
  const pattern = new RegExp(/^[a-z0-9]+$/.test(word) ? `\\b${stem}(s|es|e|y|ies|n|ese)?\\b` : word, 'i');
  return {
    label: word,
    kind: 'word',
    matches: (book) => pattern.test(book.title) || pattern.test(book.description ?? ''),
  };
}

function termsOfClause(words: string[], index: BookIndex): Term[] {
  const terms: Term[] = [];
  let wanted = true;
  for (let at = 0; at < words.length;) {
    const word = words[at]!;
    const before = words.slice(Math.max(0, at - 2), at).join(' ');
    const isCompared =
      /(^| )(like|loved|liked|enjoyed)$|similar to$/.test(before) && !/^(i|id|would|dont) like$/.test(before);
    let meaning: Meaning | null = null;
    let length = Math.min(LONGEST_PHRASE, words.length - at) + 1;
    while (!meaning && --length > 0) {
      const phrase = words.slice(at, at + length).join(' ');
      // In "I love dragons", love is no genre.
      if (phrase === 'love' && /(^| )(i|id|we|would|really)$/.test(before)) break;
      meaning = tagIn(phrase) ?? measureIn(phrase, index) ?? authorIn(phrase, index);
      if (!meaning && isCompared && !FILLER.has(phrase)) meaning = exampleIn(phrase, index);
    }
    if (meaning) terms.push({ ...meaning, wanted });
    else if (NEGATIONS.has(word)) wanted = false;
    else if (TURNING_WORDS.has(word)) wanted ||= words[at - 1] !== 'no' && words[at - 1] !== 'nothing';
    else if (!FILLER.has(word) && !/^loved?$|^[a-z0-9]{1,2}$/.test(word)) terms.push({ ...wordIn(word), wanted });
    at += Math.max(length, 1);
  }
  return terms;
}

/** Reads a wish clause by clause, longest phrase first. A negation holds to the end of its clause. */
export function termsOf(text: string, index: BookIndex): Term[] {
  const clauses = text.split(/[,;!?\n]|(?<=\p{L}{3})\./u).map((clause) => foldText(clause).split(' ').filter(Boolean));
  const terms = clauses.flatMap((words) => termsOfClause(words, index));
  return [...new Map(terms.map((term) => [term.label, term])).values()];
}
