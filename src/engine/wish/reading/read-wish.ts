import type { Recommender } from '../../recommender';
import { partsOf, type Part } from './parts';
import { phrasesOf } from './phrases';

/** The parts of a wish, each once. `year` is the present one. */
export function readWish(recommender: Recommender, text: string, year: number): Part[] {
  if (text.trim() === '') return [];
  const blurbs = recommender.blurbs();
  const parts = partsOf(
    phrasesOf(text, { names: recommender.names(), isOrdinary: (word) => blurbs.isOrdinary(word), year }),
  );
  // Of a yes and a no to one thing, the no holds.
  const isOutvoted = (part: Part, at: number): boolean =>
    parts.some(
      (other, place) =>
        other.meaning.label === part.meaning.label &&
        (other.stance === part.stance ? place < at : other.stance === 'no'),
    );
  return parts.filter((part, at) => !isOutvoted(part, at));
}
