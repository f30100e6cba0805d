import { authorKey } from '@/contracts/identity';
import type { StoredPreferences } from '@/contracts/preferences';
import { TAGS, tagKind } from '@/contracts/tags';
import type { BookIndex } from '../catalogue/book-index';
import { decadeOf, lengthOf } from '../catalogue/facets';
import { NONE } from '../catalogue/grouping';
import { TagVectors } from '../catalogue/tag-vectors';
import type { Recommender } from '../recommender';
import type { Signal } from '../signals';
import { TUNING } from '../tuning';
import { TOP_TIER } from '../wish/grading';
import type { Familiarity } from './standard';

/** Scores below this are squeezed towards zero, never past it. */
const FLOOR = 0.001;
const LEANING = { more: 2.5, less: 0.15 };
/** An author's books may be far down the ranking, where a small factor would never show. */
const MORE_OF_AN_AUTHOR = 12;
const AVERSION = { strength: 6, benefitOfDoubt: 0.5, perLike: 0.5 };
const AFTER_A_DISLIKE = 0.02;
const LEAST_KEENNESS = 0.5;
const UNTAGGED_WORTH = 0.1;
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
  const closeness = index.tags.dotAll(aversion);
  for (let book = 0; book < appeal.length; book++) {
    const cost = 1 + AVERSION.strength * closeness[book]!;
    appeal[book]! /= cost * cost;
  }
}

/** Favours next volumes and liked authors and narrators, which readers accept more often than other books with the same score. */
export function applyMomentum(
  appeal: Float32Array,
  index: BookIndex,
  familiarity: Familiarity,
  signals: readonly Signal[],
): void {
  const { nextVolume, knownAuthor } = TUNING.momentum;
  const [authors, narrators] = [new Set<number>(), new Set<number>()];
  const keenness = new Float32Array(index.series.members.length);
  for (const { place, weight } of signals) {
    if (weight <= 0) continue;
    authors.add(place.author);
    for (const narrator of place.narrators ?? []) narrators.add(narrator);
    if (place.series !== NONE) keenness[place.series] = Math.max(keenness[place.series]!, Math.min(weight, 1));
  }
  const isFavoured = new Uint8Array(appeal.length);
  for (const author of authors) for (const book of index.authors.booksIn(author)) isFavoured[book] = 1;
  for (const narrator of narrators) for (const book of index.narrators.booksIn(narrator)) isFavoured[book] = 1;
  for (let book = 0; book < appeal.length; book++) {
    if (!isFavoured[book]) continue;
    if (familiarity.followsDislike(book)) appeal[book]! *= AFTER_A_DISLIKE;
    // A series left years ago, or only lukewarmly read, was probably left on purpose.
    appeal[book]! *= familiarity.continuesSeries(book)
      ? nextVolume * Math.max(keenness[index.series.of[book]!]!, LEAST_KEENNESS) ** 3
      : knownAuthor;
  }
}

/** For a reader with no likes yet, favours books with widely read tags: a swipe on one tells about many others. */
export function applyCuriosity(appeal: Float32Array, { index, prior }: Recommender, evidence: number): void {
  if (evidence > 0) return;
  const widelyRead = TagVectors.blank();
  prior.forEach((weight, book) => index.tags.addTo(widelyRead, book, weight));
  const length = Math.hypot(...widelyRead) || 1;
  index.tags.dotAll(widelyRead).forEach((closeness, book) => (appeal[book]! *= UNTAGGED_WORTH + closeness / length));
}

function booksWith(index: BookIndex, facet: string): Iterable<number> {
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

/** Applies `affinityOf`, but not against what the reader asked for more of. It changes `factors`. */
export function applyAffinity(
  appeal: Float32Array,
  index: BookIndex,
  factors: Float32Array | null,
  leanings: StoredPreferences['leanings'],
): void {
  if (!factors) return;
  for (const [facet, leaning] of Object.entries(leanings)) {
    if (leaning === 'more') for (const book of booksWith(index, facet)) factors[book] = 1;
  }
  for (let book = 0; book < appeal.length; book++) appeal[book]! *= factors[book]!;
}

/** Puts these books first, in their order. Returns a wish's tiers with them in the top one. */
export function raiseToTop(
  appeal: Float32Array,
  tiers: Uint8Array | null,
  books: readonly number[],
): Uint8Array | null {
  if (books.length === 0) return tiers;
  const top = appeal.reduce((most, value) => Math.max(most, value));
  books.forEach((book, rank) => (appeal[book] = top * (2 + 2 / (1 + rank))));
  return tiers?.map((tier, book) => (books.includes(book) ? TOP_TIER : tier)) ?? null;
}
