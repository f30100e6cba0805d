import type { HistoryItem } from '@/contracts/history';
import { NONE } from '../catalogue/grouping';
import type { LinkSource } from '../model/narrowed-links';
import type { Recommender } from '../recommender';
import type { Signal } from '../signals';
import { TUNING } from '../tuning';
import { addSignals, copyOf, noSums, type LinkSums } from './link-sums';

const LONG_HISTORY = 400;

/** Broad links and the prior count for less the more is known, and direct links take over. */
function sharesAt(evidence: number): { broad: number; prior: number } {
  const { broad, broadHalf, prior, priorHalf } = TUNING.score;
  return { broad: broad / (1 + evidence) / (1 + evidence / broadHalf), prior: prior / (1 + evidence / priorHalf) };
}

function evidenceIn(signals: readonly Signal[]): number {
  return signals.reduce((sum, { weight }) => sum + Math.max(weight, 0), 0);
}

type KeptSums = WeakMap<HistoryItem, { settled: readonly Signal[]; sums: LinkSums }>;
const settledSums = new WeakMap<Recommender, KeptSums>();

/** The link sums of the signals older than yesterday. Swipes do not change those, so they are kept between deals. */
function sumsOfSettled(recommender: Recommender, settled: readonly Signal[]): LinkSums {
  const kept: KeptSums = settledSums.get(recommender) ?? new WeakMap();
  settledSums.set(recommender, kept);
  const known = kept.get(settled[0]!.item);
  const isSame = ({ item, weight }: Signal, at: number): boolean =>
    item === known?.settled[at]?.item && weight === known.settled[at].weight;
  if (known?.settled.length === settled.length && settled.every(isSame)) return copyOf(known.sums);
  const sums = addSignals(noSums(recommender.index.size), recommender, settled, 0, sharesAt(evidenceIn(settled)).broad);
  kept.set(settled[0]!.item, { settled, sums });
  return copyOf(sums);
}

/** A reader's score for every book: its prior, plus the links to it from each signal, times that signal's weight. */
export class Scores {
  readonly values: Float32Array;
  readonly signals: readonly Signal[];
  /** The sum of the positive signals: roughly, how many liked books are known. */
  readonly evidence: number;
  private readonly sums: LinkSums;

  /** With `narrowed`, only the books that it reaches get a true score. */
  constructor(
    private readonly recommender: Recommender,
    signals: readonly Signal[],
    narrowed?: LinkSource,
  ) {
    const { prior } = recommender;
    const settled = signals.filter((signal) => !signal.isFresh);
    this.signals = settled.concat(signals.filter((signal) => signal.isFresh));
    this.evidence = evidenceIn(this.signals);
    const shares = sharesAt(this.evidence);
    this.sums =
      narrowed || settled.length < LONG_HISTORY
        ? addSignals(noSums(prior.length), narrowed ?? recommender, this.signals, 0, shares.broad)
        : addSignals(sumsOfSettled(recommender, settled), recommender, this.signals, settled.length, shares.broad);

    const { direct, broad } = this.sums;
    const values = new Float32Array(prior.length);
    for (let book = 0; book < prior.length; book++)
      values[book] = direct[book]! + shares.broad * broad[book]! + shares.prior * prior[book]!;
    this.values = values;
  }

  /** For each book, the liked signal that added most, or NONE. */
  get leaders(): Int32Array {
    return this.sums.first;
  }

  /** The one or two liked books that added most to a score. */
  leadersOf(book: number): Signal[] {
    return [this.sums.first[book]!, this.sums.second[book]!].flatMap((at) => (at === NONE ? [] : this.signals[at]!));
  }

  /** What a signal adds to a book's score, or 0 unless the score would be lower without it. */
  addedBy({ place, weight }: Signal, book: number): number {
    const { recommender, sums } = this;
    const links = recommender.linksFrom(place);
    const at = place.book === book ? NONE : links.targets.indexOf(book);
    if (at === NONE) return 0;
    const [direct, broad] = [weight * links.direct[at]!, weight * links.broad[at]!];
    // Not just the score less one term: with less evidence, the prior and the other broad links count for more.
    const shares = sharesAt(Math.max(0, this.evidence - weight));
    const without =
      sums.direct[book]! -
      direct +
      shares.broad * (sums.broad[book]! - broad) +
      shares.prior * recommender.prior[book]!;
    const value = this.values[book]!;
    return without < value - 1e-4 * Math.abs(value) ? direct + sharesAt(this.evidence).broad * broad : 0;
  }

  /** Whether being well known did more for the book than the reader's history. */
  owesMostToPrior(book: number): boolean {
    return 2 * sharesAt(this.evidence).prior * this.recommender.prior[book]! > this.values[book]!;
  }
}
