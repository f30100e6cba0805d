/** The words in which a book's places, periods, subjects and prizes are given. Outside words are mapped onto them. */
import { Vocabulary } from './outline';
import { PERIOD_OUTLINE } from './periods';
import { PLACE_OUTLINE } from './places';
import { PRIZE_OUTLINE } from './prizes';
import { SUBJECT_OUTLINE } from './subjects';

export const VOCABULARY = {
  places: new Vocabulary(PLACE_OUTLINE),
  periods: new Vocabulary(PERIOD_OUTLINE),
  subjects: new Vocabulary(SUBJECT_OUTLINE),
  prizes: new Vocabulary(PRIZE_OUTLINE),
};

export type TermKind = keyof typeof VOCABULARY;

/** A term under its proper name. A prize may be followed by its year, which it keeps. */
export function termNamed(kind: TermKind, text: string): string | undefined {
  const [, name = text, year] = (kind === 'prizes' && /^(.*?)[ ,(]{1,3}(\d{4})\)?$/.exec(text)) || [];
  const term = VOCABULARY[kind].find(name);
  return term && (year ? `${term.name} ${year}` : term.name);
}
