/** The parts of a wish that hold a number: pages, dates and a child's age. */
import { listOf } from '../../language/lists';
import type { Meaning } from '../../language/meaning';
import type { Passage } from '../passage';
import { AGE_RULES, bareAge } from './ages';
import { DATE_RULES } from './dates';
import { LOOSE_RULES } from './loose';
import { PAGE_RULES } from './pages';

const RULES = [...PAGE_RULES, ...DATE_RULES, ...AGE_RULES, ...LOOSE_RULES];
const NUMBERS = listOf(`
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen`);
const ORDINALS = listOf(`
  zeroth, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
  fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`);
const DECADES = listOf('twenties, thirties, forties, fifties, sixties, seventies, eighties, nineties');

function inDigits(word: string, previous: string | undefined): string {
  if (word === 'one' && previous === 'little') return word;
  if (DECADES.includes(word)) return `${DECADES.indexOf(word) + 2}0s`;
  if (NUMBERS.includes(word)) return String(NUMBERS.indexOf(word));
  return ORDINALS.includes(word) ? `${ORDINALS.indexOf(word)}th` : word;
}

export function withDigits(text: string): string {
  return text
    .split(' ')
    .map((word, at, words) => inDigits(word, words[at - 1]))
    .join(' ');
}

/** A small number that is a clause by itself, as in "dragons, 12", is an age. */
export function ageIn({ text, before, after }: Passage): Meaning | undefined {
  const isAlone = /(^|[,.])$/.test(before) && /^($|[,.])/.test(after);
  return isAlone ? bareAge(Number(inDigits(text, undefined))) : undefined;
}

/** The longest measure that a text starts with. Of two as long, the earlier rule holds. */
export function measureAt(text: string, thisYear: number): { length: number; meaning?: Meaning } | undefined {
  const numbered = withDigits(text);
  const found = RULES.flatMap(({ pattern, read }) => {
    const [whole, first = '', second = ''] = pattern.exec(numbered) ?? [];
    return whole ? { length: whole.split(' ').length, meaning: read(first, second, thisYear) } : [];
  });
  return found.sort((a, b) => b.length - a.length)[0];
}
