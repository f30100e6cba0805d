import type { SourceEvidence } from '@/contracts/evidence';
import { acclaimOf, readersOf } from '../catalogue/facets';
import { LinkBuilder, type Links, type Model } from '../model/links';
import { Ranking } from '../ranking';
import { TUNING } from '../tuning';
import { solveInPlace } from './cholesky';
import { PooledEvidence, type TrainingBook } from './evidence';
import { PairTable } from './pair-table';
import { matrixOf, type SparseMatrix } from './sparse-matrix';

const FEW_READERS = 10_000;
const MANY_READERS = 290_000;

/** A stored model that was made by another recipe is due to be trained again. */
export const TRAINING_RECIPE = TUNING.training;

/** Finds, in a book's row, the other books with the highest `row × scale`, in rising order of number. */
function closestBy(scale: Float32Array, count: number): (book: number, row: Float32Array) => Int32Array {
  const closeness = new Float32Array(scale.length);
  const related = new Int32Array(scale.length);
  return (book, row) => {
    let found = 0;
    for (let other = 0; other < row.length; other++) {
      if (other === book || row[other]! <= 0) continue;
      closeness[other] = row[other]! * scale[other]!;
      related[found++] = other;
    }
    return new Int32Array(new Ranking(related.subarray(0, found), closeness).top(count)).sort();
  };
}

/** V8 is slow to free large arrays. In a process with `--expose-gc`, one step's are gone before the next makes its own. */
function thenFree<Result>(step: () => Result): Result {
  const result = step();
  globalThis.gc?.();
  return result;
}

/** Each book's nearest others, and how much they occur with it and with each other. */
function neighbourhoods(evidence: PooledEvidence): { predictors: Int32Array[]; pairs: PairTable } {
  const together = evidence.everything();
  const scale = together.diagonal.map((own) => (own + 50) ** -0.6);
  const predictors = together.mapRows(closestBy(scale, TUNING.training.neighbours));
  return { predictors, pairs: new PairTable(together, predictors) };
}

/**
 * For each book, a ridge regression on its nearest hundred: how much each of them predicts it, given the others.
 * This matches EASE (Steck, 2019) without inverting the whole matrix. The result has a row for each predicting book.
 */
function directWeights(evidence: PooledEvidence): SparseMatrix {
  const { neighbours, ridge, dropout, rating, smallest } = TUNING.training;
  const { books } = evidence;
  const { predictors, pairs } = thenFree(() => neighbourhoods(evidence));
  const system = new Float64Array(neighbours * neighbours);
  const weights = predictors.map((chosen, book) => {
    const solution = new Float64Array(chosen.length);
    chosen.forEach((predictor, at) => {
      for (let other = 0; other <= at; other++)
        system[at * chosen.length + other] = pairs.get(predictor, chosen[other]!);
      system[at * chosen.length + at]! += ridge + dropout * pairs.get(predictor, predictor);
      solution[at] = pairs.get(predictor, book);
    });
    solveInPlace(system, solution, chosen.length);
    // The regression predicts who reads a book, not who likes it, so its average rating adjusts the weights.
    const liking = acclaimOf(books[book]!, rating);
    return Float32Array.from(solution, (weight) => (Math.abs(weight) < smallest ? 0 : weight * liking));
  });
  return matrixOf(books.length, (visit) =>
    predictors.forEach((chosen, book) =>
      chosen.forEach((predictor, at) => visit(predictor, book, weights[book]![at]!)),
    ),
  );
}

/** Each book's broad links: the share of its fans who liked another book, discounted by that one's fame. */
function broadWeights(evidence: PooledEvidence): { targets: Int32Array; weights: Float32Array }[] {
  const { broadNeighbours, broadFame, broadSource, broadDoubt, broadRarity, broadResample, rating } = TUNING.training;
  const likes = evidence.likes();
  const undercounts = evidence.undercounts(broadResample);
  const scale = likes.diagonal.map(
    (fans, book) => (fans + broadDoubt) ** -broadFame * undercounts[book]! * acclaimOf(evidence.books[book]!, rating),
  );
  const closest = closestBy(scale, broadNeighbours);
  return likes.mapRows((book, row) => {
    // One shared fan is no evidence, and in a small install would give away what that reader liked.
    for (let other = 0; other < row.length; other++) row[other]! -= 1;
    // Liking a book that everyone has read says less about a reader.
    const commonness = Math.max(readersOf(evidence.books[book]!), FEW_READERS) / MANY_READERS;
    const own = (likes.diagonal[book]! + broadDoubt) ** -broadSource * commonness ** -broadRarity;
    const targets = closest(book, row);
    return { targets, weights: Float32Array.from(targets, (target) => row[target]! * scale[target]! * own) };
  });
}

function joined(rows: Links[]): Links & { starts: Int32Array } {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach((row, book) => (starts[book + 1] = starts[book]! + row.targets.length));
  const size = starts[rows.length]!;
  const all = { starts, targets: new Int32Array(size), direct: new Float32Array(size), broad: new Float32Array(size) };
  rows.forEach((row, book) => {
    for (const part of ['targets', 'direct', 'broad'] as const) all[part].set(row[part], starts[book]);
  });
  return all;
}

/** Learns links among the books that have evidence. The `keys` of each source are book ids; unknown ones are ignored. */
export function train(catalogue: readonly TrainingBook[], sources: readonly SourceEvidence[]): Model {
  const evidence = new PooledEvidence(catalogue, sources);
  const { books, wellKnown } = evidence;
  // The step that takes most memory goes first, while no results are held.
  const direct = thenFree(() => directWeights(evidence));
  const broad = thenFree(() => broadWeights(evidence));
  const builder = new LinkBuilder(books.length);
  const rows = broad.map(({ targets, weights }, book) => {
    for (let at = direct.starts[book]!; at < direct.starts[book + 1]!; at++)
      builder.add(direct.columns[at]!, direct.values[at]!, 0);
    targets.forEach((target, at) => builder.add(target, 0, weights[at]!));
    return builder.finish();
  });
  return { bookIds: books.map((book) => book.id), wellKnown, ...joined(rows) };
}
