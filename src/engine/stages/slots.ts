import { isOwn } from '../catalogue/facets';
import { NONE } from '../catalogue/grouping';
import { TagVectors } from '../catalogue/tag-vectors';
import { draw } from '../random';
import { Ranking } from '../ranking';
import type { Recommender } from '../recommender';
import { DAY_MS } from '../signals';
import { TUNING } from '../tuning';
import type { Scores } from './scores';

const NEWCOMER_DAYS = 30;
/** A wildcard is among this share of the books least like what the reader has liked. */
const UNUSUAL_SHARE = 0.35;

export type SlotKind = 'newcomer' | 'wildcard' | 'explore' | 'own';

/** Places in a round that go to something other than the best match, if there is such a book. */
export interface Slot {
  kind: SlotKind;
  every: number;
  /** The first such place, counted from 0. */
  first: number;
  candidates(): Ranking;
}

export interface SlotContext {
  recommender: Recommender;
  /** The books that may be dealt, and their ranking. */
  dealable: Int32Array;
  ranking: Ranking;
  seed: number;
}

function once(make: () => Ranking): () => Ranking {
  let made: Ranking | undefined;
  return () => (made ??= make());
}

/** A book typed in lately may have no tags and no readers, so it would never rise by itself. */
export function newcomerSlot({ recommender: { index }, dealable, ranking }: SlotContext, now: number): Slot {
  const fresh = new Set(index.typedIn.filter((book) => now - index.books[book]!.addedAt < NEWCOMER_DAYS * DAY_MS));
  const candidates = () =>
    new Ranking(fresh.size > 0 ? dealable.filter((book) => fresh.has(book)) : new Int32Array(), ranking.values);
  return { kind: 'newcomer', every: 5, first: 1, candidates: once(candidates) };
}

/** Nothing is learned about a reader's own book, so on a long pile it would wait behind all of the catalogue's. */
export function ownSlot({ recommender: { index }, dealable, ranking }: SlotContext, { values }: Scores): Slot {
  const isCandidate = (book: number): boolean => isOwn(index.books[book]!) && values[book]! > 0;
  const candidates = () => new Ranking(dealable.filter(isCandidate), ranking.values);
  return { kind: 'own', every: 4, first: 3, candidates: once(candidates) };
}

/** A well-known book unlike those the readers have liked. `steering` is what they asked for or against. */
export function wildcardSlot(context: SlotContext, tastes: readonly Scores[], steering: () => Float32Array): Slot {
  const { recommender, dealable, seed } = context;
  const { index, prior } = recommender;
  const candidates = (): Ranking => {
    const usual = TagVectors.blank();
    for (const { place, weight } of tastes.flatMap((scores) => scores.signals)) {
      if (weight > 0 && place.book !== NONE) index.tags.addTo(usual, place.book, weight);
    }
    const closeness = index.tags.dotAll(usual);
    const sorted = Float32Array.from(dealable, (book) => closeness[book]!).sort();
    const line = sorted[Math.floor(sorted.length * UNUSUAL_SHARE)]!;
    const isUnusual = (book: number): boolean =>
      closeness[book]! <= line &&
      closeness[book]! < sorted.at(-1)! &&
      index.books[book]!.tags.length > 0 &&
      !(index.volumes[book]! > 1);
    const values = steering().map((factor, book) => factor * prior[book]! * draw(~seed, index.idHashes[book]!));
    return new Ranking(dealable.filter(isUnusual), values);
  };
  return { kind: 'wildcard', every: 5, first: 4, candidates: once(candidates) };
}

/** A good match that fewer people know: its swipe teaches more than one more favourite would. */
export function exploreSlot({ recommender: { index, prior }, ranking, seed }: SlotContext): Slot {
  const { every, depth, obscurity, floor } = TUNING.explore;
  const candidates = (): Ranking => {
    const matches = ranking.top(depth);
    const values = new Float32Array(index.size);
    for (const book of matches) {
      values[book] = (ranking.values[book]! * draw(~seed, index.idHashes[book]!)) / (prior[book]! + floor) ** obscurity;
    }
    return Ranking.of(matches, values);
  };
  return { kind: 'explore', every, first: every - 2, candidates: once(candidates) };
}
