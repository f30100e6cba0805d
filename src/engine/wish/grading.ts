/** Turns what each book has of a wish into its place in the deck. */
import { VOCABULARY } from '@/contracts/vocabulary';
import type { BookIndex } from '../catalogue/book-index';
import type { Meaning } from './language/meaning';
import { STRENGTH, strengthsOf } from './retrieval/labels';
import type { Retrieved } from './retrieval/retrieve';

/**
 * Books are dealt tier by tier, and by taste within each. One that fits is in `FITTING` plus its weakest part's
 * strength. One that does not is lower, by how many of the parts it has and how rare those are.
 */
export const FITTING = 240;
export const TOP_TIER = FITTING + STRENGTH.central;

/** What a book's appeal is multiplied by, for each strength with which it has a part. */
const WORTH = [0.002, 0.05, 0.1, 0.1, 0.3, 1];
const HINT_WORTH = 2;
/** A children's book has dragons too, a play has a family and a novel has physics, but they are seldom what was meant. */
const SELDOM_MEANT = 0.02;
/** A wish with many parts must not round a book's appeal down to zero. */
const LEAST_FACTOR = 1e-20;
const FOR_CHILDREN = 'children | middle-grade';
const NOT_PROSE = 'plays | poetry | manga';
/** Whoever asks about these, and names no genre, is after facts. */
const FACTUAL = new Set(
  'science, money, self-improvement, nutrition, sleep, exercise, longevity, programming, leadership, management, entrepreneurship, marketing, negotiation, careers, writing craft, parenting, world history, geopolitics, Stoicism'.split(
    ', ',
  ),
);

export type Wanted = Retrieved & { meaning: Meaning };

export interface Grades {
  tiers: Uint8Array;
  /** What each book's appeal is multiplied by. */
  factors: Float32Array;
}

/** `wanted` holds lists of alternatives. `hints` are words that may be only talk, so no fit depends on them. */
export function grade(index: BookIndex, wanted: Wanted[][], hints: Retrieved[]): Grades {
  const tiers = new Uint8Array(index.size);
  const factors = new Float32Array(index.size).fill(1);
  const weakest = new Uint8Array(index.size).fill(STRENGTH.central);
  for (const options of wanted) {
    const strengths = bestOf(options);
    const rarity = rarityOf(strengths);
    for (let book = 0; book < index.size; book++) {
      const strength = strengths[book]!;
      const share = strength >= STRENGTH.inBlurb ? 2 : strength;
      weakest[book] = Math.min(weakest[book]!, strength);
      tiers[book] = Math.min(tiers[book]! + share * rarity, FITTING);
      factors[book] = Math.max(LEAST_FACTOR, factors[book]! * WORTH[strength]!);
    }
    for (const [book, score] of options.flatMap(({ blurbScores }) => [...blurbScores])) {
      if (strengths[book]! < STRENGTH.labelled) factors[book]! *= score;
    }
  }
  for (const [book, score] of hints.flatMap(({ blurbScores }) => [...blurbScores]))
    factors[book]! *= 1 + HINT_WORTH * score;

  const meanings = wanted.flat().map(({ meaning }) => meaning);
  const unmeant = strengthsOf(index, seldomMeantBy(meanings, index), 0);
  for (let book = 0; book < index.size; book++) {
    if (weakest[book]! >= STRENGTH.inBlurb) tiers[book] = FITTING + weakest[book]!;
    if (unmeant[book]) factors[book]! *= SELDOM_MEANT;
  }
  // Whoever names a book as an example knows it already.
  for (const { ruledOut } of meanings.filter(({ kind }) => kind === 'example')) {
    strengthsOf(index, ruledOut, 0).forEach((isKnown, book) => {
      if (isKnown) [tiers[book], factors[book]] = [0, LEAST_FACTOR];
    });
  }
  return { tiers, factors };
}

function bestOf([first, ...others]: Wanted[]): Uint8Array {
  return others.reduce(
    (best, { strengths }) => best.map((one, book) => Math.max(one, strengths[book]!)),
    first!.strengths,
  );
}

/** From 1, for what most books have, up by one each time the number halves. */
function rarityOf(strengths: Uint8Array): number {
  let having = 1;
  for (let book = 0; book < strengths.length; book++) if (strengths[book]! > STRENGTH.none) having++;
  return Math.max(1, Math.round(Math.log2(strengths.length / having)));
}

function isFactual({ matches }: Meaning): boolean {
  const subject = /^subject:([^|+]*?)( \||$)/.exec(String(matches))?.[1] ?? '';
  return VOCABULARY.subjects.lineage(subject).some((name) => FACTUAL.has(name));
}

/** The labels of the books that such a wish is unlikely to mean. */
function seldomMeantBy(meanings: Meaning[], index: BookIndex): string | undefined {
  const examples = meanings.flatMap(({ likes = [] }) => likes);
  const hasExample = (labels: string): boolean => examples.some((book) => strengthsOf(index, labels, 0)[book]);
  const asksForFacts = meanings.every(({ kind }) => kind !== 'genre') && meanings.some(isFactual);
  const asksForStory = meanings.length > 0 && meanings.every(({ kind }) => /^(mood|trait|place)$/.test(kind));
  const asksForChildren = meanings.some(({ fits }) => fits) || hasExample(FOR_CHILDREN);
  const labels = [
    asksForFacts && '!non-fiction',
    asksForStory && 'non-fiction',
    !asksForChildren && FOR_CHILDREN,
    !hasExample(NOT_PROSE) && NOT_PROSE,
  ];
  return labels.filter(Boolean).join(' | ') || undefined;
}
