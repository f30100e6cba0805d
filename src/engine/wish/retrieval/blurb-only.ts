/** Ranks the books that have only a blurb, as a home library's do, by what the labelled books teach about a wish. */
import type { CatalogueBook } from '@/contracts/book';
import type { Recommender } from '../../recommender';
import type { Wanted } from '../grading';
import { STRENGTH } from './labels';

const MOST_EXAMPLES = 60;
/** Higher counts the words for more beside the reader's taste. */
const SHARPNESS = 8;

export function isBlurbOnly({ tags, subjects }: CatalogueBook): boolean {
  return tags.length === 0 && subjects.length === 0;
}

/** The best-known books that have one of these surely. */
function examplesOf({ index }: Recommender, options: Wanted[]): CatalogueBook[] {
  const having = (least: number): CatalogueBook[] =>
    index.books.filter((_, book) => options.some(({ strengths }) => strengths[book]! >= least));
  return [...new Set([...having(STRENGTH.leading).slice(0, MOST_EXAMPLES), ...having(STRENGTH.labelled)])].slice(
    0,
    MOST_EXAMPLES,
  );
}

/** Multiplies each such book's factor by how near its blurb is to the wish's words, and to those of the books that fit. */
export function favourByBlurb(factors: Float32Array, recommender: Recommender, wanted: Wanted[][]): void {
  const { index } = recommender;
  const books = [...index.books.keys()].filter((book) => isBlurbOnly(index.books[book]!));
  const described = wanted.filter(([first]) => !/^(limit|trait|author|series)$/.test(first!.meaning.kind));
  if (books.length === 0) return;
  const blurbs = recommender.blurbs();
  for (const options of described) {
    const words = options.flatMap(({ meaning }) => meaning.phrases ?? []).join(' ');
    const scores = blurbs.relevance(words, blurbs.tellingStems(examplesOf(recommender, options)), isBlurbOnly);
    for (const book of books)
      factors[book]! *= Math.exp(
        (SHARPNESS / Math.sqrt(described.length)) * ((scores.get(index.books[book]!.id) ?? 0) - 1),
      );
  }
}
