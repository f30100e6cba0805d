/** What people ask for, and the catalogue does not record. */
import { unchecked } from './idiom';

export const UNCHECKED = [
  unchecked('swearing', 'swear words, bad language, strong language, profanity, cursing, cussing'),
  unchecked('cliffhangers', 'cliff hanger'),
  unchecked('the ending', 'open ending, ambiguous ending'),
  unchecked('the narration', 'first person, third person, present tense, past tense'),
  unchecked('a full cast', 'full cast'),
  unchecked(
    'the edition',
    'large print, paperback, hardback, hardcover, ebook, kindle unlimited, pretty cover, cheap, signed copy',
  ),
  unchecked('chapter length', 'short chapters, long chapters'),
  unchecked('whether a series is finished', 'finished series, completed, complete series, unfinished series'),
  unchecked(
    'who the author is',
    `female author, woman author, women author, women writer, female writer, male author, by a woman, by women,
    by a man, by men, black author, black writer, authors of colour, authors of color, indigenous author, debut,
    debut novel`,
  ),
  unchecked(
    'the lead’s sex',
    'female lead, female protagonist, female main character, male lead, male protagonist, male main character',
  ),
  unchecked('adaptations', 'made into a film, made into a movie, adapted, netflix'),
  unchecked('the Nobel Prize', 'nobel, nobel prize, nobel laureate, nobel winner, nobel prize winner'),
  unchecked('shortlists', 'shortlisted, longlisted, shortlist, longlist, nominee'),
  unchecked('insta-love', 'instalove'),
];
