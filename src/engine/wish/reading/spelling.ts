import { cueAt } from '../language/cues';
import { FILLER } from '../language/filler';
import { lexicon } from '../language/lexicon';
import { measureAt, withDigits } from './measures/measure-at';
import { TENS } from './measures/rule';
import type { Knowledge } from './passage';

/** A shorter word is one letter away from too many others. */
const SHORTEST_TYPO = 5;
const DIGIT = /\d/;
/** Slips that are too short to guess at, or whose word says no and so must not be missed. */
const COMMON_SLIPS = new Map(
  Object.entries({
    thru: 'through',
    wnat: 'want',
    novela: 'novel',
    storys: 'stories',
    scarey: 'scary',
    familys: 'family',
    newish: 'recent',
    shortish: 'short',
    longish: 'long',
    neice: 'niece',
    undr: 'under',
    funy: 'funny',
    scry: 'scary',
    nto: 'not',
    noo: 'no',
    nooo: 'no',
    dnt: 'dont',
    dotn: 'dont',
    cnat: 'cant',
    wout: 'without',
    nothin: 'nothing',
    exept: 'except',
    excpet: 'except',
    aviod: 'avoid',
    avod: 'avoid',
    haet: 'hate',
    yeer: 'year',
    yera: 'year',
    dauther: 'daughter',
  }),
);

function isKnown(word: string, onwards: string, { names, isOrdinary, year }: Knowledge): boolean {
  if (FILLER.has(word) || lexicon().hasWord(word) || names.hasWord(word) || isOrdinary(word)) return true;
  if (withDigits(word) !== word || TENS.includes(word)) return true;
  return (lexicon().find(word) ?? cueAt(onwards) ?? measureAt(onwards, year) ?? names.example(word)) !== undefined;
}

/** The word as it was probably meant. `onwards` starts with it: in "creeps me out" it is no slip for "creepy". */
export function respelt(word: string, onwards: string, knowledge: Knowledge): string {
  const meant = COMMON_SLIPS.get(word);
  if (meant) return meant;
  if (word.length < SHORTEST_TYPO || DIGIT.test(word) || isKnown(word, onwards, knowledge)) return word;
  return lexicon().respell(word) ?? knowledge.names.respell(word) ?? word;
}
