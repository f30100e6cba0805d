/** What people say that is no one label. */
import { CONTENT } from './content';
import type { Idiom } from './idiom';
import { MOODS } from './moods';
import { TOPICS } from './topics';
import { TRAITS } from './traits';
import { UNCHECKED } from './unchecked';

export const IDIOMS: Idiom[] = [...MOODS, ...TOPICS, ...TRAITS, ...CONTENT, ...UNCHECKED];
