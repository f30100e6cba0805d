/** Turns what each book has of a wish into its place in the deck. */
import { VOCABULARY } from '@/contracts/vocabulary';
import type { BookIndex } from '../catalogue/book-index';
import type { Meaning } from './language/meaning';
import { STRENGTH, strengthsOf } from './retrieval/labels';
import type { BlurbScores, Retrieved } from './retrieval/retrieve';
import { typicalityOf } from './retrieval/typicality';

/**
 * Books are dealt tier by tier, and by taste within each. One that fits is in `FITTING` plus its weakest part's
 * strength. One that does not is lower, by how many of the parts it has.
 */
export const FITTING = 240;
export const TOP_TIER = FITTING + STRENGTH.central;

/** What a book's appeal is multiplied by, for each strength with which it has a part. */
const WORTH = [0.002, 0.03, 0.05, 0.05, 0.15, 1];
const HINT_WORTH = 7;
/** Higher prefers the books that are typical of what was asked for to those that only have it, however famous. */
const TYPICAL_WORTH = 4;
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

/** `wanted` holds lists of alternatives. `hints` are words to look out for in blurbs, and no fit depends on them. */
export function grade(index: BookIndex, wanted: Wanted[][], hints: BlurbScores[]): Grades {
  const tiers = new Uint8Array(index.size);
  const factors = new Float32Array(index.size).fill(1);
  const weakest = new Uint8Array(index.size).fill(TOP_TIER - FITTING);
  const best = wanted.map(bestOf);
  best.forEach((strengths, part) => {
    // To lack something rare is worse than to lack what half the books have.
    const worth = WORTH.with(STRENGTH.none, WORTH[STRENGTH.none]! * Math.sqrt(shareHaving(strengths)));
    for (let book = 0; book < strengths.length; book++) {
      const strength = strengths[book]!;
      weakest[book] = Math.min(weakest[book]!, strength);
      tiers[book]! += Math.min(strength, STRENGTH.inBlurb);
      factors[book]! *= worth[strength]!;
    }
    for (const { blurbScores } of wanted[part]!) {
      for (const [book, score] of blurbScores) if (strengths[book]! < STRENGTH.labelled) factors[book]! *= score;
    }
  });
  for (const hint of hints) for (const [book, score] of hint) factors[book]! *= 1 + HINT_WORTH * score;

  const meanings = wanted.flat().map(({ meaning }) => meaning);
  const unmeant = strengthsOf(index, seldomMeantBy(meanings, index), 0);
  const kinds = best.filter((_, part) => isKindOfBook(wanted[part]![0]!.meaning));
  const typicality = typicalityOf(index, kinds);
  const sharpness = TYPICAL_WORTH / Math.sqrt(Math.max(1, kinds.length));
  for (let book = 0; book < tiers.length; book++) {
    if (weakest[book]! >= STRENGTH.inBlurb) tiers[book] = FITTING + weakest[book]!;
    const factor = factors[book]! * Math.exp(sharpness * typicality[book]!) * (unmeant[book] ? SELDOM_MEANT : 1);
    factors[book] = Math.max(LEAST_FACTOR, factor);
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

function shareHaving(strengths: Uint8Array): number {
  let having = 1;
  for (let book = 0; book < strengths.length; book++) if (strengths[book]! > STRENGTH.none) having++;
  return having / (strengths.length + 1);
}

/** Short books have nothing else in common, and a named book has links of its own. */
function isKindOfBook({ kind, isImplicit }: Meaning): boolean {
  return !isImplicit && /^(genre|mood|topic|place|content|words)$/.test(kind);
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
