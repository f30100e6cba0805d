/** What a wish means without saying it, unless another part of it says otherwise. */
import { ANY_SEX, ANY_SEX_ON_THE_PAGE, EXPLICIT_SEX, SEX_ON_THE_PAGE } from '../language/idioms/content';
import { containing } from '../language/lists';
import { A_CHILD } from './measures/ages';
import type { Part } from './part';
import type { Phrase } from './phrases';

const GROWN_UP = containing(`
  adults?, grown, college, uni, university, wedding, graduat\\w+, job, pregnant, married, engaged, retir\\w+,
  (is|hes|shes|whos|turn\\w*|aged?|his|her|my|[,]) (1[89]|[2-6]\\d)(th|st|s)?(?! (pages?|min\\w*|century)), twenties,
  thirties, forties`);
const ALLOWS_CLOSED_DOOR = containing(`
  doors?, fades? to black, (on|off)( the)? (page|screen), implied,
  (less|low|little|light on|easy on|minimal|much|too|very|mild)( the| on)? (sex|spic|steam|smut|heat)\\w*`);

const OTHER_AUTHORS = containing('(who|what|someone|somebody|anyone) else, (similar|other|new) (authors?|writers?)');
const ALLOWS_SOME_SEX = containing(
  'spic\\w+, steam\\w*, sex, open door, heat, (super|too|very|overly|really) explicit',
);

export function withImplied(parts: Part[], phrases: Phrase[]): Part[] {
  const wish = phrases.map(({ text }) => text).join(' ');
  const hasAge = parts.some(({ meaning }) => meaning.fits && meaning.label !== A_CHILD);
  return parts.flatMap((part): Part | [] => {
    const { meaning, stance } = part;
    if (meaning.label === A_CHILD && (hasAge || GROWN_UP.test(wish))) return [];
    if (meaning.variants?.like && stance === 'yes' && OTHER_AUTHORS.test(wish))
      return { ...part, meaning: meaning.variants.like };
    if (meaning.label === EXPLICIT_SEX && stance === 'no' && !ALLOWS_SOME_SEX.test(wish))
      return { ...part, meaning: { ...meaning, ...ANY_SEX_ON_THE_PAGE } };
    // The label goes on each card, where others may see it.
    if (meaning.label === SEX_ON_THE_PAGE && stance === 'yes')
      return { ...part, meaning: { ...meaning, label: 'spice' } };
    const refusesAnySex = meaning.label === SEX_ON_THE_PAGE && stance === 'no' && !ALLOWS_CLOSED_DOOR.test(wish);
    return refusesAnySex ? { ...part, meaning: { ...meaning, ...ANY_SEX } } : part;
  });
}
