import { foldText } from '@/contracts/identity';

const SMALL_WORDS = new Set(['the', 'a', 'an', 'of', 'and', 'by', 'in', 'to', 'on', 'for', 'at']);
const SMALL_WORD_WEIGHT = 0.2;

/** Letters that keep their stroke when accents are removed. */
const PLAIN_LETTERS: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** Scripts written without spaces are searched by the character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

export function wordsOf(text: string): string[] {
  let folded = foldText(text);
  if (/[^ -~]/.test(folded)) {
    folded = folded.replace(/[øłđðıßæœþ]/g, (letter) => PLAIN_LETTERS[letter]!).replace(UNSPACED, ' $& ');
  }
  // "J. R. R." and "JRR" are one word.
  return folded
    .replace(/(?<=^[a-z]| [a-z]) (?=[a-z](?: |$))/g, '')
    .split(' ')
    .filter(Boolean);
}

/** How much of a title or a query this word stands for. */
export function weightOf(word: string): number {
  return SMALL_WORDS.has(word) ? SMALL_WORD_WEIGHT : 1;
}
