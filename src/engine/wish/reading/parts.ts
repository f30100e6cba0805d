/** Decides of each phrase whether it is wanted. Where the words could mean yes or no, it never guesses yes. */
import { endingIn, exactly } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { FINDING, takeCue } from './cue-effects';
import { withDoubts } from './doubts';
import { withImplied } from './implied';
import { isAlternativeTo, narrowed, startsWithList } from './listing';
import { turnAgainst, upsettingIn, type Frame, type Part, type Stance } from './part';
import type { Phrase } from './phrases';
import { Progress } from './progress';
import { stanceWithin } from './scope';
import { framesOf, withoutTalk } from './talk';

export type { Part };

/** In a wish of so few phrases, every word is meant. */
const SHORT_WISH = 4;
const BEFORE_A_TOPIC = endingIn(`
  (about|books? on|(set|place) (in|on|at)|featuring|involving|(books?|something|story) with)( the| an?| some)?`);
const NEW_CLAUSE = exactly('[.], but, so, because, please, pls, though');
const ASKING = endingIn('(want|need|like|love|give me|looking for)( an?| some| something)?');
const PREFERRING = exactly('prefers?');
const TOLERATING = exactly('ok, okay, fine');
const LEAVING = exactly('leave, keep, take');
const LEAVING_OUT = endingIn('(leav|keep)(e|es|s|ing)?( the| all| any)*');
const SPARING = /(^|[,.]|\b(with|and|but|has|have))$/;
const UNPLEASANT = exactly('scary, sad, heavy, tense, challenging, slow-paced');

/** "I prefer fantasy to horror", or just "fantasy over horror". */
function isPreference(progress: Progress): boolean {
  const { phrase, next, clause, between } = progress;
  if (between !== '' || clause.length === 0 || !next?.meaning) return false;
  if (phrase.text === 'over') return next.meaning.kind === clause.at(-1)?.meaning.kind;
  return phrase.text === 'to' && progress.follows(PREFERRING);
}

function isSparing({ next, between }: Progress): boolean {
  const kind = next?.meaning?.kind;
  return (kind === 'content' || kind === 'genre' || next?.text === 'magic') && SPARING.test(between);
}

/** Whether the clause so far is only things and commas. */
function isBareList({ phrases, at, clause }: Progress): boolean {
  const own = phrases.slice(0, at).filter(({ start }) => start >= (clause[0]?.start ?? Infinity));
  return own.every(({ meaning, text }) => meaning !== undefined || text === ',');
}

function takeFiller(progress: Progress): void {
  const { text } = progress.phrase;
  if (isPreference(progress)) return progress.open('notNext');
  // "Little romance", unlike "a little romance".
  if (text === 'little' && isSparing(progress)) return progress.open('notNext');
  // "Leave the romance out".
  if (text === 'out' && progress.between === '' && progress.follows(LEAVING)) turnAgainst(progress.clause, 'no');
  // "Violence ok, sex not ok".
  const endsClause = progress.next === undefined || /^(,|but|just)$/.test(progress.next.text);
  if (TOLERATING.test(text) && progress.between === '') {
    if (endsClause) turnAgainst(upsettingIn(progress.clause), 'either');
    progress.clause = [];
  }
  const endsList = text === ',' && !(isBareList(progress) && startsWithList(progress.ahead));
  // In "I want fantasy and horror is not for me", the verdict is on horror alone.
  if (NEW_CLAUSE.test(text) || endsList || (text === 'and' && progress.isAsking)) {
    progress.clause = [];
    progress.isAsking = false;
  }
  progress.gap.push(text);
  progress.isAsking ||= ASKING.test(progress.between);
}

/** Whether it only adds to the no before it, as the last word does in "no war novels" and "no YA fantasy". */
function joinLastNo({ scope, parts, between, phrase }: Progress, meaning: Meaning): boolean {
  const followsRefused = between === '' && parts.length > 0 && parts.at(-1)?.stance !== 'yes';
  if (meaning.isImplicit && (scope?.last || followsRefused)) return true;
  const last = scope?.cue === 'no' && between === '' ? scope.last : undefined;
  const both = last && narrowed(last.meaning, meaning);
  if (!both) return false;
  last.meaning = both;
  last.end = phrase.end;
  return true;
}

/** A phrase such as "nobody dies" is a no already, and a no to it is anyone's guess. */
function asRefusal(stance: Stance): Stance {
  if (stance === 'yes') return 'no';
  return stance === 'no' ? 'unsure' : stance;
}

/** It also ends a scope that does not reach so far. */
function takeStance(progress: Progress, meaning: Meaning): Stance {
  const { scope, gap, parts, phrases, at } = progress;
  const followsWanted = parts.some(({ stance }) => stance === 'yes');
  const inScope = scope && stanceWithin(scope, { meaning, gap, rest: phrases.slice(at), followsWanted });
  if (!inScope) progress.scope = undefined;
  const stance = inScope ?? 'yes';
  return meaning.isRefusal ? asRefusal(stance) : stance;
}

function isTopic({ phrases, between, parts }: Progress): boolean {
  if (phrases.length <= SHORT_WISH || BEFORE_A_TOPIC.test(between)) return true;
  return between === 'or' && parts.at(-1)?.isTopic === true;
}

function takeMeaning(progress: Progress, meaning: Meaning, frame: Frame | undefined): void {
  if (joinLastNo(progress, meaning)) return;
  const { phrase, next, phrases, at, between, parts } = progress;
  // "She finds ghosts frightening".
  if (between === '' && progress.clause.length > 0 && UNPLEASANT.test(meaning.label) && progress.follows(FINDING)) {
    turnAgainst(progress.clause, 'no');
    progress.open('notNext');
  }

  const previous = parts.at(-1);
  const part: Part = {
    meaning,
    start: phrase.start,
    end: phrase.end,
    stance: takeStance(progress, meaning),
    isAlternative: previous?.stance === 'yes' && isAlternativeTo(previous.meaning, between, phrases, at),
    isTopic: isTopic(progress),
    isObject: LEAVING_OUT.test(between),
    frame,
  };
  parts.push(part);
  progress.clause.push(part);
  // Talk between a no and its object does not use the no up: "no sparkly vampires".
  const leadsOn = meaning.kind === 'words' && next?.meaning !== undefined;
  if (progress.scope && (progress.scope.last || !leadsOn)) progress.scope.last = part;
}

export function partsOf(phrases: Phrase[]): Part[] {
  const progress = new Progress(phrases);
  const frames = framesOf(phrases);
  for (const [at, { cue, meaning }] of phrases.entries()) {
    progress.at = at;
    if (cue) takeCue(progress, cue);
    else if (meaning) takeMeaning(progress, meaning, frames[at]);
    else takeFiller(progress);
    if (cue || meaning) progress.gap = [];
  }
  const meant = progress.parts.filter(({ stance }) => stance !== 'either');
  return withImplied(withDoubts(withoutTalk(meant, phrases), phrases), phrases);
}
