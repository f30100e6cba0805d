/** Ranks the books that have only a blurb, as a home library's do, by what the labelled books teach about a wish. */
import type { CatalogueBook } from '@/contracts/book';
import type { Recommender } from '../../recommender';
import type { Wanted } from '../grading';
import { labelIndexOf } from '../../catalogue/label-index';
import { STRENGTH } from './labels';

const MOST_EXAMPLES = 60;
/** Higher counts the words for more beside the reader's taste. */
const SHARPNESS = 8;

/** The best-known books that have one of these surely. */
function examplesOf({ index }: Recommender, options: Wanted[]): CatalogueBook[] {
  const examples = new Set<CatalogueBook>();
  for (const least of [STRENGTH.leading, STRENGTH.labelled]) {
    for (let book = 0; book < index.size && examples.size < MOST_EXAMPLES; book++) {
      for (const { strengths } of options) if (strengths[book]! >= least) examples.add(index.books[book]!);
    }
  }
  return [...examples];
}

/** Multiplies each such book's factor by how near its blurb is to the wish's words, and to those of the books that fit. */
export function favourByBlurb(factors: Float32Array, recommender: Recommender, wanted: Wanted[][]): void {
  const { index } = recommender;
  const books = labelIndexOf(index).blurbOnly;
  const described = wanted.filter(([first]) => !/^(limit|trait|author|series)$/.test(first!.meaning.kind));
  if (books.length === 0) return;
  const blurbs = recommender.blurbs();
  for (const options of described) {
    const words = options.flatMap(({ meaning }) => meaning.phrases ?? []).join(' ');
    const scores = blurbs.relevance(words, blurbs.tellingStems(examplesOf(recommender, options)));
    for (const book of books)
      factors[book]! *= Math.exp(
        (SHARPNESS / Math.sqrt(described.length)) * ((scores.get(index.books[book]!.id) ?? 0) - 1),
      );
  }
}
