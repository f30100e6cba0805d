import type { StoredPreferences } from '@/contracts/preferences';
import { authorKey } from '@/contracts/identity';
import { TAGS, tagKind } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { decadeOf, lengthOf } from '../catalogue/facets';
import { NONE } from '../catalogue/grouping';
import { TagVectors } from '../catalogue/tag-vectors';
import { TUNING } from '../tuning';
import type { Signal } from './signals';
import type { Familiarity } from './standard';

/** Scores below this are squeezed towards zero, never past it. */
const FLOOR = 0.001;
const LEANING = { more: 2.5, less: 0.15 };
/** An author's books may be far down the ranking, where a small factor would never show. */
const MORE_OF_AN_AUTHOR = 12;
const AVERSION = { strength: 6, benefitOfDoubt: 0.5, perLike: 0.5 };
const SAYS_LITTLE = TAGS.map((tag) => tag === 'adult' || tagKind(tag) === 'pace');

/** Scores in the same order but all above zero, so that every later stage can steer by multiplying. */
export function appealOf(scores: Float32Array): Float32Array {
  const appeal = new Float32Array(scores.length);
  for (let book = 0; book < scores.length; book++) {
    const score = scores[book]!;
    appeal[book] = score > FLOOR ? score : (FLOOR * FLOOR) / (2 * FLOOR - score);
  }
  return appeal;
}

/**
 * Links carry a dislike only to a book's near neighbours. This carries it to the book's kind: hardly at all for one
 * reject, plainly for three, and less for a kind that the reader has also liked.
 */
export function applyAversion(appeal: Float32Array, index: BookIndex, signals: readonly Signal[]): void {
  if (signals.every(({ weight }) => weight > 0)) return;
  const disliked = TagVectors.blank();
  const liked = TagVectors.blank();
  for (const { place, weight } of signals) {
    if (place.book !== NONE) index.tags.addTo(weight > 0 ? liked : disliked, place.book, Math.abs(weight));
  }
  const aversion = disliked.map((against, tag) =>
    SAYS_LITTLE[tag] ? 0 : (against / (against + AVERSION.benefitOfDoubt + AVERSION.perLike * liked[tag]!)) ** 2,
  );
  for (let book = 0; book < appeal.length; book++) {
    appeal[book]! /= (1 + AVERSION.strength * index.tags.dot(aversion, book)) ** 2;
  }
}

/**
 * At one score, the next volume of a series or a book by a liked author is liked more often than a stranger's book.
 * A first volume counts a little extra, since liking it opens others.
 */
export function applyMomentum(appeal: Float32Array, index: BookIndex, familiarity: Familiarity, signals: readonly Signal[]): void {
  const { nextVolume, firstVolume, knownAuthor } = TUNING.momentum;
  const liked = new Uint8Array(index.authors.members.length);
  for (const { place, weight } of signals) if (weight > 0 && place.author !== NONE) liked[place.author] = 1;
  for (let book = 0; book < appeal.length; book++) {
    if (!liked[index.authors.of[book]!]) {
      if (index.volumes[book] === 1) appeal[book]! *= firstVolume;
    } else appeal[book]! *= familiarity.continuesSeries(book) ? nextVolume : knownAuthor * (index.volumes[book] === 1 ? firstVolume : 1);
  }
}

function booksWith(index: BookIndex, facet: string): readonly number[] {
  const kind = facet.slice(0, facet.indexOf(':'));
  const value = facet.slice(kind.length + 1);
  if (kind === 'tag') return index.tags.carriers[TAGS.findIndex((tag) => tag === value)] ?? [];
  if (kind === 'author') return index.authors.booksIn(index.authors.find(authorKey(value)));
  const valueOf = kind === 'length' ? lengthOf : decadeOf;
  const wanted = kind === 'length' ? value : Number(value);
  return [...index.books.keys()].filter((book) => valueOf(index.books[book]!) === wanted);
}

/** The reader's own "more of this" and "less of this". */
export function applyLeanings(appeal: Float32Array, index: BookIndex, leanings: StoredPreferences['leanings']): void {
  for (const [facet, leaning] of Object.entries(leanings)) {
    const factor = leaning === 'more' && facet.startsWith('author:') ? MORE_OF_AN_AUTHOR : LEANING[leaning];
    for (const book of booksWith(index, facet)) appeal[book]! *= factor;
  }
}
