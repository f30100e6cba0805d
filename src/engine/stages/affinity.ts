/** Keeps a deck to the reader's kinds of book. Links alone lead every reader to the few books that everyone has read. */
import { TAGS, tagKind } from '@/contracts/tags';
import { NONE } from '../catalogue/grouping';
import { TagVectors } from '../catalogue/tag-vectors';
import type { Recommender } from '../recommender';
import type { Signal } from '../signals';
import { TUNING } from '../tuning';

/** Keeps the odds of a tag that no book has, or that all have, finite. */
const RAREST = 0.002;
const IS_KIND = TAGS.map((tag) => tagKind(tag) === 'genre' || tagKind(tag) === 'audience');

const logShare = (share: number): number => Math.log(Math.min(1, share + RAREST));

const usualShares = new WeakMap<Recommender, number[]>();

/** The share of what is read that has each tag. */
function usualSharesOf(recommender: Recommender): number[] {
  const { index, prior } = recommender;
  if (!usualShares.has(recommender)) {
    const all = prior.reduce((sum, one) => sum + one, 0) || 1;
    const shares = index.tags.carriers.map((books) => books.reduce((sum, book) => sum + prior[book]!, 0) / all);
    usualShares.set(recommender, shares);
  }
  return usualShares.get(recommender)!;
}

/** The share of the reader's liking that has each tag, and how many liked books have any. */
function likedShares({ index }: Recommender, signals: readonly Signal[]): { shares: Float32Array; likes: number } {
  const sums = TagVectors.blank();
  let [total, likes] = [0, 0];
  for (const { place, weight } of signals) {
    if (weight <= 0 || place.book === NONE) continue;
    const tags = index.tags.tagsOf(place.book);
    for (const tag of tags) sums[tag]! += weight;
    if (tags.length > 0) [total, likes] = [total + weight, likes + 1];
  }
  return { shares: sums.map((sum) => sum / total), likes };
}

/** The share of the reader's liking that is for books with few ratings, which are mostly newer than the ratings are. */
function unratedShare({ wellKnown }: Recommender, signals: readonly Signal[]): number {
  let [unrated, all] = [0, 0];
  for (const { place, weight } of signals) {
    if (weight <= 0 || place.book === NONE) continue;
    all += weight;
    if (!wellKnown[place.book]) unrated += weight;
  }
  return unrated / all;
}

/**
 * A factor of up to 1 for each book. It falls a little if the book's tags are less likely among the reader's likes than
 * among anyone's, and much if it lacks a genre that nearly all of their likes share. One like is no pattern.
 */
export function affinityOf(recommender: Recommender, signals: readonly Signal[]): Float32Array | null {
  const { index } = recommender;
  const { doubt, unlikely, half, minor, lacking, agreement, rated } = TUNING.affinity;
  const { shares, likes } = likedShares(recommender, signals);
  if (likes < 2) return null;

  // Both are logarithms, and start from what a book with no tag would get.
  const [likelihood, lack] = [new Float32Array(index.size), new Float32Array(index.size)];
  let [bareLikelihood, bareLack] = [0, 0];
  usualSharesOf(recommender).forEach((usual, tag) => {
    const own = (likes * shares[tag]! + doubt * usual) / (likes + doubt);
    const worth = IS_KIND[tag] ? 1 : minor;
    const without = worth * (logShare(1 - own) - logShare(1 - usual));
    const gain = worth * (logShare(own) - logShare(usual)) - without;
    const need = IS_KIND[tag] ? lacking * shares[tag]! ** agreement * (1 - 1 / likes) ** 2 * -logShare(usual) : 0;
    bareLikelihood += without;
    bareLack += need;
    const books = index.tags.carriers[tag]!;
    for (let at = 0; at < books.length; at++) likelihood[books[at]!]! += gain;
    if (need !== 0) for (let at = 0; at < books.length; at++) lack[books[at]!]! -= need;
  });
  const power = unlikely / (1 + likes / half);
  // A rated book has links of two kinds, so it would crowd out the newer books of a reader who likes those.
  const ratedCost = Math.log(1 + rated * unratedShare(recommender, signals));
  const { wellKnown } = recommender;
  for (let book = 0; book < likelihood.length; book++) {
    const cost = lack[book]! + bareLack + ratedCost * wellKnown[book]!;
    likelihood[book] = Math.exp(power * Math.min(0, likelihood[book]! + bareLikelihood) - cost);
  }
  return likelihood;
}
