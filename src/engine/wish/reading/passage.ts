import type { Word } from '../language/words';
import type { Names } from './names';

/** What a wish is read against. */
export interface Knowledge {
  names: Names;
  /** Whether blurbs use the word in lower case: "king" is more than a surname, and "hearth" no typo. */
  isOrdinary(word: string): boolean;
  year: number;
}

const WORDS_BEFORE = 4;
const WORDS_AFTER = 2;

/** Some words of a wish that may mean something together, and the few on either side. */
export interface Passage {
  text: string;
  before: string;
  after: string;
  isCapitalised: boolean;
}

export function textOf(words: Word[], from: number, to: number): string {
  return words
    .slice(Math.max(from, 0), to)
    .map(({ text }) => text)
    .join(' ');
}

export function passageOf(words: Word[], at: number, length: number): Passage {
  return {
    text: textOf(words, at, at + length),
    before: textOf(words, at - WORDS_BEFORE, at),
    after: textOf(words, at + length, at + length + WORDS_AFTER),
    isCapitalised: words[at]!.isCapitalised,
  };
}
