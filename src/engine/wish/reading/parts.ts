/** Decides of each phrase whether it is wanted. Where the words could mean yes or no, it never guesses yes. */
import type { Cue } from '../language/cues';
import { containing, endingIn, exactly, startingWith } from '../language/lists';
import type { Meaning } from '../language/meaning';
import { isAlternativeTo, narrowed, startsWithList } from './listing';
import type { Phrase } from './phrases';
import { stanceWithin, type Scope } from './scope';
import { framesOf, withoutTalk, type Frame } from './talk';

export type Stance = 'yes' | 'no' | 'unsure' | 'either';

export interface Part {
  meaning: Meaning;
  /** As the reader wrote it. */
  start: number;
  end: number;
  stance: Stance;
  /** It and the wanted part before it are alternatives. */
  isAlternative: boolean;
  /** Words that stand where a topic would, and are not just talk. */
  isTopic: boolean;
  frame?: Frame;
}

/** In a wish of so few phrases, every word is meant. */
const SHORT_WISH = 4;
const BEFORE_A_TOPIC = endingIn(`
  (about|books? on|(set|place) (in|on|at)|featuring|involving|(books?|something|story) with)( the| an?| some)?`);
const NEW_CLAUSE = exactly('[.], but, so, because, please, pls, though');
const ASKING = endingIn('(want|need|like|love|give me|looking for)( an?| some| something)?');
const RELATIVE_PRONOUN = endingIn('that, thats, which, who, if, there');
const COPULA = startingWith('is, are, was, were');
const SUBJECT_OR_COPULA = endingIn('i, im, is, are, i (just|really), just');
/** A no that is followed by no more than this has its object before it. */
const NOTHING_MORE = /^((it|them|that|those|really|much|at all|anymore|now|lol|tbh|though|sorry) )*([.,]|but)/;
const WORDS_TO_A_CLAUSE_END = 4;
/** After another no, these turn it round, rather than repeat it as "no, never" does. */
const REVERSING_NO = exactly('without, isnt, arent, doesnt, doesnt have, not, except, avoid, skip, unless');
const SO = endingIn('so( please| pls)?');
const PAUSE = containing('[,.], but, and, or, so, just, please, i');

/** A phrase such as "nobody dies" is a no already, and a no to it is anyone's guess. */
function asRefusal(stance: Stance): Stance {
  if (stance === 'yes') return 'no';
  return stance === 'no' ? 'unsure' : stance;
}

function mayBeReason({ meaning, frame, stance }: Part): boolean {
  return stance === 'yes' && frame !== 'request' && (meaning.kind === 'topic' || meaning.kind === 'content');
}

function turnAgainst(parts: Part[], stance: 'no' | 'unsure' | 'either'): void {
  for (const part of parts) {
    // A child's age holds whatever is said after it.
    if (part.stance !== 'no' && !part.meaning.fits) part.stance = stance;
  }
}

/** Goes through a wish from left to right. */
class PartReader {
  private readonly parts: Part[] = [];
  private readonly frames: (Frame | undefined)[];
  private scope: Scope | undefined;
  /** The parts that a verdict such as "is not my thing" would be about. */
  private clause: Part[] = [];
  /** Whether the clause opened by asking for something. */
  private isAsking = false;
  /** The words since the last cue or part. */
  private gap: string[] = [];

  constructor(private readonly phrases: Phrase[]) {
    this.frames = framesOf(phrases);
  }

  read(): Part[] {
    this.phrases.forEach(({ cue, meaning, text }, at) => {
      if (cue) this.takeCue(cue, at);
      else if (meaning) this.takeMeaning(meaning, at);
      else return this.takeFiller(text, at);
      this.gap = [];
    });
    return this.parts.filter(({ stance }) => stance !== 'either');
  }

  private get between(): string {
    return this.gap.join(' ');
  }

  private takeFiller(text: string, at: number): void {
    const endsList = text === ',' && !startsWithList(this.phrases.slice(at + 1));
    // In "I want fantasy and horror is not for me", the verdict is on horror alone.
    if (NEW_CLAUSE.test(text) || endsList || (text === 'and' && this.isAsking)) {
      this.clause = [];
      this.isAsking = false;
    }
    this.gap.push(text);
    this.isAsking ||= ASKING.test(this.between);
  }

  private takeCue(cue: Cue, at: number): void {
    switch (cue) {
      case 'aside':
        this.scope = undefined;
        return;
      case 'notLast':
        return turnAgainst(this.gap.length === 0 ? this.parts.slice(-1) : [], 'no');
      case 'noToClause':
        return this.takeVerdict('no');
      case 'eitherToClause':
        return this.takeVerdict('either');
      case 'noToEarlier':
        return this.takeNoToEarlier(at);
      case 'change':
        return this.takeChange();
      case 'tooMuch':
        return this.takeTooMuch(at);
      case 'distaste':
        return this.takeDistaste(at);
      case 'no':
        return this.takeNo(at);
      default:
        return this.open(cue);
    }
  }

  private open(cue: Scope['cue']): void {
    this.scope = { cue };
    this.clause = [];
  }

  private takeVerdict(stance: 'no' | 'either'): void {
    // "A book that scares me" asks for one, and "a thriller that drives me mad" may.
    const isDescription = RELATIVE_PRONOUN.test(this.between);
    // In "Romance? No thanks" the clause is the one before.
    const named = this.clause.length > 0 ? this.clause : this.parts.slice(-1);
    if (!isDescription) turnAgainst(named, stance);
    this.scope = undefined;
    this.clause = [];
  }

  private takeNoToEarlier(at: number): void {
    // "Not that long".
    if (this.phrases[at + 1]?.meaning) return this.open('notNext');
    const upsetting = this.parts.filter(({ meaning }) => meaning.kind === 'content');
    if (upsetting.length > 0) turnAgainst(upsetting, 'no');
    else turnAgainst(this.parts.slice(-1), 'unsure');
    this.scope = { cue: 'no', last: this.parts.at(-1) };
  }

  private takeChange(): void {
    const habits = this.parts.filter(({ frame }) => frame === 'habit');
    turnAgainst(habits, 'no');
    this.scope = undefined;
  }

  private takeTooMuch(at: number): void {
    const kind = this.phrases[at + 1]?.meaning?.kind;
    const isVerdict = COPULA.test(this.phrases[at]!.text) && !RELATIVE_PRONOUN.test(this.between);
    // "Dragons too" only adds them.
    if (!isVerdict && (kind === undefined || kind === 'genre' || kind === 'topic' || kind === 'place')) return;
    const isFoundSo = this.gap.length === 0 && this.phrases.slice(Math.max(at - 3, 0), at).some(isFinding);
    if (isVerdict || isFoundSo) turnAgainst(this.clause, 'no');
    // "Nothing that is too dark or gory" is one no.
    if (this.scope?.cue !== 'no' || this.scope.last) this.open('notNext');
  }

  private takeDistaste(at: number): void {
    // "Not boring" leaves nothing to rule out.
    if (this.scope && !this.scope.last && !this.phrases[at + 1]?.meaning) this.scope = undefined;
    else if (!this.scope && this.gap.length === 0) turnAgainst(this.clause, 'unsure');
  }

  private takeNo(at: number): void {
    const after = this.phrases.slice(at + 1, at + 1 + WORDS_TO_A_CLAUSE_END).map(({ text }) => text);
    const isLast = at + 1 + WORDS_TO_A_CLAUSE_END > this.phrases.length;
    const hasNoObject = NOTHING_MORE.test([...after, isLast ? '.' : ''].join(' '));
    const last = this.parts.at(-1);
    // "Dislikes - romance" has its object after the pause.
    const isHeading = after[0] === ',' && this.clause.length === 0;
    if (hasNoObject && last && !isHeading) {
      const isClear = this.clause.length > 0 && SUBJECT_OR_COPULA.test(this.between);
      if (last.stance === 'yes') turnAgainst([last], isClear ? 'no' : 'unsure');
      this.scope = undefined;
      return;
    }
    // "I have arthritis so no hardbacks" gives a reason, and does not ask for it.
    if (SO.test(this.between)) turnAgainst(this.parts.filter(mayBeReason), 'unsure');
    // Two noes in one breath, as in "nothing without dragons", may make a yes.
    const isSecondNo = this.scope?.cue === 'no' && !this.scope.last && !PAUSE.test(this.between);
    this.open(isSecondNo && REVERSING_NO.test(this.phrases[at]!.text) ? 'unsure' : 'no');
  }

  private takeMeaning(meaning: Meaning, at: number): void {
    const { start, end } = this.phrases[at]!;
    const previous = this.parts.at(-1);
    const followsRefused = this.gap.length === 0 && previous !== undefined && previous.stance !== 'yes';
    // "No war novels" says nothing against novels.
    if (meaning.isImplicit && (this.scope?.last || followsRefused)) return;
    if (this.narrowLastNo(meaning, end)) return;

    const stance = this.stanceAt(meaning, at);
    const part: Part = {
      meaning,
      start,
      end,
      stance: meaning.isRefusal ? asRefusal(stance) : stance,
      isAlternative: previous?.stance === 'yes' && isAlternativeTo(previous.meaning, this.between, this.phrases, at),
      isTopic: this.isTopicNext(),
      frame: this.frames[at],
    };
    this.parts.push(part);
    this.clause.push(part);
    // Talk between a no and its object does not use the no up: "no sparkly vampires".
    const leadsOn = meaning.kind === 'words' && this.phrases[at + 1]?.meaning !== undefined;
    if (this.scope && (this.scope.last || !leadsOn)) this.scope.last = part;
  }

  private narrowLastNo(meaning: Meaning, end: number): boolean {
    const last = this.scope?.cue === 'no' && this.gap.length === 0 ? this.scope.last : undefined;
    const both = last && narrowed(last.meaning, meaning);
    if (!both) return false;
    last.meaning = both;
    last.end = end;
    return true;
  }

  private stanceAt(meaning: Meaning, at: number): Stance {
    const followsWanted = this.parts.some(({ stance }) => stance === 'yes');
    const step = { meaning, gap: this.gap, rest: this.phrases.slice(at), followsWanted };
    const stance = this.scope && stanceWithin(this.scope, step);
    if (!stance) this.scope = undefined;
    return stance ?? 'yes';
  }

  private isTopicNext(): boolean {
    if (this.phrases.length <= SHORT_WISH || BEFORE_A_TOPIC.test(this.between)) return true;
    return this.between === 'or' && this.parts.at(-1)?.isTopic === true;
  }
}

/** As in "I find horror too scary". */
function isFinding({ text }: Phrase): boolean {
  return text === 'find' || text === 'finds' || text === 'found';
}

export function partsOf(phrases: Phrase[]): Part[] {
  return withoutTalk(new PartReader(phrases).read(), phrases);
}
