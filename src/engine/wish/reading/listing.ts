/** How the things that a wish lists belong together. */
import { containing, endingIn, exactly } from '../language/lists';
import type { Meaning } from '../language/meaning';
import type { Phrase } from './phrases';

const OR = containing('or');
const LIKING = endingIn('loves, likes, into, enjoys, obsessed');
const NAMED_KIND = exactly('example, author, narrator, series');
const QUALIFYING_GENRE = exactly('young adult, historical fiction, contemporary fiction, paranormal, long');
/** These are tried on an outline. */
const BARE_LIST = /^X( (, )?X)* (, )?(or|nor|and) X/;
const LIST_OF_CHOICES = /^X( , X)* (, )?or X/;
const LONGEST_LIST = 40;

/** The phrases as text, with an X for each that has a meaning: "X , X or X". */
function outlineOf(phrases: Phrase[]): string {
  return phrases
    .slice(0, LONGEST_LIST)
    .map(({ text, meaning }) => (meaning ? 'X' : text))
    .join(' ');
}

/** Whether these phrases start with a list and nothing else, such as "romance, horror or war". */
export function startsWithList(phrases: Phrase[]): boolean {
  return BARE_LIST.test(outlineOf(phrases));
}

/** Whether the phrase at `at` and the wanted thing before it need not both be in one book. */
export function isAlternativeTo(last: Meaning, between: string, phrases: Phrase[], at: number): boolean {
  const { kind } = phrases[at]!.meaning!;
  if (last.kind === 'limit' || kind === 'limit' || last.kind === 'trait') return false;
  if (OR.test(between)) return true;
  if (last.kind !== kind) return false;
  if (NAMED_KIND.test(kind)) return true;
  if (between === ',') return LIST_OF_CHOICES.test(outlineOf(phrases.slice(at)));
  if (between !== 'and') return false;
  // A child who loves dinosaurs and horses is glad of either.
  return kind === 'genre' || kind === 'place' || phrases.slice(0, at).some(({ text }) => LIKING.test(text));
}

/** The two as one, where the first only narrows the second: "no YA fantasy" rules out only books that are both. */
export function narrowed(first: Meaning, second: Meaning): Meaning | undefined {
  const isAdjective = first.kind === 'mood' || QUALIFYING_GENRE.test(first.label);
  if (!isAdjective || second.kind !== 'genre') return undefined;
  if (typeof first.matches !== 'string' || typeof second.matches !== 'string') return undefined;
  const others = second.matches.split(' | ');
  const pairs = first.matches.split(' | ').flatMap((one) => others.map((other) => `${one} + ${other}`));
  return { kind: 'genre', label: `${first.label} ${second.label}`, matches: pairs.join(' | ') };
}
