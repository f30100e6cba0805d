import type { Meaning } from '../meaning';

/** `said` lists the ways of saying it, beyond its label. */
export type Idiom = Meaning & { said: string };

const idiom =
  (kind: Meaning['kind'], more: Partial<Meaning> = {}) =>
  (label: string, matches: string, said: string, ruledOut?: string): Idiom => ({
    kind,
    label,
    matches,
    said,
    ruledOut,
    ...more,
  });
export const genre = idiom('genre');
export const mood = idiom('mood');
export const topic = idiom('topic');
export const trait = idiom('trait');
export const content = idiom('content');
export const limit = idiom('limit');
export const refusal = idiom('content', { isRefusal: true });
export const unchecked = (label: string, said: string): Idiom => ({ kind: 'unchecked', label, said });
