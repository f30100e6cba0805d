/** What each cue does to the parts before it, and to those that will follow. */
import type { Cue } from '../language/cues';
import { containing, endingIn, exactly, startingWith } from '../language/lists';
import { turnAgainst, upsettingIn, type Part } from './part';
import type { Progress } from './progress';

/** As in "I find horror too scary". */
export const FINDING = exactly('finds?, found');
const RELATIVE_PRONOUN = endingIn('that, thats, which, who, if, there');
const COPULA = startingWith('is, are, was, were');
const SUBJECT_OR_COPULA = endingIn('i, im, is, are, i really, just');
const ANY_OF = exactly('any, otherwise');
const MAY_LEAD = endingIn('allowed, never again, \\w+ly not');
const SO = endingIn('so( please| pls)?');
/** A no that is followed by no more than this has its object before it. */
const NOTHING_MORE = /^((it|them|that|those|really|much|at all|anymore|now|lol|tbh|though|sorry) )*([.,]|but)/;
/** After another no, these turn it round, rather than repeat it as "no, never" does. */
const REVERSING_NO = exactly('without, isnt, arent, doesnt, doesnt have, not, except, avoid, skip');
const PAUSE = containing('[,.], but, and, or, so, just, please, i');

const textAhead = ({ ahead }: Progress): string => [...ahead.map(({ text }) => text), '.'].join(' ');

function takeVerdict(progress: Progress, stance: 'no' | 'either'): void {
  const { clause, parts, phrase, between } = progress;
  // "She isn't allowed romance" has its object after it.
  const hasObject = clause.length === 0 || !NOTHING_MORE.test(textAhead(progress));
  if (stance === 'no' && hasObject && MAY_LEAD.test(phrase.text)) return progress.open('no');
  // In "Romance? No thanks" the clause is the one before.
  const own = clause.slice(
    Math.max(
      0,
      clause.findLastIndex(({ isObject }) => isObject),
    ),
  );
  const named = own.length > 0 ? own : parts.slice(-1);
  // "A thriller that freaks me out" asks for one.
  // "Any spy novel is fine" asks for one too.
  const judged = stance === 'either' && ANY_OF.test(progress.before(named[0])) ? [] : named;
  if (!RELATIVE_PRONOUN.test(between)) turnAgainst(judged, stance);
  progress.scope = undefined;
  progress.clause = [];
}

function takeNoToEarlier(progress: Progress): void {
  const { parts, next } = progress;
  // "Not that long".
  if (next?.meaning) return progress.open('notNext');
  const upsetting = upsettingIn(parts);
  const known = parts.filter(({ meaning }) => meaning.kind !== 'words');
  const named = known.filter(({ meaning }) => meaning.kind !== 'genre' && meaning.kind !== 'limit');
  if (upsetting.length > 0) turnAgainst(upsetting, 'no');
  // Of "I do AI all day, so sci-fi about anything else", it is the topic that is meant.
  else turnAgainst((named.length > 0 ? named : known).slice(-1), 'unsure');
  progress.scope = { cue: 'no', last: parts.at(-1) };
}

function takeChange(progress: Progress): void {
  const habits = progress.parts.filter(({ frame }) => frame === 'habit');
  turnAgainst(habits, 'no');
  progress.scope = undefined;
}

function takeTooMuch(progress: Progress): void {
  const { phrase, next, between, clause, scope } = progress;
  const kind = next?.meaning?.kind;
  const isVerdict = COPULA.test(phrase.text) && !RELATIVE_PRONOUN.test(between);
  // "Dragons too" only adds them.
  if (!isVerdict && (kind === undefined || kind === 'genre' || kind === 'topic' || kind === 'place')) return;
  if (isVerdict || (between === '' && progress.follows(FINDING))) turnAgainst(clause, 'no');
  // "Nothing that is too dark or gory" is one no.
  if (scope?.cue !== 'no' || scope.last) progress.open('notNext');
}

function takeDistaste(progress: Progress): void {
  const { scope, next, between, clause } = progress;
  // "Not boring" leaves nothing to rule out, unless it goes on: "not boring or long".
  if (scope && !scope.last && !next?.meaning && next?.text !== 'or') progress.scope = undefined;
  else if (!scope && between === '') turnAgainst(clause, 'unsure');
  // "Cosy mysteries? Ugh."
  else if (!scope && /^[,.]$/.test(between) && /^[,.]$/.test(next?.text ?? '.'))
    turnAgainst(progress.parts.slice(-1), 'unsure');
}

/** As in "horror I can't do", and not as in "Dislikes - romance". */
function looksBack(progress: Progress): boolean {
  const { next, parts, clause } = progress;
  if (parts.length === 0 || (next?.text === ',' && clause.length === 0)) return false;
  return NOTHING_MORE.test(textAhead(progress));
}

function mayBeReason({ meaning, frame, stance }: Part): boolean {
  return stance === 'yes' && frame !== 'request' && (meaning.kind === 'topic' || meaning.kind === 'content');
}

function takeNo(progress: Progress): void {
  const { parts, clause, scope, between, phrase } = progress;
  if (looksBack(progress)) {
    const isClear = clause.length > 0 && SUBJECT_OR_COPULA.test(between);
    const wanted = parts.slice(-1).filter(({ stance }) => stance === 'yes');
    turnAgainst(wanted, isClear ? 'no' : 'unsure');
    progress.scope = undefined;
    return;
  }
  // "I was in the army so no combat" gives a reason, and does not ask for it.
  if (SO.test(between)) turnAgainst(parts.filter(mayBeReason), 'unsure');
  // Two noes in one breath, as in "nothing without dragons", may make a yes.
  const isOpen = scope?.cue === 'no' || scope?.cue === 'unsure';
  const isSecondNo = isOpen && (scope.last?.meaning.kind ?? 'words') === 'words' && !PAUSE.test(between);
  progress.open(isSecondNo && REVERSING_NO.test(phrase.text) ? 'unsure' : 'no');
}

export function takeCue(progress: Progress, cue: Cue): void {
  switch (cue) {
    case 'aside':
      progress.scope = undefined;
      return;
    case 'notLast':
      return turnAgainst(progress.between === '' ? progress.parts.slice(-1) : [], 'no');
    case 'noToClause':
      return takeVerdict(progress, 'no');
    case 'eitherToClause':
      return takeVerdict(progress, 'either');
    case 'noToEarlier':
      return takeNoToEarlier(progress);
    case 'change':
      return takeChange(progress);
    case 'tooMuch':
      return takeTooMuch(progress);
    case 'distaste':
      return takeDistaste(progress);
    case 'no':
      return takeNo(progress);
    default:
      return progress.open(cue);
  }
}
