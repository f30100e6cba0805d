import { NONE } from '../catalogue/grouping';
import type { LinkSource } from '../model/narrowed-links';
import type { Signal } from '../signals';

/** For every book, the weighted links to it from some signals, and the two liked signals that gave it most. */
export interface LinkSums {
  direct: Float32Array;
  broad: Float32Array;
  /** Places in the list of signals, or NONE, and what each gave. */
  first: Int32Array;
  second: Int32Array;
  firstSize: Float32Array;
  secondSize: Float32Array;
}

export function noSums(books: number): LinkSums {
  const zeros = (): Float32Array => new Float32Array(books);
  const nobody = (): Int32Array => new Int32Array(books).fill(NONE);
  return {
    direct: zeros(),
    broad: zeros(),
    first: nobody(),
    second: nobody(),
    firstSize: zeros(),
    secondSize: zeros(),
  };
}

export function copyOf({ direct, broad, first, second, firstSize, secondSize }: LinkSums): LinkSums {
  return {
    direct: direct.slice(),
    broad: broad.slice(),
    first: first.slice(),
    second: second.slice(),
    firstSize: firstSize.slice(),
    secondSize: secondSize.slice(),
  };
}

/** Adds the signals from place `from` on. This loop is most of the time that a deal takes. */
export function addSignals(
  sums: LinkSums,
  source: LinkSource,
  signals: readonly Signal[],
  from: number,
  broadShare: number,
): LinkSums {
  const { direct, broad, first, second, firstSize, secondSize } = sums;
  for (let signal = from; signal < signals.length; signal++) {
    const { place, weight } = signals[signal]!;
    const { targets, direct: directLinks, broad: broadLinks } = source.linksFrom(place);
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at]!;
      if (target === place.book) continue;
      const directTerm = weight * directLinks[at]!;
      const broadTerm = weight * broadLinks[at]!;
      direct[target]! += directTerm;
      broad[target]! += broadTerm;
      const size = directTerm + broadShare * broadTerm;
      if (size <= secondSize[target]! || weight < 0) continue;
      const leads = size > firstSize[target]!;
      second[target] = leads ? first[target]! : signal;
      secondSize[target] = leads ? firstSize[target]! : size;
      if (!leads) continue;
      first[target] = signal;
      firstSize[target] = size;
    }
  }
  return sums;
}
