/** Decides of each phrase whether it is wanted. Where the words could mean yes or no, it never guesses yes. */
import type { Meaning } from '../language/meaning';
import type { Cue } from './cues';
import type { Phrase } from './phrases';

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
  /** It tells of someone's life, and counts only if they ask for nothing else. */
  isBackground: boolean;
}

/** A cue that holds over what follows it. */
interface Scope {
  cue: Cue;
  /** The last part that it took in. */
  last?: Part;
}

const STANCE_OF: Partial<Record<Cue, Stance>> = {
  no: 'no',
  notNext: 'no',
  yes: 'yes',
  either: 'either',
  unsure: 'unsure',
};
/** These end a scope wherever they stand. */
const TURNS = /(^| )(\.|but|just|only|instead|so|though|maybe|prefer|preferably|ideally|gimme|give|need)( |$)/;
/** These start something new once a scope has taken in a part. */
const FRESH_STARTS =
  /(^| )(i|id|im|want|something|some|more|lots|loads|plenty|make|looking|show|how|what|must|should|for|that|and an?|, an?|, with|and with|, set|and set|, about|, like)( |$)/;
const TOPIC_CUES =
  /(^| )(about|books? on|set (in|on|at)|place (in|on|at)|featuring|involving|(books?|something|story) with)( (the|an?|some))?$/;
/** What follows these tells of someone's life, and is not what they ask for: "my friend is in hospital". */
const OF_LIFE = /(^| )(is|am|im|was|has|had|have|been|got)( (in|at|an?|the|just|been|with|recently))*$/;
const SHORT_WISH = 4;
const MOST_WORDS_TO_A_NO = 7;
/** Nobody lists these among things to avoid, unless they say so. */
const WELCOME =
  /^(funny|cosy|hopeful|uplifting|comforting|lighthearted|gripping|fast-paced|easy to get into|inspiring|short|recent|a happy ending|for adults)$/;

/** Whether the parts from here on run as a bare list that ends in "or": "no romance, horror or war". */
function endsInOr(phrases: Phrase[]): boolean {
  const rest = phrases.map(({ text, meaning }) => (meaning ? 'X' : text)).join(' ');
  return /^X( ,? ?X)* (, )?(or|nor|and) X/.test(rest);
}

/** How a no carries on to a further part. Undefined ends it. */
function carriedOn(
  last: Part,
  between: string,
  { meaning }: Phrase,
  rest: Phrase[],
  hasWanted: boolean,
): Stance | undefined {
  const { kind, label } = meaning!;
  if (/(^| )(or|nor)( |$)/.test(between) && !/something|^, or/.test(between.replace(/^, or$/, 'or'))) return 'no';
  if (FRESH_STARTS.test(between) || kind === 'limit' || meaning!.isRefusal || WELCOME.test(label)) return undefined;
  if (/^(, )?and( any| anything| the)?$|^(by|like)$/.test(between) || (/^,?$/.test(between) && endsInOr(rest)))
    return 'no';
  if (kind === 'content' && between.startsWith(',') && last.meaning.kind === 'content') return 'no';
  // "No gore horror" asks for horror.
  if (between === '' && last.meaning.kind === 'content') return undefined;
  if (/^(with|about|set|in)\b/.test(between) && hasWanted) return undefined;
  return between.startsWith(',') && /^(please|pls|plz|thanks)$/.test(rest[1]?.text ?? '') && kind === 'genre'
    ? undefined
    : 'unsure';
}

/** "No YA fantasy" rules out only books that are both. */
function isQualifying(first: Meaning, second: Meaning): boolean {
  const isAdjective =
    first.kind === 'mood' ||
    /^(young adult|historical fiction|contemporary fiction|paranormal|long)$/.test(first.label);
  return (
    isAdjective && second.kind === 'genre' && typeof first.matches === 'string' && typeof second.matches === 'string'
  );
}

function both(first: Meaning, second: Meaning): Meaning {
  const options = ({ matches }: Meaning): string[] => String(matches).split(' | ');
  const matches = options(first).flatMap((one) => options(second).map((other) => `${one} + ${other}`));
  return { kind: 'genre', label: `${first.label} ${second.label}`, matches: matches.join(' | ') };
}

function areAlternatives(last: Meaning, next: Meaning, between: string, rest: Phrase[], isLiked: boolean): boolean {
  if (last.kind === 'limit' || next.kind === 'limit' || last.kind === 'trait') return false;
  if (/(^| )or( |$)/.test(between)) return true;
  if (last.kind !== next.kind) return false;
  if (/^(example|author|series)$/.test(next.kind)) return true;
  const isListed =
    between === ',' && /^X( , X)* (, )?or X/.test(rest.map(({ text, meaning }) => (meaning ? 'X' : text)).join(' '));
  return isListed || (between === 'and' && (isLiked || /^(genre|place)$/.test(next.kind)));
}

export function partsOf(phrases: Phrase[]): Part[] {
  const parts: Part[] = [];
  let scope: Scope | undefined;
  let clause: Part[] = [];
  let filler: string[] = [];

  function takeCue(cue: Cue, next: Phrase | undefined): void {
    const last = filler.length === 0 ? parts.at(-1) : undefined;
    if (cue === 'notLast') {
      if (last) last.stance = 'no';
    } else if (cue === 'noToClause' || cue === 'eitherToClause') {
      // In "Romance? No thanks" the clause is the one before.
      const named = clause.length > 0 ? clause : parts.slice(-1);
      for (const part of named) part.stance = cue === 'noToClause' ? 'no' : part.stance === 'no' ? 'no' : 'either';
      [scope, clause] = [undefined, []];
    } else if (cue === 'noToEarlier' && !next?.meaning) {
      const upsetting = parts.filter(({ meaning }) => meaning.kind === 'content');
      for (const part of upsetting.length > 0 ? upsetting : parts.slice(-1))
        part.stance = upsetting.length > 0 || part.stance === 'no' ? 'no' : 'unsure';
      scope = { cue: 'no', last: parts.at(-1) };
    } else if (cue === 'noToEarlier') scope = { cue: 'notNext' };
    else if (cue === 'aside') scope = undefined;
    else if (cue === 'no' && (!next || next.text === '.') && parts.length > 0)
      parts.at(-1)!.stance = parts.at(-1)!.stance === 'no' ? 'no' : 'unsure';
    else {
      // Two noes in one breath, as in "nothing without dragons", may make a yes.
      const isDouble =
        scope?.cue === 'no' &&
        !scope.last &&
        cue === 'no' &&
        !filler.some((word) => /^[,.]$|^(but|and|or|so|just|please|i)$/.test(word));
      scope = {
        cue: isDouble && filler.length + Number(next !== undefined) > 0 && isReversing(phrases, next) ? 'unsure' : cue,
      };
    }
    filler = [];
  }

  function stanceOf(phrase: Phrase, between: string, rest: Phrase[]): Stance {
    if (scope && (TURNS.test(between) || (!scope.last && between.includes(',') && filler.length > 1)))
      scope = undefined;
    if (!scope) return 'yes';
    const { cue, last } = scope;
    if (!last) return filler.length > MOST_WORDS_TO_A_NO ? 'unsure' : STANCE_OF[cue]!;
    if (cue === 'no')
      return (
        carriedOn(
          last,
          between,
          phrase,
          rest,
          parts.some(({ stance }) => stance === 'yes'),
        ) ?? ((scope = undefined), 'yes')
      );
    if (/^(, )?(or|nor)( too| very)?$/.test(between) || (cue !== 'notNext' && /^(and|)$/.test(between)))
      return STANCE_OF[cue]!;
    scope = undefined;
    return 'yes';
  }

  phrases.forEach((phrase, at) => {
    const { meaning, cue, text, start, end } = phrase;
    if (cue) return takeCue(cue, phrases[at + 1]);
    if (!meaning) {
      if (/^(\.|but)$/.test(text) || (text === ',' && !endsInOr(phrases.slice(at + 1)))) clause = [];
      return void filler.push(text);
    }
    if (
      meaning.isImplicit &&
      (scope?.last || (filler.length === 0 && parts.length > 0 && parts.at(-1)!.stance !== 'yes'))
    )
      return;
    const [between, rest, previous] = [filler.join(' '), phrases.slice(at), parts.at(-1)];
    if (scope?.cue === 'no' && scope.last && between === '' && isQualifying(scope.last.meaning, meaning)) {
      return void Object.assign(scope.last, { meaning: both(scope.last.meaning, meaning), end });
    }
    const stance = stanceOf(phrase, between, rest);
    const part: Part = {
      meaning,
      start,
      end,
      stance: meaning.isRefusal ? (stance === 'yes' ? 'no' : stance === 'no' ? 'unsure' : stance) : stance,
      isAlternative:
        previous?.stance === 'yes' &&
        areAlternatives(
          previous.meaning,
          meaning,
          between,
          rest,
          phrases.slice(0, at).some(({ text }) => /\b(loves|likes|into|enjoys|obsessed)$/.test(text)),
        ),
      isTopic:
        TOPIC_CUES.test(between) || phrases.length <= SHORT_WISH || (between === 'or' && previous?.isTopic === true),
      isBackground:
        /^(topic|content)$/.test(meaning.kind) &&
        OF_LIFE.test(between) &&
        !/(^| )(that|which|it|there|who|must)( |$)/.test(between),
    };
    parts.push(part);
    clause.push(part);
    // Talk between a no and its object does not use the no up: "no bloody vampires".
    if (scope && !(meaning.kind === 'words' && phrases[at + 1]?.meaning && !scope.last)) scope.last = part;
    filler = [];
  });
  return withoutTalk(parts);
}

function withoutTalk(parts: Part[]): Part[] {
  const wanted = parts.filter(
    ({ stance, meaning }) => stance === 'yes' && !/^(words|unchecked|limit)$/.test(meaning.kind),
  );
  const isTalk = ({ meaning, stance, isBackground }: Part): boolean =>
    stance === 'yes' &&
    ((meaning.isImplicit === true &&
      wanted.some((other) => other.meaning.kind === 'genre' && !other.meaning.isImplicit)) ||
      (isBackground &&
        meaning.kind === 'topic' &&
        wanted.some((other) => !other.isBackground && !other.meaning.isImplicit)));
  // Someone who has had a miscarriage may want a book about it, or anything but.
  const isDelicate = ({ meaning, stance, isBackground }: Part): boolean =>
    stance === 'yes' && isBackground && meaning.kind === 'content';
  return parts
    .filter((part) => part.stance !== 'either' && !isTalk(part))
    .map((part) => (isDelicate(part) ? { ...part, stance: 'unsure' } : part));
}

/** Whether the cue before this phrase turns an earlier no round, rather than repeats it as "no, never" does. */
function isReversing(phrases: Phrase[], next: Phrase | undefined): boolean {
  return /^(without|isnt|arent|doesnt|doesnt have|not|except|avoid|skip)$/.test(
    phrases[phrases.indexOf(next!) - 1]?.text ?? '',
  );
}
