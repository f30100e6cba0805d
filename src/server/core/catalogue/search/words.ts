import { foldText } from '@/contracts/identity';

const SMALL_WORDS = new Set(['the', 'a', 'an', 'of', 'and', 'by', 'in', 'to', 'on', 'for', 'at']);
const SMALL_WORD_WEIGHT = 0.2;

/** Scripts written without spaces are searched by the character. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

export function wordsOf(text: string): string[] {
  // "20,000" and "20000" are one word.
  let folded = foldText(text.replace(/(?<=\d)[,.](?=\d{3}\b)/g, ''));
  if (/[^ -~]/.test(folded)) folded = folded.replace(UNSPACED, ' $& ').replace(/ +/g, ' ');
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
