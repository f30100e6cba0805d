/** An audiobook's length and narrator. */
import type { CatalogueBook } from '@/contracts/book';
import { countOf } from '@/contracts/wording';
import { isFiller } from '../language/filler';
import { lexicon } from '../language/lexicon';
import { anyOf, endingIn, startingWith } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { isPunctuation, type Word } from '../language/words';
import { withDigits } from './measures/measure-at';
import { AT_LEAST, AT_MOST, OR_LESS, OR_MORE, OVER, UNDER } from './measures/pages';
import { TENS, textRule, type Rule } from './measures/rule';
import type { Names } from './names';
import { textOf, type Knowledge } from './passage';

interface Found {
  length: number;
  meaning: Meaning;
}

const REACH = 10;
const LONGEST_NAME = 4;

const NUMBER = `(?:about |around |roughly )?(\\d{1,3}(?:\\.5)?|an|${TENS.filter(Boolean).join('|')})(?: ish)?`;
const UNIT = '(hours?|hrs?|h|minutes?|mins?)(?: long)?';
/** These hours are the reader's, and not the book's. */
const BEFORE_OWN_TIME = endingIn(
  'read(ing)?( it)? (in|for), (flight|drive|trip|journey|commute|ride|layover|shift)s?( is| of| thats| for| lasts| takes)?',
);
const AFTER_OWN_TIME = startingWith('(a|per|each|every) (day|night|week|evening|way), (of )?sleep, flight, drive, ago');

const NARRATED_BY = startingWith('(narrated|narration|performed|voiced|read) by, narrator( is)?');
const AS_NARRATOR = startingWith('as (the )?narrator');

const numberIn = (text: string): number =>
  text === 'an' ? 1 : TENS.includes(text) ? 10 * TENS.indexOf(text) : Number(text);

/** A book with no known length passes neither the limit nor its opposite. */
function lasting(label: string, from: number, to: number): Meaning {
  const minutesOf = (book: CatalogueBook): number => book.libraryCopy?.durationMinutes ?? NaN;
  const matches = (book: CatalogueBook): boolean => minutesOf(book) >= from && minutesOf(book) <= to;
  const ruledOut = (book: CatalogueBook): boolean => Number.isNaN(minutesOf(book)) || matches(book);
  return { kind: 'limit', label, matches, ruledOut, needsAudiobooks: true };
}

function lengthRule(source: string, lead: string, span: (minutes: number) => [from: number, to: number]): Rule {
  return textRule(source, (number, unit) => {
    const [name, minutes] = unit.startsWith('h') ? ['hour', 60] : ['minute', 1];
    return lasting(`${lead} ${countOf(numberIn(number), name)}`, ...span(numberIn(number) * minutes));
  });
}

const LENGTH_RULES = [
  textRule(`(?:between )?${NUMBER} (?:and |to )?${NUMBER} (?:hours|hrs)(?: long)?`, (first, second) => {
    const [from, to] = [numberIn(first), numberIn(second)];
    return lasting(`${from} to ${to} hours`, 60 * from, 60 * to);
  }),
  lengthRule(`${UNDER} ${NUMBER} ${UNIT}`, 'under', (minutes) => [1, minutes - 1]),
  lengthRule(`${AT_MOST} ${NUMBER} ${UNIT}`, 'at most', (minutes) => [1, minutes]),
  lengthRule(`${NUMBER} ${UNIT} ${OR_LESS}`, 'at most', (minutes) => [1, minutes]),
  lengthRule(`${OVER} ${NUMBER} ${UNIT}`, 'over', (minutes) => [minutes + 1, Infinity]),
  lengthRule(`${AT_LEAST} ${NUMBER} ${UNIT}`, 'at least', (minutes) => [minutes, Infinity]),
  lengthRule(`${NUMBER} ${UNIT} ${OR_MORE}`, 'at least', (minutes) => [minutes, Infinity]),
  lengthRule(`${NUMBER} plus ${UNIT}`, 'at least', (minutes) => [minutes, Infinity]),
  lengthRule(`${NUMBER} ${UNIT}(?:(?<= long)|(?= ${anyOf('audio\\w*, listen, of listening')}))`, 'about', (minutes) => [
    0.75 * minutes,
    1.2 * minutes,
  ]),
];

function lengthAt(words: Word[], at: number, year: number): Found | undefined {
  const ahead = withDigits(textOf(words, at, at + REACH));
  for (const { pattern, read } of LENGTH_RULES) {
    const [whole, first = '', second = ''] = pattern.exec(ahead) ?? [];
    if (!whole) continue;
    const isOwnTime =
      BEFORE_OWN_TIME.test(textOf(words, at - 3, at)) || AFTER_OWN_TIME.test(ahead.slice(whole.length + 1));
    return isOwnTime ? undefined : { length: whole.split(' ').length, meaning: read(first, second, year)! };
  }
  return undefined;
}

/** How many words at the start look like a person's name. */
function nameLength(words: Word[], mayBeLowerCase: boolean): number {
  const isName = (word: Word, at: number): boolean =>
    word.isCapitalised
      ? word.text !== 'i'
      : mayBeLowerCase && at < 2 && !isPunctuation(word) && !isFiller(word.text) && !lexicon().find(word.text);
  const end = words.findIndex((word, at) => !isName(word, at));
  return end === -1 ? words.length : end;
}

function narratorAt(words: Word[], at: number, names: Names): Found | undefined {
  const lead = NARRATED_BY.exec(textOf(words, at, at + 2))?.[0];
  const skipped = lead?.split(' ').length ?? 0;
  const following = words.slice(at + skipped, at + skipped + LONGEST_NAME);
  for (let length = following.length; length > 0; length--) {
    const name = textOf(following, 0, length);
    const meaning = names.narrator(name);
    if (!meaning) continue;
    const end = at + skipped + length;
    const tail = AS_NARRATOR.exec(textOf(words, end, end + 3))?.[0].split(' ').length ?? 0;
    // With nothing to say which, a name is an author's.
    if (lead || (length > 1 && (tail || !names.author(name)))) return { length: skipped + length + tail, meaning };
  }
  // Not an author, and no topic: someone who reads none of the library's books.
  const length = lead?.endsWith(' by') ? nameLength(following, lead !== 'read by') : 0;
  return length > 0 ? { length: skipped + length, meaning: { kind: 'unchecked', label: 'who narrates' } } : undefined;
}

export function listeningAt(words: Word[], at: number, { names, year }: Knowledge): Found | undefined {
  return lengthAt(words, at, year) ?? narratorAt(words, at, names);
}
