import type SearchableMap from 'minisearch/SearchableMap';
import { stemmer } from 'stemmer';
import { foldText } from '@/contracts/identity';

export interface Word {
  /** Folded. Punctuation that parts a list is `,`, and that which ends a sentence is `.`. */
  text: string;
  isCapitalised: boolean;
  /** Where it stands in the wish. */
  start: number;
  end: number;
}

/** Of two that start at one place, the first holds. */
const TOKENS = {
  thousands: /\d{1,3}(?:,000|,500)/u,
  andAHalf: /\d{1,2}\.5(?!\d)/u,
  decadeOrOrdinal: /\d+(?:['’]?s|th|st|nd|rd)(?!\p{L})/u,
  /** Not two ages. */
  september11: /\b9\/11\b/u,
  number: /\d+/u,
  without: /\bw\/o\b/u,
  word: /\p{L}[\p{L}\p{N}\p{M}]*(?:['’]\p{L}+)?/u,
  /** Not the dot of an initial, or of "Dr." */
  fullStop: /(?<![ .]\p{L}|^\p{L}|\b[DdMmSs][rt]|\b[Mm]rs)\./u,
  slashBetweenWords: /(?<=\p{L}{2} ?)\/(?= ?\p{L}{2})/u,
  dash: /(?<!\d) [-–] /u,
  /** As in a search box. At the start of a line it is more often a bullet. */
  minus: /(?<=\p{L},? )-(?=\p{L})|^-(?=\p{L}+ \+\p{L})/u,
  /** It may stand before or after what it refuses. */
  cross: /[🚫❌⛔👎🙅]/u,
  chilli: /🌶/u,
  tick: /[✅✔👍]/u,
  sign: /[,;!?\n()—&+<>]/u,
};
const TOKEN = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const SIGNS = new Map(
  Object.entries({
    '&': 'and',
    '+': 'plus',
    '-': 'minus',
    '<': 'under',
    '>': 'over',
    '/': 'or',
    'w/o': 'without',
    w: 'with',
    '🌶': 'spice',
  }),
);
const SENTENCE_END = /^[.;!?\n]$/;
const PAUSE = /^([,()—]| . )$/;
const CAPITAL = /^\p{Lu}/u;
const HOURS = /^ ?(hours?|hrs?|h)\b/i;
const LONG_WORD = 9;

function textOf(token: string, after: string): string {
  if (SENTENCE_END.test(token) || TOKENS.tick.test(token)) return '.';
  if (PAUSE.test(token)) return ',';
  if (TOKENS.cross.test(token)) return 'nix';
  // A child of two and a half is two, but half an hour counts.
  if (TOKENS.andAHalf.test(token)) return HOURS.test(after) ? token : String(parseInt(token));
  return SIGNS.get(token) ?? foldText(token).replaceAll(' ', '');
}

export function wordsOf(wish: string): Word[] {
  return [...wish.matchAll(TOKEN)]
    .map(({ 0: token, index }) => ({
      text: textOf(token, wish.slice(index + token.length)),
      isCapitalised: CAPITAL.test(token),
      start: index,
      end: index + token.length,
    }))
    .filter(({ text }) => text !== '');
}

export function isPunctuation({ text }: Word): boolean {
  return text === ',' || text === '.';
}

/** A phrase as `wordsOf` would give it, so that the two compare equal. */
export function keyOf(phrase: string): string {
  return wordsOf(phrase)
    .flatMap((word) => (isPunctuation(word) ? [] : word.text))
    .join(' ');
}

export function stemsOf(key: string): string {
  return key.split(' ').map(stemmer).join(' ');
}

/** "Hundred" is no slip for "hundreds", nor "breather" for "breathe". */
function isAnotherForm(word: string, typo: string): boolean {
  return word === `${typo}s` || (word.endsWith('e') && typo === `${word}r`);
}

/** The word that a typo is nearest to: one letter off, two in a long word, or two swapped. */
export function nearestIn(words: SearchableMap<unknown>, typo: string): string | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  const near = [...words.fuzzyGet(typo, 2)]
    .filter(([word]) => word[0] === typo[0] && word.length >= 4 && !isAnotherForm(word, typo))
    .map(([word, [, distance]]) => ({ word, distance: letters(word) === letters(typo) ? 0.5 : distance }))
    .filter(({ distance }) => distance <= (typo.length >= LONG_WORD ? 2 : 1));
  return near.sort((a, b) => a.distance - b.distance || b.word.length - a.word.length)[0]?.word;
}
