/** Tells what a reader says of their life from what they ask for. */
import { containing, endingIn, exactly } from '../language/lists';
import type { Frame, Part } from './part';
import type { Phrase } from './phrases';

const OPENINGS: [Frame, RegExp][] = [
  [
    'habit',
    endingIn(`
      (usually|normally|always|mostly|only|mainly) reads?, been reading, (everything|all) (i|ive) (\\w+ )?read(ing)?,
      read (a lot|lots|loads|tons|so many|so much), (finished|just read) (an?|some|another), last (book|one|read) was`),
  ],
  [
    'request',
    endingIn(`
      wants?, wanna, needs?, looking, (im|am|were) after, give, gimme, show, recommend\\w*, suggest\\w*, craving, fancy, mood,
      please, (i|id|and|would|we) like, likes, loves?, enjoys?, into, interested, curious, obsessed, fan, keen,
      up for, learn\\w*, about, set, something, anything, books?, story, stories, novels?, read, with an?, where,
      thinking, feeling like, (going|heading|off|travell?ing|moving|trip|flying) to, visiting, miss, hoping, open to,
      down for, (favou?rites?|fave?s?)(( \\w+)? (is|are))?, (thing|soft spot|weakness|sucker) for`),
  ],
  [
    'life',
    endingIn(`
      im, i am, ive( been| had| got)?, (i|we)( just| recently)? (have|had|got|work|live|lost|moved|feel|teach|get), were doing,
      (?<=^|[,.] )(have|since having|in recovery from),
      (my|our) \\w+( \\w+)? (is|was|has|had|got|just|died|are|passed), just (had|got|lost|moved|been), feeling,
      (stuck|sitting|lying|home) (in|at|on|with), recovering, waiting, going through, been diagnosed,
      (?<=^|[,.] )(my|our)`),
  ],
];
/** These go on telling of a habit: "I mostly read books about war". */
const DESCRIBING = endingIn('about, set, books?, stories, novels?, with an?, where');
const CLAUSE_END = endingIn('[.], [,], but, so');
const POINTING_BACK = containing('there, about (it|that|this), through it, help, helps, understand, cope, relate');
/** These are named far more often to be avoided, so it takes plain asking to seek one. */
const DISTRESSING = exactly(`
  suicide, self-harm, sexual violence, abuse, child abuse, domestic abuse, harm to children, a child’s death,
  an animal’s death, pregnancy loss, torture, eating disorders`);
const WORDS_TO_AN_OPENING = 4;

/** The frame that each phrase stands in. One lasts until the next opens, or its clause ends. */
export function framesOf(phrases: Phrase[]): (Frame | undefined)[] {
  let frame: Frame | undefined;
  return phrases.map((_, at) => {
    const before = phrases
      .slice(Math.max(at - WORDS_TO_AN_OPENING, 0), at)
      .map(({ text }) => text)
      .join(' ');
    if (CLAUSE_END.test(before)) frame = undefined;
    else if (frame !== 'habit' || !DESCRIBING.test(before))
      frame = OPENINGS.find(([, opening]) => opening.test(before))?.[0] ?? frame;
    return frame;
  });
}

function isBackground({ frame, meaning }: Part): boolean {
  const isNamed = meaning.likes !== undefined || meaning.kind === 'limit';
  return !isNamed && (frame === 'life' || frame === 'habit');
}

/** Background counts only where the reader asks for nothing in its place. */
function isTalk(part: Part, asked: Part[], refusesSome: boolean, pointsBack: boolean): boolean {
  const { kind, isImplicit } = part.meaning;
  const asksForGenre = asked.some(({ meaning }) => meaning.kind === 'genre');
  if (isImplicit) return asksForGenre || part.frame === 'habit';
  if (!isBackground(part)) return false;
  if (kind === 'words') return !pointsBack;
  if (asked.length === 0 && !refusesSome) return false;
  if (kind === 'genre') return asksForGenre || part.frame === 'habit';
  if (kind === 'topic' || kind === 'place') return !pointsBack;
  return kind !== 'content' && kind !== 'unchecked' && asked.length > 0;
}

/** Someone who has had a miscarriage, or feels sad, may want a book about it, or anything but. */
function isDelicate(part: Part): boolean {
  const { kind, label } = part.meaning;
  if (isBackground(part)) return kind === 'content' || label === 'sad' || label === 'scary';
  return DISTRESSING.test(label) && !part.isTopic && part.frame !== 'request';
}

export function withoutTalk(parts: Part[], phrases: Phrase[]): Part[] {
  const pointsBack = POINTING_BACK.test(phrases.map(({ text }) => text).join(' '));
  const asked = parts.filter((part) => {
    const { kind, isImplicit } = part.meaning;
    const isVague = isImplicit || kind === 'words' || kind === 'unchecked' || kind === 'limit';
    return part.stance === 'yes' && !isVague && !isBackground(part);
  });
  const refusesSome = parts.some(({ stance }) => stance === 'no');
  return parts
    .filter((part) => part.stance !== 'yes' || !isTalk(part, asked, refusesSome, pointsBack))
    .map((part) => (part.stance === 'yes' && isDelicate(part) ? { ...part, stance: 'unsure' } : part));
}
