import { NONE } from '../catalogue/grouping';
import type { Recommender } from '../recommender';
import { TUNING } from '../tuning';
import type { Signal } from './signals';

/** A second book is named only if it added at least this share of what the first did. */
const WORTH_NAMING = 0.4;

/** Broad links and the prior count for less the more is known, and direct links take over. */
function sharesAt(evidence: number): { broad: number; prior: number } {
  const { broad, broadHalf, prior, priorHalf } = TUNING.score;
  return { broad: broad / (1 + evidence) / (1 + evidence / broadHalf), prior: prior / (1 + evidence / priorHalf) };
}

/** A reader's score for every book: its prior, plus the links to it from each signal, times that signal's weight. */
export class Scores {
  readonly values: Float32Array;
  /** The sum of the positive signals: roughly, how many liked books are known. */
  readonly evidence: number;
  /** For each book, the liked signal that added most, or NONE. */
  readonly leaders: Int32Array;

  constructor(
    private readonly recommender: Recommender,
    readonly signals: readonly Signal[],
  ) {
    const { prior } = recommender;
    const values = new Float32Array(prior.length);
    const leaders = new Int32Array(prior.length).fill(NONE);
    const largest = new Float32Array(prior.length);
    this.evidence = signals.reduce((sum, { weight }) => sum + Math.max(weight, 0), 0);
    const { broad: share, prior: priorWeight } = sharesAt(this.evidence);

    for (let book = 0; book < prior.length; book++) values[book] = priorWeight * prior[book]!;
    for (let signal = 0; signal < signals.length; signal++) {
      const { place, weight } = signals[signal]!;
      const { targets, direct, broad } = recommender.linksFrom(place);
      for (let at = 0; at < targets.length; at++) {
        const target = targets[at]!;
        const term = weight * (direct[at]! + share * broad[at]!);
        values[target]! += term;
        if (term > largest[target]! && weight > 0) {
          largest[target] = term;
          leaders[target] = signal;
        }
      }
    }
    this.values = values;
    this.leaders = leaders;
  }

  /** The one or two liked books that added most to a score. Without either of them, it would be lower. */
  causesOf(book: number): Signal[] {
    if (this.leaders[book] === NONE) return [];
    const { broad: share, prior: priorWeight } = sharesAt(this.evidence);
    const terms: { signal: Signal; broad: number; size: number }[] = [];
    let allBroad = 0;
    for (const signal of this.signals) {
      const links = this.recommender.linksFrom(signal.place);
      const at = positionOf(links.targets, book);
      if (at === NONE) continue;
      const broad = signal.weight * links.broad[at]!;
      allBroad += broad;
      if (signal.weight > 0) terms.push({ signal, broad, size: signal.weight * links.direct[at]! + share * broad });
    }
    const [first, second] = terms.sort((a, b) => b.size - a.size);
    const named = second && second.size >= WORTH_NAMING * first!.size ? [first!, second] : [first!];
    // Losing a signal also raises the share of the prior and of the others' broad links, which might make up for it.
    return named
      .filter(({ signal, broad, size }) => {
        const without = sharesAt(Math.max(0, this.evidence - signal.weight));
        const madeUp =
          (without.broad - share) * (allBroad - broad) + (without.prior - priorWeight) * this.recommender.prior[book]!;
        return size - madeUp > 1e-4 * Math.abs(this.values[book]!);
      })
      .map(({ signal }) => signal);
  }

  /** Whether being well known did more for the book than the reader's history. */
  owesMostToPrior(book: number): boolean {
    return 2 * sharesAt(this.evidence).prior * this.recommender.prior[book]! > this.values[book]!;
  }
}

function positionOf(sorted: Int32Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low < sorted.length && sorted[low] === value ? low : NONE;
}
