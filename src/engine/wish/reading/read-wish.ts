import type { Recommender } from '../../recommender';
import { partsOf, type Part } from './parts';
import { phrasesOf } from './phrases';

/** The parts of a wish, each once. `year` is the present one. `isOrdinary` tells a plain word from a name or a typo. */
export function readWish(
  recommender: Recommender,
  text: string,
  year: number,
  isOrdinary = (word: string): boolean => recommender.blurbs().isOrdinary(word),
): Part[] {
  if (text.trim() === '') return [];
  const parts = partsOf(phrasesOf(text, { names: recommender.names(), isOrdinary, year }));
  // Of a yes and a no to one thing, the no holds.
  const isOutvoted = (part: Part, at: number): boolean =>
    parts.some(
      (other, place) =>
        other.meaning.label === part.meaning.label &&
        (other.stance === part.stance ? place < at : other.stance === 'no'),
    );
  return parts.filter((part, at) => !isOutvoted(part, at));
}
