/** How far a cue reaches over the things that follow it. */
import { containing, exactly, startingWith } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { startsWithList } from './listing';
import type { Part, Stance } from './part';
import type { Phrase } from './phrases';

export interface Scope {
  cue: 'yes' | 'no' | 'notNext' | 'either' | 'unsure';
  /** The last part that it took in. */
  last?: Part;
}

/** The next thing that a wish names, and how it is led up to. */
export interface Step {
  meaning: Meaning;
  /** The words since the last cue or part. */
  gap: string[];
  /** The phrases from this one on. */
  rest: Phrase[];
  followsWanted: boolean;
}

const MOST_WORDS_TO_A_NO = 9;
/** "I'd never turn down a western", and "couldn't be more in the mood". */
const TURNS_A_NO_ROUND = containing('turn down, pass up, met an?, ^more in, say no');
/** These end a scope wherever they stand. */
const TURN = containing(`
  [.], but, just, only, instead, otherwise, so, though, maybe, prefer, preferably, ideally, gimme, give, need,
  and (i|id) (want|like|love)`);
/** Straight after a no, these are part of it: "without so much gore". */
const PART_OF_A_NO = /^(so (much|many)|give|need)( |$)/;
/** These start something new once a scope has taken in a part. */
const FRESH_START = containing(`
  i, id, im, want, wants, loves, likes, something, some, more, lots, loads, plenty, make, looking, show, how, what,
  must, plus, should, for, that, and an?, and with, and set, [,] (an?|with|set|about|like)`);
/** Nobody lists these among things to avoid, unless they say so. */
const WELCOME = exactly(`
  funny, cosy, hopeful, uplifting, comforting, lighthearted, gripping, fast-paced, easy to get into, inspiring,
  short, recent, a happy ending, for adults`);
const OR = containing('or, nor');
const OR_A_NEW_WISH = /something|^, or ./;
const BARE_OR = exactly('([,] )?n?or( too| very)?');
const AND = exactly('([,] )?and( any| anything| the)?, by, like');
const DETAIL = startingWith('with, about, set, in');
const TO_AN_OBJECT = startingWith('about, of, on');
const PLEASE = exactly('please, pls, plz, thanks');

/** Whether a no carries on to a further thing. */
function noCarriedOn(last: Meaning, { meaning, gap, rest, followsWanted }: Step): Stance | undefined {
  const between = gap.join(' ');
  const isPastAComma = gap.lastIndexOf(',') > gap.indexOf('or');
  if (OR.test(between) && !OR_A_NEW_WISH.test(between) && !(isPastAComma && gap.includes('or'))) return 'no';
  // In "I don't want to hear about anyone's marriage", the no has yet to reach its object.
  if (last.kind === 'words' && TO_AN_OBJECT.test(between) && meaning.kind !== 'limit') return 'no';
  // "Anyone but King, horror" and "nothing older than 2012, romance" list no noes.
  if (last.kind === 'author' && between === ',' && meaning.kind === 'genre' && !startsWithList(rest)) return undefined;
  if (last.kind === 'limit' && gap.includes(',') && meaning.kind !== 'content') return undefined;
  if (FRESH_START.test(between) || meaning.kind === 'limit' || meaning.isRefusal || WELCOME.test(meaning.label)) {
    return undefined;
  }
  const isListed = between === '' || between === ',';
  if (AND.test(between) || (isListed && startsWithList(rest))) return 'no';
  if (meaning.kind === 'content' && (isListed || gap[0] === ',')) return 'no';
  // "No gore horror" asks for horror.
  if (between === '' && last.kind === 'content' && (meaning.kind === 'genre' || meaning.kind === 'mood')) {
    return undefined;
  }
  if (DETAIL.test(between) && followsWanted && meaning.kind !== 'content') return undefined;
  const isAskedFor = gap[0] === ',' && meaning.kind === 'genre' && PLEASE.test(rest[1]?.text ?? '');
  return isAskedFor ? undefined : 'unsure';
}

/** The stance that a scope gives to the next thing, or undefined where it has ended. */
export function stanceWithin({ cue, last }: Scope, step: Step): Stance | undefined {
  const { gap } = step;
  const between = gap.join(' ');
  const stance = cue === 'notNext' ? 'no' : cue;
  if (TURN.test(last ? between : between.replace(PART_OF_A_NO, ''))) return undefined;
  if (!last) {
    if (gap.includes(',') && gap.length > 1) return undefined;
    return gap.length > MOST_WORDS_TO_A_NO || (cue === 'no' && TURNS_A_NO_ROUND.test(between)) ? 'unsure' : stance;
  }
  if (cue === 'no') return noCarriedOn(last.meaning, step);
  if (BARE_OR.test(between)) return stance;
  if (cue === 'notNext') return between === 'and' && step.meaning.kind === 'content' ? 'no' : undefined;
  return between === '' || between === 'and' ? stance : undefined;
}
