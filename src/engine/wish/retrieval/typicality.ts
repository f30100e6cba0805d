/** How typical each book is of those that have something, by its other labels: spy novels are tense, and set in Berlin. */
import type { BookIndex } from '../../catalogue/book-index';
import { labelIndexOf } from '../../catalogue/label-index';
import { STRENGTH } from './labels';

/** A few books say little, so they are mixed with this many average ones. */
const AVERAGE_BOOKS = 8;
const LEAST_WEIGHT = -1.5;
const MOST_WEIGHT = 3;
/** A book with few labels cannot be very typical of anything. */
const FEWEST_LABELS = 10;

/** For each label, how much likelier the books with any strength are to have it than others, as a logarithm. */
function weightsOf(index: BookIndex, strengths: Uint8Array): Float32Array {
  const { starts, labels, shares } = labelIndexOf(index);
  const counts = new Float32Array(shares.length);
  let having = 0;
  for (let book = 0; book < strengths.length; book++) {
    if (strengths[book] === STRENGTH.none || starts[book] === starts[book + 1]) continue;
    having++;
    for (let at = starts[book]!; at < starts[book + 1]!; at++) counts[labels[at]!]!++;
  }
  return counts.map((count, label) => {
    const lift = (count / shares[label]! + AVERAGE_BOOKS) / (having + AVERAGE_BOOKS);
    return Math.min(MOST_WEIGHT, Math.max(LEAST_WEIGHT, Math.log(lift)));
  });
}

/** Each book's mean weight of a label, summed over the things that were asked for. */
export function typicalityOf(index: BookIndex, asked: Uint8Array[]): Float32Array {
  const { starts, labels, shares } = labelIndexOf(index);
  const weights = new Float32Array(shares.length);
  for (const strengths of asked) weightsOf(index, strengths).forEach((weight, label) => (weights[label]! += weight));
  const scores = new Float32Array(index.size);
  for (let book = 0; book < scores.length; book++) {
    let sum = 0;
    for (let at = starts[book]!; at < starts[book + 1]!; at++) sum += weights[labels[at]!]!;
    scores[book] = sum / Math.max(FEWEST_LABELS, starts[book + 1]! - starts[book]!);
  }
  return scores;
}
